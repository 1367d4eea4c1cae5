from fractions import Fraction

import pytest

from tests.rules.app import App, RefusedError


def complex_test(heads=4):
    app = App("mcdm_playtest", heads)
    app.act("new_scene", kind="complex_test")
    return app


def total_success(view):
    return Fraction(view["odds"][0]["exact"])


@pytest.mark.parametrize(("heads", "wanted"), [(4, 70), (3, 50), (6, 90), (12, 30), (1, 70)])
def test_tuned_limits_give_the_odds_that_they_promise(heads, wanted):
    app = complex_test(heads)
    offers = app.ask("tuned_limits", wanted=wanted)
    assert min(abs(total_success(offer) * 100 - wanted) for offer in offers) < 5
    for offer in offers:
        app.tool("set_limits", **{k: offer[k] for k in ("success_limit", "failure_limit", "timer")})
        assert app.ask("everyone_tests")["odds"] == offer["odds"]


def test_ten_heroes_on_easy_are_warned_and_offered_workable_limits():
    app = complex_test(10)
    app.tool("set_difficulty", difficulty="easy")
    shortfall = app.own["shortfall"]
    assert "21 more successes, but only 20 turns" in shortfall["reason"]
    assert total_success(app.ask("everyone_tests")) == 0
    app.tool("set_limits", **shortfall["limits"])
    assert app.own["shortfall"] is None
    assert total_success(app.ask("everyone_tests")) > 0


def test_too_few_pairs_are_warned_of():
    app = complex_test()
    for characteristic in ("might", "reason"):
        app.append("setup", "approaches", {"characteristic": characteristic})
    assert "allow only 8 more" in app.own["shortfall"]["reason"]
    app.set("setup", "allows_repeats", True)
    assert app.own["shortfall"] is None


def test_a_plan_can_be_opened_and_edited():
    app = complex_test()
    best = app.ask("best_plan")
    rounds = [
        [{"hero": turn["hero"], "choice": turn["choice"]} for turn in each["turns"]]
        for each in best["rounds"]
    ]
    assert app.ask("edited_plan", rounds=rounds)["odds"] == best["odds"]
    rounds[0][-1]["choice"] = "pass"
    assert total_success(app.ask("edited_plan", rounds=rounds)) < total_success(best)
    with pytest.raises(RefusedError, match="one turn in each round"):
        app.ask("edited_plan", rounds=rounds[1:])


def test_the_odds_follow_each_turn_and_never_round_to_a_certainty():
    app = complex_test()
    app.act("start_run")
    odds = []
    for _ in range(8):
        app.move("test", hero=app.own["turn"]["hero"], called={"outcome": "success"})
        odds.append(app.ask("everyone_tests"))
    chances = [total_success(each) for each in odds]
    assert chances == sorted(set(chances))
    assert [each["text"] for each in odds[-1]["odds"]] == [">99%", "0%", "<1%"]


def test_one_encounter_has_one_total_everywhere():
    app = App("mcdm_playtest")
    app.act("new_scene", kind="encounter")
    app.tool("add_by_rank", rank="minion", level="1/2")
    app.tool("add_from_library", key="starter:Masked Duellist")
    built = app.own["budget"]
    assert app.act("start_run")["body"]["budget"]["figures"] == built["figures"]
    assert built["figures"][1]["value"] == "10"
    assert app.go("home")["scenes"][0]["summary"]["detail"] == "6 creatures · 10 points"


def test_the_chart_of_a_group_test_has_both_lines_and_follows_the_rolls():
    app = App("mcdm_playtest", 5)
    app.act("improvise", kind="group_test", start="Medium")
    before = app.ask("run_odds")
    assert [marker["at"] for marker in before["chart"]["markers"]] == [36, 45]
    app.move("roll", hero=app.own["hero"], called={"total": 2})
    assert total_success(app.ask("run_odds")) < total_success(before)
