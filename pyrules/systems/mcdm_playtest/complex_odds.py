"""The odds of a Complex Test: this game's side of the shared turn plans."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from pyrules.core.jobs import finish
from pyrules.core.plan_search import best_plan, everyone_tests
from pyrules.core.turn_plans import Goal, Odds, Option, Situation, Turn, plan_odds
from pyrules.core.turn_tests.setup import FAILURE_LIMIT, SUCCESS_LIMIT
from pyrules.core.wording import percent
from pyrules.systems.mcdm_playtest.complex_play import ComplexPlay, Draft
from pyrules.systems.mcdm_playtest.complex_tests import ComplexTest
from pyrules.systems.mcdm_playtest.heroes import Party
from pyrules.systems.mcdm_playtest.rolls import (
    Attempt,
    chance_of,
    success_chance,
    target_number,
)


def _chance(test: tuple[int, int], assists: tuple[None, ...]) -> Fraction:
    return chance_of(test[0], test[1] + len(assists))


def situation(play: ComplexPlay) -> Situation:
    """What is left of a Complex Test. A hero with no scores makes only typical tests."""
    typical = play.setup.typical
    tn = target_number(typical.tn, play.group.rules)
    return Situation(
        play.goal,
        _chance,
        play.rounds_left,
        {hero.id: play.options(hero) for hero in play.group.heroes if hero.scores},
        Attempt(tn, typical.bonus, int(typical.is_skilled)).odds_key,
        play.uses,
        play.assists,
    )


def turn_chances(play: ComplexPlay, hero: str, draft: Draft) -> dict[str, str]:
    """A hero's chance with each approach, by key, and with the draft, under the empty key."""
    member = play.group.member(hero)
    drafts = {key: Draft(key) for key in play.listed} | {"": draft}
    return {key: percent(success_chance(play.attempt(member, d))) for key, d in drafts.items()}


def complex_odds(test: ComplexTest, group: Party, *, with_assists: bool = False) -> Odds:
    """The exact odds if everyone tests or, `with_assists`, under the best plan found."""
    start = situation(ComplexPlay.start(test, group))
    return plan_odds(start, finish(best_plan(start)) if with_assists else everyone_tests(start))


def rounds_odds(
    success_limit: int,
    failure_limit: int,
    rounds: Sequence[Sequence[Attempt | Literal["assist", "pass"]]],
) -> Odds:
    """The exact odds of a plan written out turn by turn. An assist helps the next Test."""
    plan = [
        [
            Turn("", turn) if isinstance(turn, str) else Turn("", "test", Option("", turn.odds_key))
            for turn in turns
        ]
        for turns in rounds
    ]
    goal = Goal(SUCCESS_LIMIT.read(success_limit), FAILURE_LIMIT.read(failure_limit))
    return plan_odds(Situation(goal, _chance), plan)
