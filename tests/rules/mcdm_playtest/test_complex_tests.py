from itertools import product
from random import Random

import pytest

from pyrules import IllegalMoveError
from pyrules.core.dice import Called
from pyrules.core.play import Finished, Left
from pyrules.core.runs import Run
from pyrules.systems.mcdm_playtest import (
    Approach,
    Attempt,
    ComplexPlay,
    ComplexTest,
    Draft,
    Hero,
    Scores,
    complex_odds,
    limits_for,
    party,
    rounds_odds,
    success_chance,
)

SUCCESS, FAILURE = Called("success"), Called("failure")


def played(turns, test=None, heroes=4):
    """`turns` has a letter for each: success, failure, assist (the next hero) or pass."""
    run = Run(ComplexPlay.start(test or ComplexTest("easy"), party(heroes)))
    for at, turn in enumerate(turns.replace(" ", "")):
        play, hero = run.play, f"hero-{at % heroes + 1}"
        if turn == "a":
            run = run.record(play.assist(hero, f"hero-{(at + 1) % heroes + 1}"))
        elif turn == "p":
            run = run.record(play.pass_turn(hero))
        else:
            run = run.record(play.test(hero, SUCCESS if turn == "s" else FAILURE))
    return run


@pytest.mark.parametrize(
    ("test", "heroes", "limits"),
    [
        (ComplexTest("easy"), 4, (6, 2, 2)),
        (ComplexTest("easy"), 3, (4, 2, 2)),
        (ComplexTest("moderate"), 6, (12, 4, 3)),
        (ComplexTest("easy"), 10, (21, 7, 2)),
        (ComplexTest("easy"), 1, (2, 2, 2)),
        (ComplexTest("hard", follows_group_size=False), 7, (12, 4, 4)),
        (ComplexTest(success_limit=11), 7, (11, 3, 3)),
        (ComplexTest(success_limit=2), 4, (2, 1, 1)),
        (ComplexTest(success_limit=11, more_failures=True), 4, (11, 5, 3)),
        (ComplexTest("moderate", more_time=True), 4, (9, 3, 4)),
        (ComplexTest("moderate", timer=7), 3, (7, 3, 7)),
    ],
)
def test_limits(test, heroes, limits):
    assert limits_for(test, heroes) == limits


@pytest.mark.parametrize(
    ("turns", "outcome"),
    [
        ("ssss ss", "Total success"),
        ("sfsf", "Total failure"),
        ("ssas sfap", "Mixed success"),
        ("sfaa aaaa", "Total failure"),
        ("aaaa pppp", "Total failure"),
        ("ssss sf", None),
    ],
)
def test_the_three_outcomes(turns, outcome):
    assert played(turns).play.outcome == outcome


def test_a_round_of_assists_and_passes_is_still_a_round():
    assert played("apap").play.round == 2


def test_if_everyone_tests_the_timer_never_matters():
    for grade in ("easy", "moderate", "hard"):
        assert complex_odds(ComplexTest(grade), party(4)).mixed_success == 0


def test_the_articles_encampment_has_a_tn_for_each_test():
    watch = Approach("Watch the patrols", "intuition", "Notice", 9, id="watch")
    sneak = Approach("Lead the way", "agility", "Stealth", 12, id="sneak")
    play = ComplexPlay.start(ComplexTest(approaches=(watch, sneak)), party(4))
    eleven = [play.test("hero-1", Called(total=11), Draft(key)) for key in ("watch", "sneak")]
    assert [event.roll.is_success for event in eleven] == [True, False]


def test_a_hero_cannot_repeat_a_pair_unless_the_director_allows_it():
    pair = Draft(characteristic="might", skill="Athletics")
    run = Run(ComplexPlay.start(ComplexTest("hard"), party(2)))
    for hero in ("hero-1", "hero-2"):
        run = run.record(run.play.test(hero, SUCCESS, pair))
    with pytest.raises(IllegalMoveError, match="Hero 1 has already used Might-Athletics"):
        run.record(run.play.test("hero-1", SUCCESS, Draft("", "might", "athletics")))
    assert run.record(run.play.test("hero-1", SUCCESS, pair, overrule=True)).play.successes == 3
    assert run.record(run.play.test("hero-1", SUCCESS, Draft("", "might"))).play.successes == 3


def test_a_hero_acts_once_a_round():
    run = played("s")
    with pytest.raises(IllegalMoveError, match="already acted"):
        run.record(run.play.pass_turn("hero-1"))


def test_assists_add_up_wait_across_rounds_and_are_spent_once():
    run = played("s", ComplexTest("hard"), heroes=3)
    for helper in ("hero-2", "hero-3"):
        run = run.record(run.play.assist(helper, "hero-1"))
    hero = run.play.group.member("hero-1")
    assert (run.play.round, run.play.attempt(hero).boons) == (2, 3)
    assert run.record(run.play.test("hero-1", SUCCESS)).play.attempt(hero).boons == 1


def test_the_round_ends_when_the_last_hero_yet_to_act_leaves():
    assert played("sss").record(Left("hero-4")).play.round == 2


def test_redo_reuses_the_dice():
    run = played("")
    run = run.record(run.play.test("hero-1", Called(), luck=Random(3)))
    assert run.undo().play.acted == frozenset()
    assert run.undo().redo().steps[-1].event.roll.dice == run.steps[-1].event.roll.dice != ()


def correct(run, position, called):
    step = run.step(position)
    return run.correct(position, step.before.rerolled(step.event, called))


def test_a_correction_keeps_the_turns_that_still_could_have_happened():
    play = correct(played("ssss s"), 1, FAILURE).play
    assert (play.successes, play.failures, play.round) == (4, 1, 2)


def test_a_correction_sets_aside_turns_after_the_new_ending_and_can_be_undone():
    run = played("sfss ss").record(Left("hero-4"))
    corrected = correct(run, 2, FAILURE)
    assert (corrected.play.outcome, corrected.play.successes) == ("Total failure", 1)
    assert not corrected.play.group.has("hero-4")
    assert corrected.undo().play == run.play
    assert corrected.undo().redo().play == corrected.play


def test_a_correction_that_changes_the_outcome_reopens_a_finished_run():
    run = played("sff").record(Finished("Total failure"))
    reopened = correct(run, 1, SUCCESS)
    assert (reopened.finished, reopened.play.outcome) == (None, None)


def test_everyone_tests_with_their_best_approach_left_and_then_a_typical_test():
    strong = Hero(scores=Scores(might=4, reason=-1), skills=("Athletics",))
    lift = Approach("Lift", "might", "Athletics", 9, uses=1)
    think = Approach("Think", "reason", "", 12)
    test = ComplexTest(success_limit=3, failure_limit=2, timer=2, approaches=(lift, think))
    lifting, thinking, typical = Attempt(9, 4, 1), Attempt(12, -1), Attempt(9, 2, 1)
    by_hand = rounds_odds(3, 2, [[lifting, thinking], [thinking, typical]])
    assert complex_odds(test, party([strong, strong])) == by_hand


def test_the_best_plan_leaves_an_obstacle_to_the_hero_who_needs_it():
    heroes = [Hero(scores=Scores(might=4, reason=3)), Hero(scores=Scores(might=4, reason=-1))]
    ways = Approach("Lift", "might", uses=1), Approach("Think", "reason", uses=1)
    best = complex_odds(
        ComplexTest("easy", 2, 1, 1, approaches=ways), party(heroes), with_assists=True
    )
    assert best == rounds_odds(2, 1, [[Attempt(9, 3), Attempt(9, 4)]])


def test_a_turn_that_is_never_reached_cannot_use_up_an_obstacle():
    test = ComplexTest("easy", 1, 1, 1, approaches=(Approach("Leap", "agility", "", 14, uses=1),))
    best = complex_odds(test, party([Hero(scores=Scores())] * 2), with_assists=True)
    assert best.total_success == success_chance(Attempt(14, 0, 1))


@pytest.mark.parametrize("seed", range(25))
def test_the_best_plan_for_one_round_is_the_best_of_all(seed):
    luck, names = Random(seed), ("might", "agility", "reason")
    scores = [{name: luck.randint(-1, 4) for name in names} for _ in range(3)]
    tns = {name: luck.choice([7, 9, 12]) for name in names}
    needed, failures = luck.randint(1, 3), luck.randint(1, 2)

    def chance(roles):
        """A role is a characteristic to test, or the seat of the hero to assist."""
        tests = [
            Attempt(tns[role], scores[seat][role], roles.count(seat))
            for seat, role in enumerate(roles)
            if role in names
        ]
        is_legal = all(roles.count(name) <= 1 for name in names)
        tests.sort(key=success_chance, reverse=True)
        return is_legal and rounds_odds(needed, failures, [tests]).total_success

    ways = tuple(Approach("", name, "", tn, uses=1) for name, tn in tns.items())
    test = ComplexTest("easy", needed, failures, 1, approaches=ways)
    heroes = party([Hero(scores=Scores(**each)) for each in scores])
    best = max(map(chance, product([*names, 0, 1, 2], repeat=3)))
    assert complex_odds(test, heroes, with_assists=True).total_success == best


def test_the_best_plan_assists_when_one_test_decides_it():
    test = ComplexTest(success_limit=1, failure_limit=1, timer=1)
    best = complex_odds(test, party(3), with_assists=True)
    assert best.total_success == success_chance(Attempt(9, 2, 3))
