from fractions import Fraction
from itertools import product
from random import Random

import pytest

from pyrules import IllegalMoveError, InvalidInputError
from pyrules.core.dice import Called
from pyrules.core.runs import Run
from pyrules.systems.mcdm_playtest import (
    Attempt,
    GroupPlay,
    GroupTest,
    Hero,
    HouseRules,
    Scores,
    SingleTest,
    group_odds,
    group_result,
    party,
    success_chance,
)


def rolled(totals, test=None):
    run = Run(GroupPlay.start(test or GroupTest(), party(len(totals))))
    for seat, total in enumerate(totals, 1):
        run = run.record(run.play.roll(f"hero-{seat}", Called(total=total)))
    return run


def test_the_articles_tower_climb():
    assert group_odds([Attempt(9)] * 5).group_tn == 45
    run = rolled([9, 10, 4, 8, 9], GroupTest("might", "Athletics", "medium"))
    assert (run.play.total, run.play.result, run.play.outcome) == (40, "near_miss", None)
    assert run.record(run.play.decide("hero-3")).play.outcome == "Near miss: all but one succeed"
    assert run.record(run.play.decide(None)).play.outcome == "Near miss: all fail"
    with pytest.raises(IllegalMoveError, match="lowest"):
        run.record(run.play.decide("hero-4"))


def test_the_edges_of_a_near_miss():
    results = [group_result(total, 9, 5) for total in (45, 44, 36, 35)]
    assert results == ["success", "near_miss", "near_miss", "failure"]
    assert group_result(8, 9, 1) == "failure"


def test_the_director_picks_among_tied_lowest():
    assert [hero.id for hero in rolled([5, 12, 5]).play.lowest] == ["hero-1", "hero-3"]


@pytest.mark.parametrize(("boons", "banes"), [(0, 0), (1, 0), (0, 1), (3, 1), (1, 3), (2, 2)])
def test_the_odds_are_those_of_every_roll_played_out(boons, banes):
    test = SingleTest("might", "", 10, boons, banes)
    play = GroupPlay.start(test, party([Hero(scores=Scores(might=1))]))
    faces = list(product(range(1, 7), range(1, 7), *[range(1, 5)] * abs(boons - banes)))
    wins = sum(play.roll("hero-1", Called(dice=dice)).roll.is_success for dice in faces)
    assert success_chance(Attempt(10, 1, boons, banes)) == Fraction(wins, len(faces))


def test_a_skill_is_one_boon_and_a_hero_with_no_scores_is_typical():
    sneak = Hero(scores=Scores(agility=3), skills=("stealth",))
    test, rules = GroupTest("agility", "Stealth", "hard"), HouseRules(hard_tn=11)
    assert test.attempt(sneak, rules) == Attempt(11, 3, 1)
    assert test.attempt(Hero(scores=Scores(agility=-1)), rules) == Attempt(11, -1, 0)
    assert test.attempt(Hero(), rules) == Attempt(11, 2, 1)


@pytest.mark.parametrize("typed", ["3 5 2", "3,5,2", " 3, 5, 2 ", "3+5+2", "352", (3, 5, 2)])
def test_dice_as_people_type_them(typed):
    play = GroupPlay.start(GroupTest(), party(2))
    assert play.roll("hero-1", Called(dice=typed)).roll.total == 12


@pytest.mark.parametrize(
    ("called", "words"),
    [
        (Called(dice="7 1 1"), "A d6 shows 1 to 6, not 7"),
        (Called(dice="1 1 5"), "A d4 shows 1 to 4, not 5"),
        (Called(dice="3 4"), "2d6 and 1d4; got 2 numbers"),
        (Called(dice="3 x 1"), "“x” is not the face"),
        (Called(total="lots"), "not “lots”"),
        (Called(total=""), "cannot be empty"),
        (Called(outcome="success"), "needs a total"),
    ],
)
def test_a_bad_roll_names_its_cause(called, words):
    with pytest.raises(InvalidInputError, match=words):
        GroupPlay.start(GroupTest(), party(2)).roll("hero-1", called, Random(0))


def test_sitting_out_lowers_the_group_tn():
    run = Run(GroupPlay.start(GroupTest(), party(3)))
    run = run.record(run.play.sit_out("hero-2"))
    for hero in ("hero-1", "hero-3"):
        run = run.record(run.play.roll(hero, Called(total=9)))
    assert run.play.outcome == "All succeed"


def test_nobody_rolls_twice():
    run = rolled([9, 9]).undo()
    with pytest.raises(IllegalMoveError, match="already rolled"):
        run.record(run.play.roll("hero-1", Called(total=9)))
