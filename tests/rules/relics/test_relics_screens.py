import json

import pytest

from pyrules import systems
from pyrules.systems import relics
from tests.rules.app import App, RefusedError
from tests.rules.relics.table import ids, prepared, running, states, stress, turn

GAME = systems.game("relics")


def test_a_round_of_an_event_with_a_trigger():
    app = running("A: Major Scav 2\nB: Minor Scav 3\nC: Major Scav 2\nTriggered by: A")
    turn(app, 4)
    assert "2 spare successes lost. C starts next round" in app.body["latest"]
    assert states(app) == [("Resolved", 2), ("Open", 0), ("Next round", 0)]
    assert [each["label"] for each in app.own["next"]["challenges"]] == ["B"]
    turn(app, "6 5 2")
    app.move("share", member=ids(app)[2])
    app.move("share_evenly")
    assert (stress(app), app.own["heading"][0]) == ([1, 0, 1, 0], "Round 2")
    assert states(app)[2] == ("Open", 0)
    before = app.own
    assert app.restart()["body"] == before


def test_the_cohort_splits_and_the_cap_does_not_shrink():
    app = running("A: Minor Scav 4\nB: Minor Scav 4")
    first, second, *rest = ids(app)
    turn(app, 1, apart=rest, leader=second)
    assert app.own["next"]["who"] == "PC 3 leads PC 4"
    assert "4 is within the cap of 3 × 4 = 12" in app.own["next"]["pool"]["figure"]["working"]
    assert first not in [each["key"] for each in app.own["next"]["helpers"]]
    turn(app, 2)
    assert (app.own["phase"], states(app)) == ("challenges", [("Faced", 1), ("Faced", 2)])


@pytest.mark.parametrize(("threat", "doom"), [("Minor", 3), ("Common", 0)])
def test_a_disaster_undoes_nothing_and_only_common_threats_spare_the_pools(threat, doom):
    app = running(f"{threat} Scav 9")
    turn(app, "6 6 2 2 2")
    assert app.own["pools"]["destiny"] == (2 if doom else 0)
    turn(app, 0)
    turn(app, "1 1 1 2 2 2", flipped=["typical"])
    assert (states(app)[0][1], app.own["pools"]["doom"]) == (5, doom)
    assert "Disaster in round 2" in app.own["warnings"][0]


def test_modifiers_are_placed_at_best_and_can_be_moved():
    app = running("Minor Scav 9\nDark: -2/1d on the Cohort turn")
    app.move("roll", called={"dice": "6 3 3 3 3"})
    assert app.own["dice"]["total"]["value"] == "2"
    app.move("place", modifier=0, to=3)
    assert app.own["dice"]["total"]["value"] == "3"
    app.move("place", modifier=1, to=5, source=1)
    assert (app.own["dice"]["total"]["value"], app.own["dice"]["is_moved"]) == ("2", True)
    app.restart()
    app.move("place_best")
    assert not app.own["dice"]["is_moved"]


def test_doom_adds_stress_and_the_ledger_follows_undo():
    app = running("Minor Venger 5\nBite (Doom): More.")
    turn(app, 0)
    turn(app, 9)
    challenge = app.own["doom_traits"][0]["value"]
    with pytest.raises(RefusedError, match="no Doom to spend"):
        app.move("spend_doom", challenge=challenge)
    app.move("adjust", resource="doom", value=2)
    app.move("spend_doom", challenge=challenge)
    for _ in range(10):
        app.move("share", member=ids(app)[0])
    assert app.body["latest"] == "PC 1 takes 1 Stress. PC 1 is Stressed Out."
    assert app.own["next"]["pool"]["dice"] == 5
    run = app.id
    assert app.go("party")["members"][0]["holdings"][0]["value"] == 10
    assert [each["value"] for each in app.body["resources"]] == [0, 1]
    app.go("run", run)
    app.act("undo")
    assert app.go("party")["members"][0]["holdings"][0]["value"] == 9


@pytest.mark.parametrize(("successes", "left"), [(None, 2), (1, 5)])
def test_recovery_after_the_scene(successes, left):
    app = running("Major Scav 3")
    turn(app, 0)
    turn(app, 6)
    app.move("share_evenly")
    turn(app, 3)
    assert (app.own["phase"], app.body["outcome"]) == ("recovery", None)
    turn(app, successes) if successes else app.move("recover")
    app.move("share_evenly")
    assert (sum(stress(app)), app.body["outcome"]) == (left, "Resolved in 2 rounds")


def test_a_long_rest_gives_each_pc_3_but_no_vehicle():
    app = App("relics", heads=1)
    app.go("party")
    pc, mule = app.act("add_member", ally=True)["members"]
    assert [[h["key"] for h in m["holdings"]] for m in (pc, mule)] == [
        ["stress", "agony", "pushed"],
        ["stress"],
    ]
    for member in (pc, mule):
        app.act("adjust", resource="stress", value=5, holder=member["id"])
    assert [m["holdings"][0]["value"] for m in app.act("respite")["members"]] == [2, 5]


def test_a_test_that_escalates_starts_its_challenge():
    text = "Test Sparrow 5\nTarget: 3\nEach unresolved die: 1 Stress\nGuards: Major Venger 2"
    app = running(text, kind="test")
    turn(app, "6 6 6 1 1")
    assert app.own["result"] == [
        "Success: 4 of 5",
        "1 Stress from unresolved dice",
        "Escalates: Guards",
    ]
    assert app.own["pools"] == {"destiny": 0, "doom": 0}
    app.move("share_evenly")
    app.restart()
    assert app.own["next"]["prompt"]["title"] == "Facing Guards"
    app.set("setup", "escalation", "type", "phantom")
    assert app.body["latest"] == "Now Guards: Major Phantom 2."
    app.act("correct", position=0, called={"total": 7})
    assert (app.body["outcome"], sum(stress(app))) == ("Success: 5 of 5", 0)


def test_correcting_the_cohorts_roll_sets_aside_a_turn_with_the_wrong_dice():
    app = running("Major Scav 5")
    turn(app, 1)
    turn(app, "5 5 5 5")
    assert len(app.ask("correction", position=0, called={"total": 2})["sets_aside"]) == 2
    assert app.ask("correction", position=0, called={"total": 1})["sets_aside"] == []


def test_a_run_can_take_in_stress_from_outside_without_counting_it_twice():
    app = running("Major Scav 5")
    run, pc = app.id, ids(app)[0]
    app.go("party")
    app.act("adjust", resource="stress", value=4, holder=pc)
    assert app.go("run", run)["body"]["is_behind"]
    app.move("catch_up")
    assert (stress(app)[0], app.restart()["body"]["is_behind"]) == (4, False)


def test_bad_dice_are_refused_and_nothing_changes():
    app = running("Major Scav 5")
    for dice, message in (("1 2 3", "has 5d6; got 3"), ("1 2 3 4 7", "not 7")):
        with pytest.raises(RefusedError, match=message):
            turn(app, dice)
    with pytest.raises(RefusedError, match="“lots” is not a modifier"):
        turn(app, 1, extra="+1/2d lots")
    assert app.restart()["cursor"] == 0


def test_the_drawn_forecast_shows_the_exact_figures():
    text = "Major Scav 6\nA: -1/2d on the Cohort turn\nB: -2/1d on the Cohort turn"
    view, odds = (
        prepared(text).ask("event_forecast"),
        relics.forecast(relics.read_notation(text), relics.cohort(4)),
    )
    figures = {each["label"]: each["value"] for each in view["figures"]}
    assert figures["Mean Stress"] == "15.3"
    assert figures["Over 36 Stress"] == f"{float(odds.stress_over(36)):.0%}"
    assert view["exact"][-1]["exact"] == str(odds.mean_stress)
    exactly_nine = odds.stress_over(8) - odds.stress_over(9)
    assert view["chart"]["bars"][9]["share"] == pytest.approx(float(exactly_nine), rel=1e-12)


@pytest.mark.parametrize(
    ("text", "over"),
    [
        ("Major Scav 1\nSure: A6/9d on the Cohort turn", "0%"),
        ("Common Scav 1\nCohort's dice: 99", "<1%"),
        ("Major Scav 40\nSure: A9/40d on the Challenge turn", "100%"),
    ],
)
def test_only_a_certainty_reads_as_one(text, over):
    app = App("relics")
    pc = app.go("party")["members"][0]["id"]
    app.set("members", pc, "ranks", {"scav": 2})
    assert prepared(text, app).ask("event_forecast")["figures"][-1]["value"] == over


def test_the_forecast_says_when_it_never_ends_or_is_too_heavy():
    app = prepared("Wall: Major Scav 2\nSheer: -4/9d on the Cohort turn")
    assert "Wall can never be resolved" in app.ask("event_forecast")["endless"]
    assert {row["label"]: row["change"] for row in app.ask("what_ifs")}[
        "Without Sheer"
    ] == "Can end"
    app.tool("use_notation", text="Major Scav 2\nCohort's dice: 60")
    with pytest.raises(RefusedError, match="can still be played"):
        app.ask("event_forecast")
    app.act("start_run")
    assert len(app.move("roll", called={})["body"]["dice"]["dice"]) == 60


def test_what_ifs_and_the_best_order():
    app = prepared("Major Scav 5")
    rows = {row["label"]: row for row in app.ask("what_ifs")}
    assert rows["Extreme Threat"]["detail"] == "Changes nothing"
    assert (rows["Minor Threat"]["change"], rows["Rating 6"]["tone"]) == ("2.3 less", "bad")
    app.tool("use_notation", text="Sniper: Minor Scav 1\nAim: A9 on the Challenge turn", how="add")
    app.tool("reorder", order=app.ask("best_order")["order"])
    assert app.own["challenges"][0]["label"] == "Sniper"
    assert app.ask("best_order")["order"] == []


def test_the_odds_of_every_reading_of_a_test():
    text = "Test Basic 2\nTarget: 2\n1: a\n2+: b\nEach success: coin\nEach unresolved die: 1 Stress"
    odds = prepared(f"{text}\nMinor Scav 2", kind="test").ask("reading_odds")
    assert [each["exact"] for each in odds["odds"] + odds["readings"]] == [
        *("1/9", "8/9"),
        *("5/9", "1/3", "1/9"),
        *("8/9", "8/9"),
    ]
    assert odds["means"] == ["0.6 × coin", "1.4 Stress"]


def test_removing_a_trigger_passes_it_on_and_a_ring_is_refused():
    app = prepared(
        "A: Minor Scav 1\nB: Minor Scav 1\nTriggered by: A\nMinor Scav 1\nTriggered by: B"
    )
    first, second, third = (each["challenge"]["id"] for each in app.own["challenges"])
    with pytest.raises(RefusedError, match="ring of triggers"):
        app.set("setup", "challenges", first, "after", third)
    assert app.tool("remove_challenge", challenge=second)["body"]["challenges"][1]["trigger"] == "A"


def test_a_refit_scales_the_rating_to_the_cohort():
    event, refit = relics.Event([relics.Challenge(rating=6)]), GAME.scene("event").refit
    assert refit(event, relics.cohort(4), relics.cohort(4), "Major") is None
    assert refit(event, relics.cohort(2), relics.cohort(4), "Major").setup.challenges[0].rating == 5


@pytest.mark.parametrize("position", range(len(GAME.samples)))
def test_each_sample_prints_and_can_be_played_to_its_end(position):
    sample = GAME.samples[position]
    assert GAME.scene(sample.kind).printed(sample.make(), relics.cohort(4))[0]["lines"]
    app = App("relics")
    app.act("add_sample", position=position)
    app.restart()
    app.act("start_run")
    while not app.body["outcome"]:
        turn(app, 2) if app.own["next"] else app.move("share_evenly")
    app.act("finish")
    assert app.restart()["is_finished"]


def the_run(file):
    return next(each for each in file["records"] if each["kind"] == "run")


STRESSFUL = "Test Scav 5\nEach unresolved die: 1 Stress"


def test_a_test_that_causes_stress_is_followed_by_recovery():
    app = running(STRESSFUL, kind="test")
    turn(app, 0)
    app.move("share_evenly")
    assert (app.own["phase"], app.body["outcome"]) == ("recovery", None)
    app.move("recover")
    app.move("share_evenly")
    assert (sum(stress(app)), app.body["outcome"]) == (1, "0 of 5 resolved")
    app.act("finish")
    turn(running(STRESSFUL, app, "test"), 5)
    assert (sum(stress(app)), app.body["outcome"]) == (1, "5 of 5 resolved")


def test_a_test_stored_before_it_had_recovery_stays_over():
    app = running(STRESSFUL, kind="test")
    turn(app, 0)
    app.move("share_evenly")
    file = json.loads(app.ask("backup")["text"])
    del the_run(file)["run"]["entries"][0]["event"]["has_recovery"]
    other = App()
    other.act("take_import", parcel={"text": json.dumps(file)})
    assert other.go("run", app.id)["outcome"] == "0 of 5 resolved"


@pytest.mark.parametrize(
    ("kind", "had", "after"),
    [("Scav", 0, [0, 0, 5, 0]), ("Basic", 0, [0, 0, 5, 0]), ("Scav", 6, [1, 1, 9, 0])],
)
def test_a_pc_who_tests_alone_takes_the_stress_that_they_have_room_for(kind, had, after):
    app = running(f"{STRESSFUL.replace('Scav', kind)}\nRolled by: one PC", kind="test")
    pc = app.own["next"]["leaders"][2]["value"]
    app.move("adjust", resource="stress", value=had, holder=pc)
    turn(app, 0, leader=pc)
    assert app.own["first_to_take"] == "PC 3"
    app.move("share_evenly")
    assert stress(app) == after


def test_the_challenge_after_a_lone_test_is_everybodys():
    app = running("Test Scav 2\nRolled by: one PC\nMajor Scav 4", kind="test")
    for total in (0, 0, 4):
        turn(app, total)
    app.move("share_evenly")
    assert stress(app) == [1, 1, 1, 1]


@pytest.mark.parametrize(
    ("path", "message"),
    [
        (["start", "totals", "doom", ""], "Doom must be"),
        (["entries", 2, "event", "roll", "total"], "A roll's total must be"),
        (["entries", 0, "event", "roll", "doom"], "A roll's Doom must be"),
        (["entries", 0, "event", "roll", "dice", 1], "Amount must be"),
        (["entries", 0, "event", "roll", "placement", 0, 0], "do not match its dice"),
        (["entries", 0, "event", "cost"], "A cost in Destiny must be"),
        (["entries", 4, "event", "waived"], "An amount of Stress must be"),
        (["entries", 5, "event", "resolved"], "Resolved dice must be"),
    ],
)
def test_a_run_with_an_absurd_figure_is_refused_at_import(path, message):
    app = running("Major Scav 9")
    turn(app, "6 6 2 2 2")
    turn(app, 2)
    app.move("share_evenly")
    app.move("overrule", challenge=app.own["next"]["challenge"], resolved=1)
    file = json.loads(app.ask("backup")["text"])
    place = the_run(file)["run"]
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = 10**20
    other, parcel = App(), {"text": json.dumps(file)}
    other.go("import")
    (refusal,) = other.ask("preview", parcel=parcel)["skipped"]
    assert message in refusal
    other.act("take_import", parcel=parcel)
    assert app.id not in other.storage


def test_a_figure_on_the_very_edge_is_settled_by_the_exact_chance():
    app = App("relics")
    app.set("members", app.go("party")["members"][0]["id"], "ranks", {"scav": 2})
    text = "Common Scav 2\nCohort's dice: 1\n+1/2d on the Challenge turn"
    assert relics.forecast(relics.read_notation(text), relics.Pool(1)).stress_over(0) * 10 == 9
    likely = prepared(text, app).ask("event_forecast")["figures"][2]
    assert (likely["value"][:2], likely["working"][-1]) == ("0–", "No Stress at all: 10%")
