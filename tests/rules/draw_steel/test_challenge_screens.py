from fractions import Fraction

import pytest

from pyrules import systems
from pyrules.systems import draw_steel, mcdm_playtest
from tests.rules.app import App, RefusedError

MONTAGE = systems.game("draw_steel").scene("montage")
COMPLEX_TEST = systems.game("mcdm_playtest").scene("complex_test")


def scene(kind="montage", heads=4):
    app = App("draw_steel", heads)
    app.act("new_scene", kind=kind)
    return app


def held(app):
    route = app.route
    amounts = {each["key"]: each["value"] for each in app.go("party")["resources"]}
    app.go(route["screen"], route["id"])
    return amounts["victories"], amounts["hero_tokens"], amounts["malice_owed"]


def turn(app, outcome, **draft):
    app.move("test", hero=app.own["turn"]["hero"], called={"outcome": outcome}, draft=draft)


def total_success(view):
    return Fraction(view["odds"][0]["exact"])


def test_an_evening_starts_with_a_token_a_hero_and_leftovers_lapse():
    app = App("draw_steel", 5)
    assert held(app) == (0, 5, 0)
    app.go("party")
    app.act("adjust", resource="hero_tokens", value=9)
    app.act("set_heads", heads=3)
    app.act("respite")
    assert held(app) == (0, 9, 0)
    app.act("new_evening")
    assert (held(app), app.notice) == ((0, 3, 0), "The evening starts with 3 hero tokens.")


def test_a_montage_restarts_from_storage_and_carries_its_stakes_forward():
    app = scene()
    app.append("setup", "obstacles", {"name": "Rockfall", "is_twist": True, "skills": ["Jump"]})
    app.act("start_run")
    twist = app.own["twists"][0]["id"]
    turn(app, "tier1", difficulty="hard")
    app.move("set_counter", counter="hero_tokens", value=2)
    app.move("reroll", hero=app.own["seats"][0]["id"], called={"dice": "10 10"})
    app.move("reveal", twist=twist)
    turn(app, "tier2", target=app.own["seats"][2]["id"], skill="Lead")
    turn(app, "tier2", approach=twist)
    app.move("grant", is_success=True, count=2, hero=app.own["turn"]["hero"])
    turn(app, "tier3")
    assert app.body == app.restart()
    assert (app.body["outcome"], held(app)) == ("Total success", (0, 2, 2))
    app.act("finish", amounts=[offer["amount"] for offer in app.body["offers"]])
    assert held(app) == (1, 2, 2)
    for _ in range(9):
        app.act("undo")
    assert held(app) == (0, 4, 0)


def test_tests_restart_from_storage():
    app = scene("single_test")
    app.act("start_run")
    first, second = (taker["id"] for taker in app.own["takers"][:2])
    app.move("adjust", hero=second, banes=1)
    app.move("assist", hero=first, target=second, called={"total": 17})
    assert (app.own["hero"], app.own["prompt"]["totals"][0]) == (second, 8)
    app.move("roll", hero=second, called={})
    app.move("reroll", hero=second, called={"outcome": "natural"})
    assert app.body == app.restart()
    assert (app.body["outcome"], held(app)) == ("Success with a reward", (0, 4, 0))


def test_a_bane_each_falls_once_on_each_heros_next_test_or_fight():
    app = App("draw_steel", 3)
    app.act("improvise", kind="group_test", start="Hard")
    heroes = [taker["id"] for taker in app.own["takers"]]
    for hero in heroes:
        app.move("roll", hero=hero, called={"outcome": "tier1"})
    app.move("take_banes")
    app.act("finish")

    app.act("improvise", kind="single_test", start="Medium")
    assert app.own["prompt"]["formula"] == "2d10 +2, bane included · medium"
    app.move("roll", hero=heroes[0], called={"outcome": "tier3"})

    app.act("improvise", kind="montage", start="Easy")
    formulas = [app.go("run", app.id, hero=h)["body"]["turn"]["prompt"]["formula"] for h in heroes]
    assert ["bane" in each for each in formulas] == [False, True, True]
    plain, baned = draw_steel.Attempt(4), draw_steel.Attempt(4, banes=1)
    odds = draw_steel.rounds_odds(3, 3, [[plain, baned, baned], [plain] * 3])
    assert total_success(app.ask("everyone_tests")) == odds.total_success
    app.move("test", hero=heroes[1], called={"outcome": "tier3"})
    assert "bane" not in app.go("run", app.id, hero=heroes[1])["body"]["turn"]["prompt"]["formula"]

    for conditions in ([[], [], ["1 bane on next roll"]], [[], [], []]):
        app.act("new_scene", kind="encounter")
        app.act("start_run")
        app.move("begin", first="heroes")
        assert [each["conditions"] for each in app.restart()["body"]["friends"]] == conditions


def test_an_open_run_sees_the_tokens_that_another_has_spent():
    app = scene(heads=1)
    app.act("start_run")
    turn(app, "tier1")
    montage, hero = app.id, app.own["seats"][0]["id"]
    app.act("improvise", kind="single_test", start="Medium")
    app.move("roll", hero=hero, called={"outcome": "tier1"})
    app.move("reroll", hero=hero, called={"outcome": "tier3"})
    assert app.go("run", montage)["body"]["stakes"]["rerolls"] == []
    with pytest.raises(RefusedError, match="no hero token"):
        app.move("reroll", hero=hero, called={})


def test_an_open_run_can_spend_a_token_that_came_after_its_first():
    app = scene(heads=1)
    app.act("start_run")
    montage, hero = app.id, app.own["seats"][0]["id"]
    for _ in range(2):
        turn(app, "tier1")
        app.move("reroll", hero=hero, called={"outcome": "tier2"})
        assert held(app)[1] == 0
        app.go("party")
        app.act("adjust", resource="hero_tokens", value=1)
        app.go("run", montage)
        app.set("setup", "success_limit", 5)


@pytest.mark.parametrize(("heads", "wanted"), [(4, 70), (6, 50), (12, 90)])
def test_tuned_limits_keep_the_rounds_and_give_the_odds_that_they_promise(heads, wanted):
    app = scene(heads=heads)
    offers = app.ask("tuned_limits", wanted=wanted)
    assert min(abs(total_success(offer) * 100 - wanted) for offer in offers) < 5
    for offer in offers:
        app.tool("set_limits", **{k: offer[k] for k in ("success_limit", "failure_limit", "timer")})
        assert (offer["timer"], app.ask("everyone_tests")["odds"]) == (2, offer["odds"])


def test_an_edited_plan_cannot_use_a_skill_twice():
    app = scene(heads=2)
    app.append("setup", "obstacles", {"skills": ["Climb", "Jump"], "uses": None})
    scene_id, wall = app.id, app.own["approaches"][0]["id"]
    heroes = [member["id"] for member in app.go("party")["members"]]
    for hero, skill in zip(heroes, ("Climb", "Jump"), strict=True):
        app.set("members", hero, "scores", {})
        app.set("members", hero, "skills", [skill])
    app.go("scene", scene_id)

    def ask(*rounds):
        plan = [[{"hero": h, "choice": c} for h, c in zip(heroes, r, strict=True)] for r in rounds]
        return app.ask("edited_plan", rounds=plan)

    assist, plain = f"assist:{heroes[1]}", f"test:{wall}"
    assert ask([assist, plain], [plain, plain])["rounds"][0]["turns"][0]["using"] == "Climb"
    for later in (assist, f"{plain}:Climb"):
        with pytest.raises(RefusedError, match="Hero 1 has no skill left that would help Hero 2"):
            ask([assist, plain], [later, plain])
    with pytest.raises(RefusedError, match="already uses Climb"):
        ask([f"{plain}:Climb", plain], [f"{plain}:Climb", plain])


def test_too_few_obstacles_are_warned_of():
    app = scene()
    app.append("setup", "obstacles", {"uses": 3})
    assert "obstacles allow only 3 more tests" in app.own["shortfall"]["reason"]
    app.append("setup", "obstacles", {"uses": 2})
    assert app.own["shortfall"] is None


def test_every_sample_runs():
    app = App("draw_steel")
    for position, sample in enumerate(systems.game("draw_steel").samples):
        app.act("add_sample", position=position)
        assert app.act("start_run")["name"] == sample.name


def test_what_a_test_of_many_turns_earns():
    group = draw_steel.party(4)
    assert MONTAGE.earnings(draw_steel.Montage("hard"), group) == [("victories", 0, 2)]
    test = mcdm_playtest.ComplexTest(victories=3)
    assert COMPLEX_TEST.earnings(test, mcdm_playtest.party(4)) == [("victories", 0, 3)]


def test_a_printed_montage_has_its_limits_obstacles_and_outcomes():
    twist = draw_steel.Obstacle("Flood", "hard", ("might",), ("Swim",), 2, True, "At dusk.")
    montage = draw_steel.Montage("hard", obstacles=(twist,), on_partial_success="Wet, but alive.")
    sections = {each["title"]: each for each in MONTAGE.printed(montage, draw_steel.party(4))}
    assert [track["length"] for track in sections["Limits"]["tracks"]] == [6, 2, 2]
    assert sections["Obstacles"]["lines"] == [
        "Flood: Twist · Hard · Might · Swim · 2 uses. At dusk."
    ]
    assert "Partial success: 1 Victory. Wet, but alive." in sections["Outcomes"]["lines"]


@pytest.mark.parametrize(
    ("kind", "game", "odds"),
    [
        (MONTAGE, draw_steel, draw_steel.montage_odds),
        (COMPLEX_TEST, mcdm_playtest, mcdm_playtest.complex_odds),
    ],
)
def test_a_refit_restores_the_chance_of_limits_set_by_hand(kind, game, odds):
    six, three = game.party(6), game.party(3)
    by_hand = kind.setup("moderate", 8, 3, 2)
    refit = kind.refit(by_hand, three, six, "")
    assert odds(by_hand, three).total_success == 0
    assert abs(odds(refit.setup, three).total_success - odds(by_hand, six).total_success) <= 0.05
    assert kind.refit(by_hand, six, six, "") is None
    assert kind.refit(kind.setup("moderate"), three, six, "Moderate") is None


def take_banes(app):
    app.act("improvise", kind="group_test", start="Hard")
    for taker in app.own["takers"]:
        app.move("roll", hero=taker["id"], called={"outcome": "tier1"})
    app.move("take_banes")


def is_baned(app, run):
    view = app.go("run", run)["body"]
    return "bane" in view.get("turn", view)["prompt"]["formula"]


@pytest.mark.parametrize(("kind", "move"), [("montage", "test"), ("single_test", "roll")])
def test_a_bane_falls_once_whichever_runs_are_open(kind, move):
    app = scene(kind, heads=2)
    app.act("start_run")
    early = app.id
    take_banes(app)
    hero = app.own["takers"][0]["id"]
    app.act("improvise", kind="montage", start="Easy")
    late, baned_odds = app.id, total_success(app.ask("everyone_tests"))
    assert is_baned(app, early)
    app.move(move, hero=hero, called={"dice": "5 5"})
    assert "12 (dice 5, 5)" in app.restart()["latest"]
    assert not is_baned(app, late)
    assert total_success(app.ask("everyone_tests")) > baned_odds
    app.move("test", hero=hero, called={"dice": "5 5"})
    assert "14 (dice 5, 5)" in app.body["latest"]

    app.go("run", early)
    app.act("undo")
    assert is_baned(app, early)


def test_a_second_bane_reaches_a_hero_who_has_tested_in_the_montage():
    app = App("draw_steel", 1)
    take_banes(app)
    app.act("improvise", kind="montage", start="Easy")
    montage = app.id
    turn(app, "tier3")
    take_banes(app)
    assert is_baned(app, montage)
    turn(app, "tier3")
    app.act("improvise", kind="single_test", start="Medium")
    assert not is_baned(app, app.id)


@pytest.mark.parametrize(
    ("game", "kind", "listed", "ways"),
    [
        ("draw_steel", "montage", "obstacles", [{"name": "Wall"}, {"name": "Gate"}]),
        ("mcdm_playtest", "complex_test", "approaches", [{"skill": "Climb"}, {"skill": "Jump"}]),
    ],
)
def test_having_acted_does_not_make_every_approach_used(game, kind, listed, ways):
    app = App(game)
    app.act("new_scene", kind=kind)
    for way in ways:
        app.append("setup", listed, way)
    app.act("start_run")
    hero, first = app.own["turn"]["hero"], app.own["turn"]["approaches"][0]["id"]
    app.move("test", hero=hero, called={"total": 20}, draft={"approach": first})
    view = app.go("run", app.id, hero=hero)["body"]["turn"]
    assert "already acted" in view["objection"]
    assert [bool(each["objection"]) for each in view["approaches"]] == [True, False]
