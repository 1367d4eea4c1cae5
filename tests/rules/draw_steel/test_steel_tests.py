from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest

from pyrules import IllegalMoveError, InvalidInputError
from pyrules.core.play import Amended, Left
from pyrules.core.runs import Run
from pyrules.systems.draw_steel import (
    Attempt,
    Called,
    GroupPlay,
    GroupTest,
    Hero,
    HouseRules,
    PowerRoll,
    Scores,
    SingleTest,
    group_odds,
    group_result,
    outcome_chances,
    party,
    resolve,
    tier_chances,
)

CALLS = {"1": "tier1", "2": "tier2", "3": "tier3", "n": "natural"}


def rolled(difficulty, tiers, **about):
    """A group test in which each hero has rolled a tier, or `n` for a natural 19 or 20."""
    run = Run(GroupPlay.start(GroupTest(difficulty), party(len(tiers), **about)))
    for seat, tier in enumerate(tiers, 1):
        if tier != "-":
            run = run.record(run.play.roll(f"hero-{seat}", Called(CALLS[tier])))
    return run


def carried(run):
    return tuple(effect.amount for effect in run.effects)


def test_a_double_bane_leaves_the_natural_19_or_20():
    assert tier_chances(PowerRoll(2, banes=2)) == tuple(Fraction(n, 100) for n in (79, 18, 3))


@pytest.mark.parametrize(
    ("edges", "banes", "total", "tier"),
    [(0, 0, 12, 2), (1, 0, 14, 2), (0, 1, 10, 1), (2, 0, 12, 3), (0, 2, 12, 1), (5, 1, 14, 2)],
)
def test_edges_and_banes_are_capped_before_they_cancel(edges, banes, total, tier):
    roll = resolve(Attempt(2, edges, banes), Called(dice="6 4"))
    assert (roll.total, roll.tier) == (total, tier)


@pytest.mark.parametrize(("total", "tier"), [(11, 1), (12, 2), (16, 2), (17, 3)])
def test_a_called_total_already_has_its_edge(total, tier):
    assert resolve(Attempt(4, edges=1), Called(total=total)).tier == tier


def test_only_a_natural_earns_a_reward_on_a_hard_test():
    hard = Attempt(-5, banes=2, difficulty="hard")
    assert resolve(hard, Called(dice="10 9")).outcome == "success_reward"
    assert resolve(hard, Called("natural")).outcome == "success_reward"
    assert resolve(Attempt(4, difficulty="hard"), Called(total=24)).outcome == "success"


@pytest.mark.parametrize(
    ("called", "message"),
    [
        (Called(dice="11 2"), "A d10 shows 1 to 10, not 11"),
        (Called(dice="7"), "2d10; got 1 number"),
        (Called(total="lots"), "A total must be a whole number"),
        (Called("success"), "An outcome must be tier1"),
        (Called("tier1", total=3), "one way"),
    ],
)
def test_a_bad_roll_is_refused_with_its_cause(called, message):
    with pytest.raises(InvalidInputError, match=message):
        resolve(Attempt(), called)


@pytest.mark.parametrize(
    ("difficulty", "tiers", "outcome", "tokens", "malice"),
    [
        ("hard", "33111", "Failure with a collective consequence", 0, 10),
        ("hard", "n1112", "Failure with a collective consequence", 0, 10),
        ("hard", "33311", "Success", 0, 4),
        ("hard", "3311", "Success", 0, 4),
        ("hard", "n211", "Failure", 1, 4),
        ("easy", "3311", "Success with a collective reward", 2, 0),
        ("easy", "33111", "Success", 2, 6),
    ],
)
def test_a_groups_result_and_what_it_carries_forward(difficulty, tiers, outcome, tokens, malice):
    run = rolled(difficulty, tiers)
    assert (run.play.outcome, carried(run)) == (outcome, (tokens, malice))


def test_a_collective_consequence_can_be_banes_and_house_rules_set_the_amounts():
    run = rolled("hard", "111", rules=HouseRules(consequence_malice=3))
    assert carried(run) == (0, 9)
    assert carried(run.record(run.play.take_banes())) == (0, 0, 1, 1, 1)
    with pytest.raises(IllegalMoveError, match="no collective consequence"):
        rolled("hard", "333").record(run.play.take_banes())


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_group_odds_are_those_of_judging_every_set_of_outcomes(difficulty):
    attempts = [Attempt(bonus, bonus % 3, 1, difficulty) for bonus in (-1, 2, 4, 7)]
    totals = Counter()
    for ways in product(*(outcome_chances(each).items() for each in attempts)):
        if chance := prod(share for _, share in ways):
            totals[group_result([outcome for outcome, _ in ways])] += chance
    assert Counter(group_odds(attempts)._asdict()) == totals


def test_a_token_rerolls_once_even_after_the_result_and_the_new_roll_stands():
    run = rolled("hard", "31", hero_tokens=2)
    run = run.record(run.play.reroll("hero-1", Called("tier2")))
    assert (run.play.outcome, run.play.held("hero_tokens")) == ("Failure", 1)
    with pytest.raises(IllegalMoveError, match="A reroll stands"):
        run.play.reroll("hero-1", Called("tier3"))
    run = run.record(run.play.reroll("hero-2", Called(), Random(1)))
    assert carried(run.undo())[0] == -1


def test_a_reroll_needs_a_token():
    with pytest.raises(IllegalMoveError, match="no hero token"):
        rolled("hard", "1-").play.reroll("hero-1", Called("tier3"))


def test_assists_add_up_before_the_cap_and_only_in_a_single_test():
    run = Run(GroupPlay.start(SingleTest(), party(4)))
    for helper, tier in (("hero-2", "tier3"), ("hero-3", "tier2"), ("hero-4", "tier1")):
        run = run.record(run.play.assist(helper, "hero-1", Called(tier)))
    assert run.play.attempt(run.play.group.member("hero-1")).net == 1
    with pytest.raises(IllegalMoveError, match="assists once"):
        run.record(run.play.assist("hero-2", "hero-1", Called("tier3")))
    group = rolled("easy", "--")
    with pytest.raises(IllegalMoveError, match="Nobody assists"):
        group.record(group.play.assist("hero-2", "hero-1", Called("tier3")))


def test_a_hero_brings_their_own_characteristic_and_skill():
    test, scores = GroupTest("hard", "agility", "sneak"), Scores(agility=-1)
    heroes = [Hero(scores=scores, skills=("Sneak",)), Hero(scores=scores), Hero()]
    assert [test.attempt(hero).bonus for hero in heroes] == [1, -1, 4]


def test_a_new_difficulty_rereads_the_rolls_and_a_leavers_roll_stands():
    run = rolled("hard", "22-").record(Amended(GroupTest("medium"))).record(Left("hero-1"))
    assert run.record(run.play.roll("hero-3", Called("tier1"))).play.outcome == "Success"


@pytest.mark.parametrize(
    ("test", "assist", "stands"),
    [
        (Called(total=10), Called("tier1"), False),
        (Called(total=10), Called(total=18), True),
        (Called("tier2"), Called("tier1"), True),
    ],
)
def test_correcting_a_helper_sets_aside_a_test_that_the_app_judged_by_them(test, assist, stands):
    run = Run(GroupPlay.start(SingleTest(), party(2)))
    run = run.record(run.play.assist("hero-1", "hero-2", Called("tier3")))
    run = run.record(run.play.roll("hero-2", test))
    first = run.step(0)
    outcome = run.correct(0, first.before.rerolled(first.event, assist)).play.outcome
    assert outcome == ("Success with a consequence" if stands else None)


def test_a_reroll_that_undoes_the_collective_consequence_takes_its_banes_back():
    run = rolled("hard", "131", hero_tokens=1)
    run = run.record(run.play.take_banes())
    assert carried(run.record(run.play.reroll("hero-1", Called("tier3")))) == (-1, 2)


@pytest.mark.parametrize("is_reroll", [False, True])
def test_correcting_a_helper_judges_the_tests_dice_again(is_reroll):
    run = Run(GroupPlay.start(SingleTest(), party(2, hero_tokens=1)))
    run = run.record(run.play.assist("hero-1", "hero-2", Called("tier3")))
    if is_reroll:
        run = run.record(run.play.roll("hero-2", Called("tier1")))
    run = run.record(
        (run.play.reroll if is_reroll else run.play.roll)("hero-2", Called(dice="4 4"))
    )
    assert run.play.outcome == "Success"
    first = run.step(0)
    assert (
        run.correct(0, first.before.rerolled(first.event, Called("tier1"))).play.outcome
        == "Failure"
    )
