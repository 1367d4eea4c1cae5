"""The odds of a Complex Test: this game's side of the shared turn plans."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from pyrules.core.jobs import finish
from pyrules.core.limit_tuning import Limits
from pyrules.core.plan_search import best_plan, everyone_tests
from pyrules.core.turn_plans import Goal, Odds, Option, Situation, Turn, plan_odds
from pyrules.systems.mcdm_playtest.complex_play import ComplexPlay
from pyrules.systems.mcdm_playtest.complex_tests import ComplexTest, pair
from pyrules.systems.mcdm_playtest.heroes import FAILURE_LIMIT, SUCCESS_LIMIT, TIMER, Hero, Party
from pyrules.systems.mcdm_playtest.rolls import Attempt, attempt_by, chance_of, target_number

MOST = Limits(SUCCESS_LIMIT.high, FAILURE_LIMIT.high, TIMER.high)


class Shortfall(NamedTuple):
    """Why the Success Limit is out of reach, and limits that are not."""

    reason: str
    workable: Limits | None


def _test(attempt: Attempt) -> tuple[int, int]:
    return attempt.tn - attempt.bonus, attempt.net


def _chance(test: tuple[int, int], assists: tuple[None, ...]) -> Fraction:
    return chance_of(test[0], test[1] + len(assists))


def _options(play: ComplexPlay, hero: Hero) -> list[Option]:
    """The listed approaches that are still open to a hero."""
    setup, options = play.setup, []
    for key, approach in setup.approach_by_key().items():
        spends = None if setup.allows_repeats else pair(approach.characteristic, approach.skill)
        if (hero.id, spends) not in play.used:
            tn = target_number(approach.tn, play.group.rules)
            attempt = attempt_by(hero, approach.characteristic, approach.skill, tn, setup.typical)
            options.append(Option(key, _test(attempt), spends))
    return options


def _uses(play: ComplexPlay) -> dict[str, int]:
    return {
        key: play.uses_left(key) or 0
        for key, approach in play.setup.approach_by_key().items()
        if approach.uses
    }


def _rounds(play: ComplexPlay) -> list[list[str]]:
    later = [[hero.id for hero in play.group.heroes]] * (play.limits.timer - play.round)
    return [] if play.ending else [[hero.id for hero in play.yet_to_act], *later]


def situation(play: ComplexPlay) -> Situation:
    """What is left of a Complex Test. A hero with no scores makes only typical tests."""
    typical = play.setup.typical
    tn = target_number(typical.tn, play.group.rules)
    return Situation(
        Goal(play.limits.success_limit, play.limits.failure_limit, play.successes, play.failures),
        _chance,
        _rounds(play),
        {hero.id: _options(play, hero) for hero in play.group.heroes if hero.scores},
        _test(Attempt(tn, typical.bonus, int(typical.is_skilled))),
        _uses(play),
        {hero: (None,) * count for hero, count in play.assists.items()},
    )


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
            Turn("", turn) if isinstance(turn, str) else Turn("", "test", Option("", _test(turn)))
            for turn in turns
        ]
        for turns in rounds
    ]
    goal = Goal(SUCCESS_LIMIT.read(success_limit), FAILURE_LIMIT.read(failure_limit))
    return plan_odds(Situation(goal, _chance), plan)


def shortfall(play: ComplexPlay) -> Shortfall | None:
    """What stands between the heroes and the Success Limit, even if every roll succeeds."""
    rounds, heroes = _rounds(play), play.group.heroes
    successes, failures, timer = play.limits
    needed, turns = successes - play.successes, sum(map(len, rounds))
    if not turns:
        return None
    if needed > turns:
        # Enough rounds for the successes, and for every failure that the limit allows.
        short = needed + failures - play.failures - 1 - turns
        longer = timer + -(-short // len(heroes))
        workable = Limits(successes, failures, longer)
        if longer > TIMER.high:
            workable = Limits(play.successes + max(1, turns * 2 // 3), failures, timer)
        return Shortfall(
            f"It takes {needed} more successes, but only {turns} turns are left.", workable
        )
    if not play.setup.approaches:
        return None
    tests = _most_listed_tests(play, rounds)
    if needed <= tests:
        return None
    reason = (
        f"It takes {needed} more successes, but the listed approaches allow only {tests} more"
        " Tests. The heroes will need ideas of their own, which the odds count as typical Tests."
    )
    fewer = max(1, tests - (failures - play.failures - 1))
    return Shortfall(reason, Limits(play.successes + fewer, failures, timer) if tests else None)


def _most_listed_tests(play: ComplexPlay, rounds: list[list[str]]) -> int:
    """An upper bound, by each hero's turns and pairs, and by each obstacle's uses."""
    uses, by_hero = _uses(play), 0
    takers = dict.fromkeys(play.setup.approach_by_key(), 0)
    for hero in play.group.heroes:
        turns = sum(hero.id in heroes for heroes in rounds)
        options = [option for option in _options(play, hero) if uses.get(option.key, 1)]
        pairs = len({option.spends for option in options})
        by_hero += turns if pairs and play.setup.allows_repeats else min(turns, pairs)
        for option in options:
            takers[option.key] += turns if play.setup.allows_repeats else min(turns, 1)
    return min(by_hero, sum(min(count, uses.get(key, count)) for key, count in takers.items()))
