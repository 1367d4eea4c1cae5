import pytest

from tests.rules.app import App

MINUTE = 60_000


def fight(app, name, standards):
    app.act("new_scene", kind="encounter")
    app.set("name", name)
    app.tool("add_by_rank", rank="standard", level=1)
    app.set("setup", "foes", 0, "count", standards)
    return app.id


@pytest.fixture
def app():
    """Six heroes. Fights of 10 points are hard at EDS 6 and standard from EDS 7."""
    app = App("mcdm_playtest", 6)
    gate, cellar, throne = (fight(app, name, 10) for name in ("Gate", "Cellar", "Throne"))
    app.act("new_adventure")
    app.append("stops", {"kind": "scene", "scene": gate, "minutes": 60})
    app.append("stops", {"kind": "scene", "scene": cellar, "minutes": 45, "is_optional": True})
    app.append("stops", {"kind": "note", "text": "A riddle", "minutes": 15, "is_optional": True})
    app.append("stops", {"kind": "scene", "scene": throne, "minutes": 60})
    app.adventure = app.id
    return app


def stop(app, title):
    return next(
        each for each in app.go("adventure", app.adventure)["stops"] if each["title"] == title
    )


def ahead(app):
    titles = {
        each["stop"]["id"]: each["title"] for each in app.go("adventure", app.adventure)["stops"]
    }
    return {
        titles[key]: (p["difficulty"], p["holding"]) for key, p in app.ask("projections").items()
    }


def win(app, title):
    app.act("run_stop", stop=stop(app, title)["stop"]["id"])
    app.move("end", result="won")
    app.act("finish", amounts=[offer["amount"] for offer in app.body["offers"]])


def test_victories_are_projected_as_a_range_that_narrows_in_play(app):
    assert ahead(app) == {
        "Gate": ("Hard", ""),
        "Cellar": ("Hard", "With 2 Victories"),
        "Throne": ("Standard to hard", "With 2 to 4 Victories"),
    }
    win(app, "Gate")
    app.act("mark_stop", stop=stop(app, "Cellar")["stop"]["id"], state="skipped")
    assert ahead(app) == {"Throne": ("Hard", "With 2 Victories")}


def test_a_respite_resets_the_projection_and_then_the_ledger(app):
    app.append("stops", {"kind": "respite"})
    respite = stop(app, "Respite")["stop"]["id"]
    app.act("move_stop", stop=respite, by=-1)
    assert ahead(app)["Throne"] == ("Hard", "")
    win(app, "Gate")
    for state, summary in (
        ("done", "6 heroes · level 1"),
        ("ahead", "6 heroes · level 1 · 2 Victories"),
    ):
        app.go("adventure", app.adventure)
        app.act("mark_stop", stop=respite, state=state)
        assert app.view["shell"]["party_summary"] == summary


def test_a_run_begun_from_the_scene_counts_for_the_adventure(app):
    app.go("scene", stop(app, "Gate")["scene"])
    app.act("start_run")
    assert stop(app, "Gate")["state"] == "open"


@pytest.mark.parametrize(
    ("minutes", "text"),
    [
        (200, "On time, with 20 min to spare."),
        (170, "10 min behind. Dropping A riddle saves 15 min."),
        (140, "40 min behind. Dropping Cellar saves 45 min."),
        (60, "2 h behind. Dropping Cellar and A riddle saves 1 h."),
    ],
)
def test_a_table_that_is_behind_is_told_what_to_drop(app, minutes, text):
    app.act("set_end", ends_at=1000 * MINUTE)
    app.now = (1000 - minutes) * MINUTE
    assert app.go("adventure", app.adventure)["pace"]["text"] == text


def test_two_tables_play_one_party_without_touching_each_other(app):
    win(app, "Gate")
    first = app.go("party")["tables"][0]["id"]
    app.act("new_table")
    app.act("set_heads", heads=4)
    app.act("add_member")
    assert app.view["shell"]["party_summary"] == "5 heroes · level 1"
    assert stop(app, "Gate")["state"] == "ahead"
    app.act("use_table", table=first)
    assert app.view["shell"]["party_summary"] == "6 heroes · level 1 · 2 Victories"
    assert stop(app, "Gate")["state"] == "done"


def test_fitting_to_four_heroes_restores_each_difficulty_and_leaves_the_adventure_alone(app):
    prepared = {
        key: app.storage[key]
        for key in [app.adventure, *(s["scene"] for s in app.body["stops"] if s["scene"])]
    }
    app.act("new_table")
    app.act("set_heads", heads=4)
    assert (app.ask("needs_fitting"), ahead(app)["Gate"][0]) == (True, "Extreme")
    assert [each["name"] for each in app.ask("refits")] == ["Gate", "Cellar", "Throne"]
    app.act("fit_to_table")
    assert (ahead(app)["Gate"][0], app.ask("refits")) == ("Hard", [])
    assert {key: app.storage[key] for key in prepared} == prepared
    app.act("run_stop", stop=stop(app, "Gate")["stop"]["id"])
    assert app.own["budget"]["difficulty"] == "Hard"
    assert len(app.go("home")["scenes"]) == 3

    app.go("adventure", app.adventure)
    app.act("set_heads", heads=6)
    app.act("fit_to_table")
    assert ahead(app)["Cellar"][0] == "Hard"


def test_the_recap_and_the_printed_sheet(app):
    win(app, "Gate")
    assert "- Gate: Won (2 Victories)\n\nNow: 6 heroes" in app.ask("recap")
    sheet = app.go("print", app.adventure)["scenes"]
    assert [each["title"] for each in sheet] == ["Gate", "Cellar", "A riddle", "Throne"]
    assert sheet[1]["detail"].endswith("Optional · 45 min")


def test_a_shared_adventure_brings_its_scenes_and_a_deleted_one_leaves_a_gap(app):
    app.act("delete", record=stop(app, "Cellar")["scene"])
    other = App()
    other.act("take_import", parcel={"text": app.ask("share")["text"]})
    titles = [each["title"] for each in other.body["stops"]]
    assert titles == ["Gate", "A deleted scene", "A riddle", "Throne"]


@pytest.fixture
def fitted():
    """A Complex Test for six with a limit set by hand, fitted to three."""
    app = App("mcdm_playtest", 6)
    app.act("new_scene", kind="complex_test")
    app.set("setup", "success_limit", 12)
    app.prepared = app.id
    app.act("new_adventure")
    app.append("stops", {"kind": "scene", "scene": app.prepared})
    app.adventure = app.id
    app.act("set_heads", heads=3)
    assert app.act("fit_to_table")["stops"][0]["is_fitted"]
    return app


def test_a_latecomer_brings_back_the_offer_to_fit(fitted):
    assert not fitted.ask("needs_fitting")
    fitted.act("add_member")
    assert fitted.ask("needs_fitting")


def test_there_is_no_offer_to_fit_a_scene_that_suits_any_number():
    app = App("mcdm_playtest", 6)
    app.act("new_scene", kind="group_test")
    scene = app.id
    app.act("new_adventure")
    app.append("stops", {"kind": "scene", "scene": scene})
    app.act("set_heads", heads=5)
    assert (app.ask("refits"), app.ask("needs_fitting")) == ([], False)


def test_fitting_again_brings_in_a_scenes_new_name(fitted):
    fitted.go("scene", fitted.prepared)
    fitted.set("name", "The dam")
    fitted.go("adventure", fitted.adventure)
    (only,) = fitted.act("fit_to_table")["stops"]
    assert (only["title"], only["detail"]) == ("The dam", "Fitted")


def test_a_fitted_copy_says_when_its_scene_has_changed_since(fitted):
    fitted.go("scene", fitted.prepared)
    fitted.set("setup", "on_mixed_success", "The dam holds")
    assert "older version" in stop(fitted, "Complex Test 1")["detail"]
    assert fitted.act("fit_to_table")["stops"][0]["detail"] == "Fitted"


def test_an_adventure_kept_twice_has_its_own_progress(app):
    other = App()
    other.act("take_import", parcel={"text": app.ask("backup")["text"]})
    other.adventure = app.adventure
    for device, name, title in ((app, "Theirs", "Throne"), (other, "Mine", "Gate")):
        device.go("adventure", app.adventure)
        device.set("name", name)
        win(device, title)
    cellar = stop(app, "Cellar")["stop"]["id"]
    app.act("mark_stop", stop=cellar, state="skipped")
    table = app.view["shell"]["table"]
    other.act("take_import", parcel={"text": app.ask("backup")["text"]}, sides={table: "both"})
    ids = {row["name"]: row["id"] for row in other.body["adventures"]}

    def states(name):
        return [each["state"] for each in other.go("adventure", ids[name])["stops"]]

    assert states("Mine") == ["done", "ahead", "ahead", "ahead"]
    assert states("Theirs (imported)") == ["ahead"] * 4
    (copy,) = (row["id"] for row in other.go("party")["tables"] if not row["is_in_use"])
    other.act("use_table", table=copy)
    assert states("Theirs (imported)") == ["ahead", "skipped", "ahead", "done"]
    assert other.go("run", other.body["stops"][-1]["run"])["adventure"] == ids["Theirs (imported)"]
