import json

import pytest

from pyrules import systems
from tests.rules.app import App, RefusedError


@pytest.fixture
def app():
    app = App("mcdm_playtest")
    app.act("new_scene", kind="complex_test")
    return app


def damage(app, record, change):
    head, text = app.storage[record]
    app.storage[record] = head, change(text)


@pytest.mark.parametrize("game", systems.GAMES)
def test_every_sample_and_quick_start_comes_back_from_storage(game):
    app = App(game)
    for position in range(len(app.body["samples"])):
        assert app.act("add_sample", position=position) == app.restart()
        assert app.act("start_run") == app.restart()
    for kind in app.view["shell"]["kinds"]:
        assert app.act("new_scene", kind=kind["key"]) == app.restart()
        for start in kind["quick_starts"]:
            assert app.act("improvise", kind=kind["key"], start=start) == app.restart()


def test_a_change_against_an_old_revision_is_refused(app):
    other = App(storage=app.storage)
    other.go("scene", app.id)
    other.set("name", "Theirs")
    with pytest.raises(RefusedError) as refusal:
        app.set("name", "Mine")
    assert refusal.value.code == "conflict"
    assert app.restart()["name"] == "Theirs"


def test_edits_and_deletions_can_be_undone_in_turn(app):
    scene = app.id
    steps = []
    for name in ("One", "Two"):
        app.set("name", name)
        steps.append(app.undo)
    app.act("delete", record=scene)
    assert app.body["scenes"] == []
    app.act("restore", changes=app.undo)
    with pytest.raises(RefusedError, match="changed since"):
        app.act("restore", changes=steps[0])
    for step, name in zip(reversed(steps), ("One", "Complex Test 1"), strict=True):
        assert app.act("restore", changes=step)["scenes"][0]["name"] == name


def test_emptying_the_bin_erases_only_what_is_in_it(app):
    kept = app.id
    app.act("duplicate")
    copy = app.id
    app.act("delete", record=copy)
    app.act("empty_bin")
    assert (kept in app.storage, copy in app.storage) == (True, False)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text[:40],
        lambda text: "[]",
        lambda text: text.replace('"victories":0', '"victories":true'),
        lambda text: text.replace('"notes"', '"nots"'),
        lambda text: text.replace('"moderate"', '"fiendish"'),
    ],
)
def test_one_damaged_record_leaves_the_others_open(app, change):
    broken = app.id
    app.act("new_scene", kind="encounter")
    damage(app, broken, change)
    app.restart()
    good, bad = (scene["summary"]["detail"] for scene in app.go("home")["scenes"])
    assert (good, "cannot be read" in bad) == ("0 creatures · 0 points", True)
    assert app.go("scene", broken)["can_erase"]
    assert len(app.act("erase_unreadable", record=broken)["scenes"]) == 1


def test_a_record_from_a_newer_version_is_refused_and_left_untouched(app):
    damage(app, app.id, lambda text: json.dumps(json.loads(text) | {"format": 999}))
    before = dict(app.storage)
    assert "newer version" in app.restart()["message"]
    with pytest.raises(RefusedError):
        app.act("erase_unreadable", record=app.id)
    assert app.storage == before


def test_a_change_drawn_for_one_party_never_lands_on_another(app):
    app.go("party")
    App(storage=app.storage).act("new_party", game="mcdm_playtest", heads=2)
    before = dict(app.storage)
    with pytest.raises(RefusedError, match="changed elsewhere"):
        app.act("set_for_all", field="level", value=5)
    assert app.storage == before


def test_restoring_a_run_brings_back_its_table_and_party(app):
    app.act("start_run")
    run = app.id
    app.act("delete", record=run)
    app.act("new_table")
    for _ in range(2):
        app.act("delete", record=app.go("parties")[-1]["record"])
    app.act("undelete", record=run)
    assert (app.go("run", run)["name"], app.go("bin")) == ("Complex Test 1", [])


def test_an_erased_party_leaves_no_tables_or_runs_behind(app):
    kept = set(app.storage)
    app.act("new_party", game="mcdm_playtest", heads=2)
    app.act("improvise", kind="complex_test", start="Easy")
    app.act("finish")
    app.act("improvise", kind="complex_test", start="Easy")
    app.act("delete", record=next(r["record"] for r in app.go("parties") if r["is_in_use"]))
    app.act("empty_bin")
    assert set(app.storage) == kept


@pytest.mark.parametrize("kind", ["party", "table"])
def test_a_damaged_party_can_be_saved_and_erased_from_the_list(app, kind):
    broken = next(key for key, (head, _) in app.storage.items() if head["shelf"] == kind)
    app.act("new_party", game="mcdm_playtest", heads=2)
    damage(app, broken, lambda text: text[:40])
    app.restart()
    (row,) = (each for each in app.go("parties") if not each["summary"])
    assert app.go("trouble", row["record"])["can_save"]
    app.act("erase_unreadable", record=app.id)
    assert (broken in app.storage, len(app.go("parties"))) == (False, 1)
