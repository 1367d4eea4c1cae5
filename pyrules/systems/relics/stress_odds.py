"""The odds of each total of Stress in an Event, over any number of rounds, in whole numbers.

The exact common denominator can run to a million digits. A short one, with every division rounded
down, gives a floor under each chance; what the floors lack of adding up to 1 bounds their error.
"""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil, inf, prod
from operator import mul
from typing import NamedTuple

from pyrules.core.jobs import Job, scaled
from pyrules.systems.relics.duels import Counts, Duel, Stage, convolved

_SPARE_BITS = 80


class Spread(NamedTuple):
    """At least so many chances in `whole` of each total, the last standing for that much or more.

    `least` and `most` bound what is possible at all; `most` may be infinite.
    """

    counts: Counts
    whole: int
    least: float
    most: float

    def between(self, low: int, high: float) -> tuple[Fraction, Fraction]:
        """A floor and a ceiling on the chance of a total from `low` to `high`.

        Only a certainty reaches 0 or 1.
        """
        if high < self.least or low > self.most:
            return Fraction(0), Fraction(0)
        if low <= self.least and high >= self.most:
            return Fraction(1), Fraction(1)
        inside = sum(count for total, count in enumerate(self.counts) if low <= total <= high)
        floor, ceiling = (
            Fraction(min(max(count, 1), self.whole - 1), self.whole)
            for count in (inside, inside + self.whole - sum(self.counts))
        )
        return floor, ceiling

    def quantile(self, share: Fraction) -> tuple[int, int]:
        """A floor and a ceiling on the lowest total that has this share of the chances up to it."""
        needed, below = ceil(share * self.whole), list(accumulate(self.counts))
        lacking = self.whole - below[-1]
        return bisect_left(below, needed - lacking), bisect_left(below, needed)


def spread_job(stages: Sequence[Stage], top: int, *, is_exact: bool = False) -> Job[Spread]:
    """Total Stress up to `top`. Every stage must be able to end."""
    rounds = []
    for stage in stages:
        rounds.append((yield from stage.round_stress()))
    duels = [stage.faced for stage in stages]
    if is_exact:
        whole = prod(_denominator(*each, top) for each in zip(duels, rounds, strict=True))
    else:
        whole = max((sum(duel.successes) for duel in duels), default=1) << _SPARE_BITS
    spread, share = Spread([whole] + [0] * top, whole, 0, 0), 1 / max(1, len(stages))
    for at, each in enumerate(zip(duels, rounds, strict=True)):
        spread = yield from scaled(_after_stage(*each, spread), at * share, share)
    return spread


def _denominator(duel: Duel, rounds: list[Counts], top: int) -> int:
    """A multiple of all that `_after_stage` divides by."""
    stay, throws = duel.successes[0], sum(duel.successes)
    return prod(
        (throws * sum(stress) - stay * stress[0]) ** (top if stay and stress[1:] else 1)
        * (throws - stay)
        * sum(stress) ** 2
        for stress in rounds
    )


def _plus(counts: Counts, stress: Counts) -> Counts:
    top, summed = len(counts) - 1, convolved(counts, stress)
    return [*summed[:top], sum(summed[top:])]


def _visits(counts: Counts, stress: Counts, stay: int, throws: int) -> Counts:
    """How often the Cohort rolls from this state at each total, for each of its throws.

    Rounds with no success repeat the state: a geometric series, solved term by term.
    """
    ways, later, visits = sum(stress), stress[1:], list[int]()
    leaving = throws * ways - stay * stress[0]
    for count in counts[:-1]:
        visits.append((count * ways + stay * sum(map(mul, reversed(visits), later))) // leaving)
    beyond = sum(
        count * sum(later[back:]) for back, count in enumerate(visits[: -len(stress) : -1])
    )
    return [*visits, (counts[-1] * ways + stay * beyond) // ((throws - stay) * ways)]


def _after_stage(duel: Duel, rounds: list[Counts], start: Spread) -> Job[Spread]:
    stay, throws = duel.successes[0], sum(duel.successes)
    arriving = {duel.left: start}
    nothing = Spread([0] * len(start.counts), start.whole, inf, 0)
    for left in range(duel.left, -1, -1):
        if left not in arriving:
            continue
        (counts, whole, least, most), stress = arriving.pop(left), rounds[left]
        if left < duel.left:
            ways = sum(stress)
            counts = [count // ways for count in _plus(counts, stress)]
            least += next(amount for amount, count in enumerate(stress) if count)
            most += len(stress) - 1
        if not left:
            break
        yield 1 - left / duel.left
        visits, most = _visits(counts, stress, stay, throws), inf if stay and stress[1:] else most
        yield 1 - left / duel.left
        for to, ways in duel.moves(left):
            old = arriving.get(to, nothing)
            summed = [was + ways * more for was, more in zip(old.counts, visits, strict=True)]
            arriving[to] = Spread(summed, whole, min(old.least, least), max(old.most, most))
        yield 1 - left / duel.left
    return Spread(counts, whole, least, most)
