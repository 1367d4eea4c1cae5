"""Telling when the Success Limit is out of reach, even if every roll succeeds."""

from typing import NamedTuple

from pyrules.core.limit_tuning import Limits
from pyrules.core.turn_tests.play import AnyPlay
from pyrules.core.turn_tests.setup import TIMER
from pyrules.core.wording import counted


class Shortfall(NamedTuple):
    """Why the Success Limit is out of reach, and limits that are not."""

    reason: str
    workable: Limits | None


def shortfall(play: AnyPlay) -> Shortfall | None:
    """What stands between the heroes and the Success Limit."""
    rounds, words = play.rounds_left, play.setup.WORDS
    successes, failures, timer = play.limits
    needed, turns = successes - play.successes, sum(map(len, rounds))
    if not turns:
        return None
    takes = f"It takes {counted(needed, 'more success', 'more successes')}"
    if needed > turns:
        # Enough rounds for the successes, and for every failure that the limit allows.
        short = needed + failures - play.failures - 1 - turns
        longer = timer + -(-short // len(play.group.heroes))
        workable = Limits(successes, failures, longer)
        if longer > TIMER.high:
            workable = Limits(play.successes + max(1, turns * 2 // 3), failures, timer)
        left = counted(turns, "turn is", "turns are")
        return Shortfall(f"{takes}, but only {left} left.", workable)
    tests = _most_listed_tests(play, needed) if play.in_play else needed
    if needed <= tests:
        return None
    reason = (
        f"{takes}, but the listed {words.approaches} allow only"
        f" {counted(tests, f'more {words.test}')}. The heroes will need ideas of their own, which"
        f" the odds count as typical {words.test}s."
    )
    fewer = max(1, tests - (failures - play.failures - 1))
    return Shortfall(reason, Limits(play.successes + fewer, failures, timer) if tests else None)


def _most_listed_tests(play: AnyPlay, enough: int) -> int:
    """An upper bound, by each hero's turns and pairs, and by each obstacle's uses."""
    uses, rounds, by_hero, most = play.uses, play.rounds_left, 0, 0
    takers = dict.fromkeys(play.in_play, 0)
    for hero in play.group.heroes:
        turns = sum(hero.id in heroes for heroes in rounds)
        options = [option for option in play.options(hero) if uses.get(option.key, 1)]
        spends = {option.spends for option in options}
        by_hero += turns if None in spends else min(turns, len(spends))
        for key, tries in {o.key: turns if o.spends is None else 1 for o in options}.items():
            takers[key] += min(turns, tries)
        most = min(by_hero, sum(min(n, uses.get(key, n)) for key, n in takers.items()))
        if most >= enough:
            break
    return most
