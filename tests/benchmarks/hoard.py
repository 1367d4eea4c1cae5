"""Ten times the usual data, as a backup: 500 scenes, 5,000 creatures and a run of 2,000 events."""

import json

from tests.rules.app import App

GAME = "mcdm_playtest"
EVENTS = 2000


def long_run(app, luck, events=EVENTS):
    """A Complex Test of 24 heroes, with room for thousands of turns."""
    app.act("set_heads", heads=24)
    app.act("new_scene", kind="complex_test")
    app.set("name", "The long night")
    app.tool("set_limits", success_limit=150, failure_limit=75, timer=75)
    app.act("start_run")
    heroes = [each["id"] for each in app.body["roster"]]
    for turn in range(events):
        hero = heroes[turn % 24] if turn < 1700 else None
        if hero is None:
            app.set("setup", "victories", 1 + turn % 2)
        elif turn % 16 == 0:
            app.move("test", hero=hero, called={"total": luck.randint(8, 18)})
        elif turn % 16 == 15:
            app.move("assist", hero=hero, target=heroes[(turn + 1) % 24])
        else:
            app.move("pass_turn", hero=hero)


def copies(record, count, rename):
    for number in range(count):
        copy = json.loads(json.dumps(record)) | {"id": f"{record['id']}-{number}"}
        rename(copy, f"{record['name']} {number}")
        yield copy


def hoard(luck):
    app = App(GAME, 5)
    for position in range(3):
        app.act("add_sample", position=position)
    for row in app.ask("creatures", most=50)["rows"]:
        app.act("new_creature", like=row["key"])
    originals = json.loads(app.ask("backup")["text"])["records"]
    app.act("new_party", game=GAME, heads=5)
    long_run(app, luck)
    app.act("new_party", game=GAME, heads=5)
    bundle = json.loads(app.ask("backup")["text"])
    for record in originals:
        if record["kind"] == "scene":
            bundle["records"] += copies(record, 166, lambda r, name: r.update(name=name))
        elif record["kind"] == "creature":
            bundle["records"] += copies(record, 99, lambda r, name: r["creature"].update(name=name))
    return json.dumps(bundle)
