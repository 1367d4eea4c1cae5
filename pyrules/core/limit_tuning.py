"""Finding limits that give a wanted chance of total success when everyone tests."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pyrules.core.jobs import Job
from pyrules.core.plan_search import everyone_tests
from pyrules.core.turn_plans import Odds, Situation, chances, odds_of
from pyrules.core.wording import counted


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


def tune(
    situation: Situation, heroes: Sequence[str], now: Limits, most: Limits, wanted: float
) -> Job[list[Tuned]]:
    """The closest limits of about the present length, then a shorter and a longer test.

    `situation` is the test before its first turn, and `most` the largest limits allowed.
    """
    longest = min(most.success_limit, now.success_limit * 3 // 2 + 3)
    rounds = min(most.timer, -(-(longest + most.failure_limit) // len(heroes)))
    situation = replace(situation, rounds=[heroes] * rounds)
    tests = chances(situation, everyone_tests(situation))
    # at_least[n][s]: s or more successes among the first n tests.
    at_least = [[1.0]]
    for p in map(float, tests):
        row = at_least[-1]
        at_least.append(
            [1.0] + [a * p + b * (1 - p) for a, b in zip(row, [*row[1:], 0], strict=True)]
        )
        yield len(at_least) / len(tests) / 2
    closest: dict[int, tuple[float, Limits]] = {}
    for successes in range(1, min(longest, len(tests)) + 1):
        counts = range(successes, min(successes + most.failure_limit - 1, len(tests)) + 1)
        gap, made = min((round(abs(at_least[n][successes] - wanted), 6), n) for n in counts)
        closest[successes] = gap, Limits(successes, made - successes + 1, -(-made // len(heroes)))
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
