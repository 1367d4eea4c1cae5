import json
from contextlib import suppress
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules import systems
from tests.rules.app import App, RefusedError

GAMES = st.sampled_from(list(systems.GAMES))
NAMES = st.text(min_size=1, max_size=80).filter(str.strip)
STRAYS = st.sampled_from([None, True, -1, 0, 7, 10**20, 0.5, "", "x", "desk", [], [1], {}])


def played(game, name="Flood", heads=3):
    """A device with an adventure of every sample, each of them in play."""
    app = App(game, heads)
    samples = len(app.body["samples"])
    app.act("new_adventure")
    adventure = app.id
    app.set("name", name)
    for position in range(samples):
        app.act("add_sample", position=position)
        scene = app.id
        app.go("adventure", adventure)
        stop = app.append("stops", {"kind": "scene", "scene": scene})["stops"][-1]["stop"]
        app.act("run_stop", stop=stop["id"])
    app.act("add_member")
    app.act("finish", amounts=[1])
    if app.view["shell"]["has_library"]:
        app.act("new_creature")
    return app


def records(app):
    texts = (text for key, (_, text) in app.storage.items() if key != "desk")
    return {each["id"]: each | {"revision": 0} for each in map(json.loads, texts)}


@cache
def backup(game):
    return played(game).ask("backup")["text"]


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@settings(derandomize=True, deadline=None, database=None, max_examples=12)
@given(GAMES, NAMES, st.integers(2, 8))
def test_a_backup_gives_back_the_same_records(game, name, heads):
    app, other = played(game, name, heads), App()
    other.act("take_import", parcel={"text": app.ask("backup")["text"]})
    assert records(other) == records(app)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(GAMES, STRAYS, st.data())
def test_a_mutated_file_gives_records_or_a_clear_error(game, stray, data):
    file = json.loads(backup(game))
    record = file["records"][data.draw(st.integers(0, len(file["records"]) - 1))]
    found = list(places(record))
    holder, key = found[data.draw(st.integers(0, len(found) - 1))]
    holder[key] = stray
    app = App()
    with suppress(RefusedError):
        app.act("take_import", parcel={"text": json.dumps(file)})
    for screen in ("home", "party", "parties", "history", "bin"):
        app.go(screen)
    for record_id, (_, text) in list(app.storage.items()):
        app.go(json.loads(text)["kind"], record_id)
