import pytest

from tests.rules.app import App, RefusedError


@pytest.fixture
def app():
    app = App("mcdm_playtest")
    app.go("party")
    return app


def summary(app):
    return app.view["shell"]["party_summary"]


def victories(app):
    return [each["holdings"][0]["value"] for each in app.go("party")["members"]]


def win_a_fight(app, amount):
    app.act("new_scene", kind="encounter")
    app.tool("add_by_rank", rank="solo", level=1)
    app.act("start_run")
    app.move("end", result="won")
    app.act("finish", amounts=[amount])
    return app.id


def test_with_no_party_every_screen_is_the_welcome():
    app = App()
    for screen in ("home", "party", "library", "about"):
        app.go(screen)
        assert app.view["screen"] == "welcome"


def test_prepared_scenes_follow_who_is_present(app):
    hero = app.body["members"][0]["id"]
    app.act("new_scene", kind="complex_test")
    app.act("new_scene", kind="encounter")
    app.tool("add_by_rank", rank="solo", level=1)
    app.act("seat", member=hero, is_present=False)
    fight, test = (scene["summary"] for scene in app.go("home")["scenes"])
    assert (fight["difficulty"], test["detail"]) == ("Hard", "7 successes, 3 failures, 3 rounds")


def test_lowering_the_head_count_never_discards_a_sheet(app):
    app.set("members", app.body["members"][2]["id"], "name", "Wren")
    app.act("set_heads", heads=2)
    roster = [(each["name"], each["is_present"]) for each in app.body["members"]]
    assert roster == [("Hero 1", True), ("Hero 2", True), ("Wren", False)]
    app.act("set_heads", heads=" 12 ")
    assert summary(app) == "12 heroes · level 1"


def test_victories_are_awarded_once_and_undo_takes_them_back(app):
    run = win_a_fight(app, 2)
    with pytest.raises(RefusedError, match="finished"):
        app.act("finish", amounts=[2])
    assert victories(app) == [2] * 4
    for action, expected in (("undo", 0), ("redo", 2)):
        app.go("run", run)
        app.act(action)
        assert victories(app) == [expected] * 4


def test_deleting_a_run_withdraws_its_victories_until_it_is_restored(app):
    run = win_a_fight(app, 1)
    app.act("delete", record=run)
    assert victories(app) == [0] * 4
    app.act("undelete", record=run)
    assert victories(app) == [1] * 4


def test_redoing_an_award_does_not_carry_it_past_a_respite(app):
    run = win_a_fight(app, 2)
    app.go("party")
    app.act("respite")
    app.go("run", run)
    app.act("undo")
    app.act("redo")
    assert victories(app) == [0] * 4


def test_a_latecomer_starts_on_the_partys_victories_and_level(app):
    app.act("set_for_all", field="level", value=3)
    app.act("adjust", resource="victories", value=8, holder=app.body["members"][0]["id"])
    win_a_fight(app, 1)
    app.go("party")
    app.act("add_member")
    assert victories(app) == [9, 1, 1, 1, 3]
    assert summary(app) == "5 heroes · level 3 · 3 Victories"


def test_a_run_takes_a_latecomer_as_an_event_and_offers_to_rescale(app):
    app.act("add_member")
    app.act("improvise", kind="complex_test", start="Easy")
    run = app.id
    app.go("party")
    app.act("add_member")
    assert app.go("run", run)["latest"] == "Hero 6 joins."
    assert (app.own["tracks"][0]["length"], app.own["rescale"][:11]) == (6, "9 successes")
    app.move("resize", rescale=True)
    assert (app.restart()["body"]["tracks"][0]["length"], app.own["rescale"]) == (9, "")


def test_a_run_keeps_its_set_up_but_takes_new_names(app):
    hero = app.body["members"][0]["id"]
    app.act("new_scene", kind="complex_test")
    scene = app.id
    app.act("start_run")
    run = app.id
    app.move("pass_turn", hero=hero)
    app.go("scene", scene)
    app.set("setup", "success_limit", 3)
    app.go("party")
    app.set("rules", "medium_tn", 15)
    app.set("members", hero, "name", "Wren")
    assert app.go("run", run)["latest"] == "Wren passes."
    assert (app.own["tracks"][0]["length"], app.own["turn"]["attempt"]["tn"]) == (9, 9)


def test_with_nobody_present_a_scene_prompts_and_cannot_run(app):
    for member in app.body["members"]:
        app.act("seat", member=member["id"], is_present=False)
    assert app.act("new_scene", kind="encounter")["body"] is None
    with pytest.raises(RefusedError, match="Nobody is at the table"):
        app.act("start_run")


def test_parties_keep_their_own_ledgers(app):
    win_a_fight(app, 2)
    app.act("new_party", game="mcdm_playtest", heads=3)
    rows = {row["name"]: row["summary"] for row in app.go("parties")}
    assert rows == {"Party 1": "4 heroes · level 1 · 2 Victories", "Party 2": "3 heroes · level 1"}


@pytest.mark.parametrize(
    ("action", "args", "words"),
    [
        ("set_heads", {"heads": 0}, "from 1 to 24"),
        ("set_for_all", {"field": "level", "value": "abc"}, "Level must be"),
        ("adjust", {"resource": "victories", "value": -1}, "from 0 to 99"),
        ("edit", {"path": ["name"], "value": "  "}, "cannot be empty"),
        ("edit", {"path": ["members", 0, "level"], "value": True}, "Level must be"),
        ("edit", {"path": ["members", 0, "skills"], "value": "Craft"}, "wrong type"),
        ("edit", {"path": ["revision"], "value": 9}, "cannot be edited"),
    ],
)
def test_bad_input_changes_nothing(app, action, args, words):
    before = dict(app.storage)
    with pytest.raises(RefusedError, match=words):
        app.act(action, **args)
    assert app.storage == before
    assert app.go("party") == app.restart()


@pytest.mark.parametrize("wanted", [1, 0])
def test_the_partys_victories_reach_the_number_typed_when_heroes_differ(app, wanted):
    app.act("adjust", resource="victories", value=8, holder=app.body["members"][0]["id"])
    assert app.act("adjust", resource="victories", value=wanted)["resources"][0]["value"] == wanted


def test_a_new_name_reaches_open_runs_at_every_table_and_by_import(app):
    hero = app.body["members"][0]["id"]
    app.act("improvise", kind="complex_test", start="Easy")
    run = app.id
    app.go("party")
    app.act("new_table")
    app.set("members", hero, "name", "Wren")
    app.act("take_import", parcel={"text": "Name,Might\nMoss,2"})
    assert [each["name"] for each in app.go("run", run)["roster"]][:2] == ["Wren", "Moss"]
