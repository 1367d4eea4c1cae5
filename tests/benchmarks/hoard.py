"""What a GM has stored, as a backup: usually 50 scenes, 500 creatures and a run of 200 events."""

import contextlib
import json
from copy import deepcopy
from itertools import cycle, islice
from random import Random

from pyrules import systems
from tests.benchmarks.timing import import_text, installed_app
from tests.rules.app import App

HEADS = 6
SCENES, CREATURES, EVENTS = 50, 500, 200


def long_run(app, luck, events):
    """A Complex Test of 24 heroes, with room for thousands of turns."""
    app.act("set_heads", heads=24)
    app.act("new_scene", kind="complex_test")
    app.set("name", "The long night")
    app.tool("set_limits", success_limit=150, failure_limit=75, timer=75)
    app.act("start_run")
    heroes = [each["id"] for each in app.body["roster"]]
    for turn in range(events):
        hero = heroes[turn % 24] if turn < events * 0.85 else None
        if hero is None:
            app.set("setup", "victories", 1 + turn % 2)
        elif turn % 16 == 0:
            app.move("test", hero=hero, called={"total": luck.randint(8, 18)})
        elif turn % 16 == 15:
            app.move("assist", hero=hero, target=heroes[(turn + 1) % 24])
        else:
            app.move("pass_turn", hero=hero)


def copies(records, count):
    for number, record in enumerate(islice(cycle(records), count)):
        copy = deepcopy(record) | {"id": f"{record['id']}-{number}"}
        copy.get("creature", copy)["name"] = f"Old {record['name']} {number}"
        yield copy


def backup(app):
    return json.loads(app.ask("backup")["text"])


def hoard(luck, game_id, times=1):
    """So many `times` the usual. The run belongs to a playtest party of its own."""
    app, game = App(game_id), systems.game(game_id)
    for position in range(len(game.samples)):
        app.act("add_sample", position=position)
    for row in app.ask("creatures", most=50)["rows"] if game.bestiary else ():
        app.act("new_creature", like=row["key"])
    originals = backup(app)["records"]
    other = App("mcdm_playtest")
    other.set("name", "The stayers")
    long_run(other, luck, EVENTS * times)
    bundle = backup(other)
    for kind, count in (("scene", SCENES), ("creature", CREATURES)):
        records = [each for each in originals if each["kind"] == kind]
        bundle["records"] += copies(records, count * times)
    return json.dumps(bundle)


@contextlib.contextmanager
def stocked_app(playwright, game_id, times):
    """A GM a second after a launch, with a party and so many `times` the usual data."""
    with installed_app(playwright) as gm:
        gm.page.set_default_timeout(20_000)
        gm.start_party(systems.GAMES[game_id].name, HEADS)
        import_text(gm, hoard(Random(), game_id, times))
        gm.tap("Scenes")
        gm.reload()
        gm.page.wait_for_timeout(1000)
        yield gm
