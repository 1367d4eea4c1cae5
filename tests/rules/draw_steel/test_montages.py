from fractions import Fraction

import pytest

from pyrules import IllegalMoveError
from pyrules.core.runs import Run
from pyrules.systems.draw_steel import (
    Attempt,
    Called,
    Draft,
    Hero,
    HouseRules,
    Montage,
    MontagePlay,
    Obstacle,
    PowerRoll,
    Scores,
    montage_limits,
    montage_odds,
    party,
    rounds_odds,
    success_chance,
)

WIN, LOSE = Called("tier3"), Called("tier1")
CLIMBER = Hero(scores=Scores(might=2, agility=1), skills=("Climb", "Jump"))
WALL = Obstacle("Wall", "hard", ("agility", "might"), ("Climb", "Jump"), uses=None, id="wall")


def start(montage, heroes=4, **about):
    return Run(MontagePlay.start(montage, party(heroes, **about)))


def played(turns, montage, heroes=4, **about):
    """`turns` has a letter for each: success, failure, assist (the next hero) or pass."""
    run = start(montage, heroes, **about)
    for at, turn in enumerate(turns.replace(" ", "")):
        play, hero = run.play, f"hero-{at % heroes + 1}"
        if turn in "sf":
            run = run.record(play.test(hero, WIN if turn == "s" else LOSE))
        else:
            following = f"hero-{(at + 1) % heroes + 1}"
            run = run.record(
                play.assist(hero, following, WIN) if turn == "a" else play.pass_turn(hero)
            )
    return run


def tried(run, hero, called=WIN, overrule=False, **draft):
    return run.record(run.play.test(f"hero-{hero}", called, Draft(**draft), overrule=overrule))


@pytest.mark.parametrize(
    ("montage", "heroes", "limits"),
    [
        (Montage("easy"), 3, (3, 3, 2)),
        (Montage("hard"), 4, (6, 2, 2)),
        (Montage("hard"), 1, (3, 2, 2)),
        (Montage("moderate"), 24, (25, 23, 2)),
        (Montage("hard", follows_group_size=False), 3, (7, 3, 2)),
        (Montage("hard", success_limit=9, timer=3), 3, (9, 2, 3)),
    ],
)
def test_limits(montage, heroes, limits):
    assert montage_limits(montage, heroes) == limits


def test_a_house_rule_sets_the_rounds():
    assert montage_limits(Montage(), 5, HouseRules(montage_rounds=3)).timer == 3


def test_the_books_example():
    run = start(Montage("hard"))
    for hero, (difficulty, total) in enumerate(
        [("easy", 12), ("hard", 9), ("medium", 13), ("easy", 21)], 1
    ):
        run = tried(run, hero, Called(total=total), difficulty=difficulty)
    assert (run.play.round, run.play.successes, run.play.failures) == (2, 3, 1)
    run = tried(run, 1, Called(total=17), difficulty="hard")
    run = tried(run, 2, Called(total=15), difficulty="medium")
    run = tried(run, 3, Called(total=16), target="hero-4")
    assert run.play.attempt(run.play.group.member("hero-4")).net == 1
    play = tried(run, 4, Called(total=17), difficulty="hard").play
    assert (play.successes, play.failures, play.outcome) == (6, 1, "Total success")
    assert [effect.amount for effect in play.offer()] == [2]
    assert [effect.amount for effect in play.effects()] == [1, 6]


@pytest.mark.parametrize(
    ("difficulty", "turns", "outcome", "victories"),
    [
        ("hard", "ssss ff", "Partial success", 1),
        ("hard", "sssf f", "Total failure", 0),
        ("moderate", "sspp pppp", "Partial success", 1),
        ("moderate", "ssfp pppp", "Total failure", 0),
        ("easy", "sspp pppp", "Partial success", 0),
        ("easy", "ssss", "Total success", 1),
        ("easy", "apap aapp", "Total failure", 0),
    ],
)
def test_outcomes_and_their_victories(difficulty, turns, outcome, victories):
    play = played(turns, Montage(difficulty)).play
    assert (play.outcome, play.offer()[0].amount) == (outcome, victories)


def test_a_round_of_assists_and_passes_is_still_a_round_and_tallies_nothing():
    play = played("apap", Montage()).play
    assert (play.round, play.successes, play.failures) == (2, 0, 0)


def test_a_hero_brings_their_best_characteristic_and_each_skill_once():
    run = start(Montage(success_limit=9, timer=5, obstacles=(WALL,)), [CLIMBER])
    for _ in range(3):
        run = tried(run, 1, approach="wall")
    assert [(s.event.skill, s.event.roll.attempt.bonus) for s in run.steps] == [
        ("Climb", 4),
        ("Jump", 4),
        ("", 2),
    ]
    with pytest.raises(IllegalMoveError, match="Hero 1 has already used Climb"):
        tried(run, 1, skill="climb")
    assert "Director's leave" in tried(run, 1, skill="climb", overrule=True).steps[-1].text


def test_an_assist_spends_a_skill_that_the_tester_then_cannot_use():
    run = start(Montage(success_limit=9, timer=5, obstacles=(WALL,)), [CLIMBER, CLIMBER])
    run = tried(run, 1, approach="wall", target="hero-2")
    with pytest.raises(IllegalMoveError, match="helper used Climb"):
        tried(run, 2, skill="Climb")
    run = tried(run, 2, approach="wall")
    assert (run.play.used_by("hero-1"), run.play.used_by("hero-2")) == (["Climb"], ["Jump"])
    run = tried(tried(run, 1, approach="wall"), 2)
    with pytest.raises(IllegalMoveError, match="no skill left"):
        tried(run, 1, target="hero-2")


def test_an_obstacle_is_used_up_by_a_success_alone():
    run = start(Montage(obstacles=(Obstacle("Gate", id="gate"),)))
    run = tried(tried(run, 1, LOSE, approach="gate"), 2, approach="gate")
    with pytest.raises(IllegalMoveError, match="has been overcome"):
        tried(run, 3, approach="gate")


def test_a_twist_is_out_of_play_and_of_the_odds_until_it_is_revealed():
    montage = Montage(obstacles=(Obstacle("Flood", "hard", uses=9, is_twist=True, id="flood"),))
    assert montage_odds(montage, party(4)) == montage_odds(Montage(), party(4))
    run = start(montage)
    with pytest.raises(IllegalMoveError, match="not been revealed"):
        tried(run, 1, approach="flood")
    assert tried(run.record(run.play.reveal("flood")), 1, approach="flood").play.successes == 1


def test_using_something_takes_the_heros_turn():
    run = start(Montage())
    run = run.record(run.play.grant(True, 2, "hero-1"))
    assert run.play.successes == 2
    with pytest.raises(IllegalMoveError, match="already acted"):
        tried(run, 1)


def test_a_token_takes_back_the_failure_that_ended_it_once():
    run = played("sff", Montage("hard"), hero_tokens=2)
    assert run.play.outcome == "Total failure"
    run = run.record(run.play.reroll("hero-3", WIN))
    play = run.play
    assert (play.outcome, play.successes, play.failures) == (None, 2, 1)
    assert play.held("hero_tokens") == 1
    for hero in ("hero-2", "hero-3"):
        with pytest.raises(IllegalMoveError, match="no roll to take again"):
            play.reroll(hero, WIN)


def test_a_reward_can_pay_for_a_later_reroll():
    run = tried(tried(start(Montage()), 1, Called("natural")), 2, LOSE)
    assert run.record(run.play.reroll("hero-2", WIN)).play.held("hero_tokens") == 0


def test_a_correction_keeps_a_later_reroll():
    run = played("sf", Montage(), hero_tokens=1)
    run = run.record(run.play.reroll("hero-2", WIN))
    first = run.step(0)
    play = run.correct(0, first.before.rerolled(first.event, LOSE)).play
    assert (play.successes, play.failures, play.held("hero_tokens")) == (1, 1, 0)


def test_everyone_tests_with_each_skill_once():
    montage = Montage(success_limit=2, failure_limit=2, timer=3, obstacles=(WALL,))
    skilled, plain = Attempt(4, difficulty="hard"), Attempt(2, difficulty="hard")
    by_hand = rounds_odds(2, 2, [[skilled], [skilled], [plain]])
    assert montage_odds(montage, party([CLIMBER])) == by_hand


@pytest.mark.parametrize(
    ("skills", "assists"), [(("Jump",), True), (("Climb",), False), ((), False)]
)
def test_a_planned_assist_needs_a_skill_that_the_tester_is_not_using(skills, assists):
    montage = Montage(success_limit=1, failure_limit=1, timer=1, obstacles=(WALL,))
    tester = Hero(scores=Scores(might=5), skills=("Climb",))
    helper = Hero(scores=Scores(might=2), skills=skills)
    test = Attempt(7, difficulty="hard")
    helped = rounds_odds(1, 1, [[PowerRoll(4), test]]).total_success
    best = montage_odds(montage, party([tester, helper]), with_assists=True).total_success
    assert helped > success_chance(test) == Fraction(64, 100)
    assert best == (helped if assists else success_chance(test))


@pytest.mark.parametrize(
    ("test", "assist", "successes"),
    [(Called(total=10), LOSE, 0), (Called(total=10), Called(total=18), 1), (WIN, LOSE, 1)],
)
def test_correcting_an_assist_sets_aside_a_test_that_the_app_judged_by_it(test, assist, successes):
    run = tried(played("a", Montage()), 2, test)
    assert run.play.successes == 1
    first = run.step(0)
    assert run.correct(0, first.before.rerolled(first.event, assist)).play.successes == successes


def test_a_helper_leaves_the_tester_their_skill_when_they_have_another():
    tester = Hero(scores=Scores(might=2), skills=("Climb",))
    run = start(Montage(obstacles=(WALL,)), [CLIMBER, tester])
    run = tried(tried(run, 1, approach="wall", target="hero-2"), 2, approach="wall")
    assert [(s.event.skill, s.event.roll.attempt.bonus) for s in run.steps] == [
        ("Jump", 4),
        ("Climb", 4),
    ]


@pytest.mark.parametrize(
    "draft", [{}, {"is_skilled": False}, {"approach": "gate"}, {"approach": "lock"}]
)
def test_an_assist_that_names_no_skill_spends_a_spare_one(draft):
    ways = WALL, Obstacle("Gate", id="gate"), Obstacle("Lock", skills=("Pick Lock",), id="lock")
    helper = Hero(scores=Scores(), skills=("Climb", "Lead"))
    run = tried(start(Montage(obstacles=ways), [helper, CLIMBER]), 1, target="hero-2", **draft)
    assert run.play.used_by("hero-1") == ["Lead"]


def with_a_failed_assist(run):
    first = run.step(0)
    return run.correct(0, first.before.rerolled(first.event, LOSE))


def test_correcting_an_assist_judges_the_tests_dice_again_and_keeps_later_turns():
    run = tried(played("a", Montage()), 2, Called(dice="3 3"), edges=1)
    run = with_a_failed_assist(tried(run, 3, WIN))
    assert run.step(1).event.roll.attempt == Attempt(4, edges=1, banes=1)
    assert (run.play.successes, run.play.failures) == (1, 1)


@pytest.mark.parametrize(("reroll", "tokens"), [(Called(dice="3 3"), 0), (Called(total=10), 1)])
def test_a_reroll_does_not_keep_the_edges_of_a_corrected_assist(reroll, tokens):
    run = played("af", Montage(), hero_tokens=1)
    run = run.record(run.play.reroll("hero-2", reroll))
    assert run.play.successes == 1
    play = with_a_failed_assist(run).play
    assert (play.successes, play.failures, play.held("hero_tokens")) == (0, 1, tokens)
