"""Finding limits that give a wanted chance of total success when everyone tests."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from pyrules.core.jobs import Job, finish
from pyrules.core.plan_search import everyone_tests
from pyrules.core.turn_plans import Odds, Situation, chances, odds_of
from pyrules.core.wording import counted

CLOSE_ENOUGH = 0.05
"""Two chances this near each other are as hard as each other."""


class Limits(NamedTuple):
    """The three limits of a test of many turns."""

    success_limit: int
    failure_limit: int
    timer: int

    @property
    def text(self) -> str:
        """`6 successes, 2 failures, 2 rounds`."""
        successes = counted(self.success_limit, "success", "successes")
        return (
            f"{successes}, {counted(self.failure_limit, 'failure')}, {counted(self.timer, 'round')}"
        )


class Tuned(NamedTuple):
    """Limits, and the exact odds that they give."""

    limits: Limits
    odds: Odds


def _tests(situation: Situation, heroes: Sequence[str], rounds: int) -> list[Fraction]:
    situation = replace(situation, rounds=[heroes] * rounds)
    return chances(situation, everyone_tests(situation))


def _at_least(tests: Sequence[Fraction]) -> Job[list[list[float]]]:
    """`[n][s]`: the chance of s or more successes among the first n tests."""
    table = [[1.0]]
    for p in map(float, tests):
        row = table[-1]
        table.append([1.0] + [a * p + b * (1 - p) for a, b in zip(row, [*row[1:], 0], strict=True)])
        yield len(table) / len(tests) / 2
    return table


def nearest(
    situation: Situation, heroes: Sequence[str], now: Limits, most: Limits, wanted: float
) -> tuple[Limits, float]:
    """The smallest change of limits that comes close enough to a chance, and what it gives."""
    reach = 6
    top = Limits(*(min(high, value + reach) for value, high in zip(now, most, strict=True)))
    tests = _tests(situation, heroes, top.timer)[: top.success_limit + top.failure_limit - 1]
    at_least = finish(_at_least(tests))
    found = []
    for timer in range(now.timer, top.timer + 1):
        for failures in range(max(1, now.failure_limit - reach), top.failure_limit + 1):
            for successes in range(1, min(top.success_limit, timer * len(heroes)) + 1):
                gives = at_least[min(timer * len(heroes), successes + failures - 1)][successes]
                gap = abs(gives - wanted)
                # Another round changes a scene more than another success or failure does.
                steps = abs(successes - now[0]) + abs(failures - now[1]) + 2 * (timer - now[2])
                found.append(
                    (max(gap, CLOSE_ENOUGH), steps, gap, successes, failures, timer, gives)
                )
    *_, successes, failures, timer, gives = min(found)
    return Limits(successes, failures, timer), gives


def tune(
    situation: Situation,
    heroes: Sequence[str],
    now: Limits,
    most: Limits,
    wanted: float,
    keeps_timer: bool = False,
) -> Job[list[Tuned]]:
    """The closest limits of about the present length, then a shorter and a longer test.

    `situation` is the test before its first turn, and `most` the largest limits allowed.
    """
    longest = min(most.success_limit, now.success_limit * 3 // 2 + 3)
    rounds = min(most.timer, -(-(longest + most.failure_limit) // len(heroes)))
    tests = _tests(situation, heroes, min(rounds, now.timer) if keeps_timer else rounds)
    at_least = yield from _at_least(tests)
    closest: dict[int, tuple[float, Limits]] = {}
    for successes in range(1, min(longest, len(tests)) + 1):
        counts = range(successes, min(successes + most.failure_limit - 1, len(tests)) + 1)
        gap, made = min((round(abs(at_least[n][successes] - wanted), 6), n) for n in counts)
        timer = now.timer if keeps_timer else -(-made // len(heroes))
        closest[successes] = gap, Limits(successes, made - successes + 1, timer)
    reach = max(1, now.success_limit // 6)
    lengths = [
        [s for s in closest if abs(s - now.success_limit) <= reach],
        [s for s in closest if now.success_limit // 2 <= s < now.success_limit - reach],
        [s for s in closest if s > now.success_limit + reach],
    ]
    found = []
    for options in filter(None, lengths if any(lengths) else [list(closest)]):
        # A step away from the present length has to buy half a percentage point.
        length = min(options, key=lambda s: closest[s][0] + abs(s - now.success_limit) / 200)
        limits = closest[length][1]
        goal = situation.goal._replace(success_limit=limits[0], failure_limit=limits[1])
        found.append(Tuned(limits, odds_of(goal, tests[: limits.timer * len(heroes)])))
        yield 0.9
    return found
