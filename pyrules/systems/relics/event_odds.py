"""The exact forecast of an Event: how many rounds it takes, and how much Stress it costs.

The whole Cohort faces the first open Challenge in the list until it is resolved, so an Event is a
row of *stages*. Within one, the only state is how many dice that Challenge has left.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import inf
from operator import mul, truediv
from typing import Any, NamedTuple, TypeVar

from pyrules.core.jobs import Job, finish
from pyrules.systems.relics.challenges import Challenge, Event
from pyrules.systems.relics.members import Cohort, HouseRules
from pyrules.systems.relics.modifiers import Pool
from pyrules.systems.relics.pools import Matchup, challenge_pool, cohort_muster, matchup
from pyrules.systems.relics.roll_odds import require_light, success_ways, work
from pyrules.systems.relics.tests import Test

T = TypeVar("T")
Counts = list[int]
"""How many equally likely throws give 0, 1, 2 and so on."""


def scaled(job: Job[T], start: float, share: float) -> Job[T]:
    """A job whose progress is one share of a longer job's."""
    while True:
        try:
            yield start + share * next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result


def _convolved(one: Sequence[Any], other: Sequence[Any]) -> list[Any]:
    """The distribution of a sum."""
    backwards, size = other[::-1], len(other)
    padded = [0] * (size - 1) + list(one)
    return [sum(map(mul, padded[at : at + size], backwards)) for at in range(len(padded))]


def _mean(counts: Counts, power: int = 1) -> Fraction:
    return Fraction(sum(value**power * count for value, count in enumerate(counts)), sum(counts))


@dataclass(frozen=True)
class Duel:
    """One Challenge's odds: the successes against it, and its Stress by the dice it has left."""

    challenge: Challenge
    successes: Counts
    stress: list[Counts]

    @property
    def left(self) -> int:
        """Its unresolved dice at the start."""
        return len(self.stress) - 1

    @property
    def can_end(self) -> bool:
        """Whether the Cohort can ever score a success against it."""
        return len(self.successes) > 1

    def moves(self, left: int) -> list[tuple[int, int]]:
        """Each lower number of dice that a roll can leave, and the throws that do."""
        ways = [*self.successes[1:left], sum(self.successes[left:])]
        return [(max(0, left - by), count) for by, count in enumerate(ways, 1) if count]

    def _expected(self, each_round: Sequence[Fraction]) -> Fraction:
        """The mean total of what a round costs, by the dice that it leaves."""
        stay, moving, ahead = self.successes[0], sum(self.successes[1:]), [each_round[0]]
        for left in range(1, self.left + 1):
            onward = sum(count * ahead[to] for to, count in self.moves(left))
            ahead.append((onward + stay * each_round[left]) / moving + each_round[left])
        return ahead[-1] - each_round[-1]

    @cached_property
    def mean_rounds(self) -> Fraction:
        """How long it takes once it is faced."""
        return self._expected([Fraction(1)] * len(self.stress))

    @cached_property
    def mean_stress(self) -> Fraction:
        """The Stress that it causes while it is faced."""
        return self._expected([_mean(counts) for counts in self.stress])

    @cached_property
    def idle_stress(self) -> Fraction:
        """Its mean Stress in a round that it is left alone."""
        return _mean(self.stress[-1])


def duels_for(matchups: Sequence[Matchup], rules: HouseRules) -> Job[list[Duel]]:
    """Work out every roll that can come up. If one is too heavy, that is said before any work."""
    rolls = []
    for each in matchups:
        lefts = range(1, each.left + 1)
        acts = [challenge_pool(each.challenge, left, rules, each.against) for left in lefts]
        rolls.append([each.pool, *acts])
        for pool in rolls[-1]:
            require_light(pool)
        yield 0
    whole, done, duels = sum(work(pool) + 1 for pools in rolls for pool in pools), 0.0, []
    for each, pools in zip(matchups, rolls, strict=True):
        tallies = []
        for pool in pools:
            share = (work(pool) + 1) / whole
            ways = yield from scaled(success_ways(pool, rules.is_plain), done, share)
            tallies.append(_from_zero(ways))
            done += share
        duels.append(Duel(each.challenge, tallies[0], [[1], *tallies[1:]]))
        yield done
    return duels


def _from_zero(ways: Mapping[int, int]) -> Counts:
    nothing = sum(count for total, count in ways.items() if total <= 0)
    return [nothing, *(ways.get(total, 0) for total in range(1, max(ways) + 1))]


def open_among(duels: Sequence[Duel]) -> list[Duel]:
    """Those of these unresolved Challenges that wait for none of the others."""
    unresolved = {each.challenge.id for each in duels}
    return [each for each in duels if each.challenge.after not in unresolved]


class Stage(NamedTuple):
    """The Challenge being faced, and the others that act meanwhile."""

    faced: Duel
    idle: list[Duel]

    @property
    def mean_stress(self) -> Fraction:
        """The mean Stress from all of them, until the one faced is resolved."""
        idle = sum(each.idle_stress for each in self.idle)
        return self.faced.mean_stress + self.faced.mean_rounds * idle

    def round_stress(self) -> Job[list[Counts]]:
        """A whole round's Stress, by the dice that the faced Challenge has left."""
        others, rounds = [1], []
        for each in self.idle:
            others = _convolved(others, each.stress[-1])
            yield 0
        for counts in self.faced.stress:
            rounds.append(_convolved(others, counts))
            yield 0
        return rounds

    def variance(self) -> Job[Fraction]:
        """The variance of this stage's Stress."""
        duel, rounds = self.faced, (yield from self.round_stress())
        own = [(_mean(counts), _mean(counts, 2)) for counts in rounds]
        stay, moving = duel.successes[0], sum(duel.successes[1:])
        # The mean and the mean square of the Stress from the round that leaves so many dice.
        ahead, mean, square = own[:1], Fraction(), Fraction()
        for left, (first, second) in enumerate(own[1:], 1):
            onward = [sum(n * ahead[to][power] for to, n in duel.moves(left)) for power in (0, 1)]
            mean = (onward[0] + stay * first) / moving
            square = (onward[1] + stay * (second + 2 * first * mean)) / moving
            ahead.append((first + mean, second + 2 * first * mean + square))
            yield left / duel.left
        return square - mean**2


class Spread(NamedTuple):
    """The chance of each total of Stress, the last standing for that much or more.

    `least` and `most` bound what is possible at all; `most` may be infinite.
    """

    chances: list[Any]
    least: float
    most: float


@dataclass(frozen=True)
class Forecast:
    """An Event's exact odds. Means are `None` when it can never end."""

    duels: Sequence[Duel]

    @cached_property
    def stages(self) -> list[Stage]:
        """The Challenges in the order that they are faced."""
        stages, unresolved = [], list(self.duels)
        while unresolved:
            faced, *idle = open_among(unresolved)
            stages.append(Stage(faced, idle))
            unresolved.remove(faced)
        return stages

    @property
    def endless(self) -> list[Challenge]:
        """The Challenges that can never be resolved."""
        return [each.challenge for each in self.duels if not each.can_end]

    @cached_property
    def mean_rounds(self) -> Fraction | None:
        """The mean number of rounds."""
        return None if self.endless else sum((d.mean_rounds for d in self.duels), Fraction())

    @cached_property
    def mean_stress(self) -> Fraction | None:
        """The mean total Stress."""
        return None if self.endless else sum((s.mean_stress for s in self.stages), Fraction())

    def resolved_by_round(self, rounds: int) -> list[Fraction]:
        """The chance that it is over by the end of each round from the first."""
        return finish(self.rounds_job(rounds))

    def stress_over(self, limit: int) -> Fraction | None:
        """The chance that the total Stress is more than `limit`."""
        if self.endless:
            return None
        return Fraction(finish(self.spread_job(limit + 1, Fraction)).chances[-1])

    @property
    def stress_variance(self) -> Fraction | None:
        """The variance of the total Stress."""
        return None if self.endless else finish(self.variance_job())

    def variance_job(self) -> Job[Fraction]:
        """`stress_variance`, as a job. The stages are independent, so theirs add up."""
        variance = Fraction()
        for stage in self.stages:
            variance += yield from stage.variance()
        return variance

    def rounds_job(self, rounds: int) -> Job[list[Fraction]]:
        """`resolved_by_round`, as a job."""
        faced = [stage.faced for stage in self.stages]
        throws = max((sum(each.successes) for each in faced), default=1)
        starts = [*((at, each.left) for at, each in enumerate(faced)), (len(faced), 0)]
        ways, chances = {starts[0]: 1}, []
        for number in range(1, rounds + 1):
            before, ways = ways, defaultdict(int)
            ways[starts[-1]] = before.pop(starts[-1], 0) * throws
            for (at, left), count in before.items():
                duel = faced[at]
                weight = count * (throws // sum(duel.successes))
                for to, more in [(left, duel.successes[0]), *duel.moves(left)]:
                    ways[(at, to) if to else starts[at + 1]] += weight * more
            chances.append(Fraction(ways[starts[-1]], throws**number))
            yield number / rounds
        return chances

    def spread_job(self, top: int, ratio: Callable[[int, int], Any] = truediv) -> Job[Spread]:
        """Total Stress up to `top`, over any number of rounds. The Event must be able to end.

        With `Fraction` as the `ratio` it is exact, and its denominators run to thousands of digits.
        """
        spread = Spread([1] + [0] * top, 0, 0)
        for at, stage in enumerate(self.stages):
            share = 1 / len(self.stages)
            spread = yield from scaled(_after_stage(stage, spread, ratio), at * share, share)
        return spread


def _plus(chances: list[Any], stress: list[Any]) -> list[Any]:
    top, summed = len(chances) - 1, _convolved(chances, stress)
    return [*summed[:top], sum(summed[top:])]


def _after_stage(stage: Stage, start: Spread, ratio: Callable[[int, int], Any]) -> Job[Spread]:
    duel, rounds = stage.faced, (yield from stage.round_stress())
    throws, top = sum(duel.successes), len(start.chances) - 1
    stay, moving = ratio(duel.successes[0], throws), ratio(throws - duel.successes[0], throws)
    arriving: dict[int, Spread] = {duel.left: start}
    for left in range(duel.left, -1, -1):
        if left not in arriving:
            continue
        (chances, least, most), counts = arriving.pop(left), rounds[left]
        whole = sum(counts)
        stress = [ratio(count, whole) for count in counts]
        if left < duel.left:
            chances = _plus(chances, stress)
            least += next(amount for amount, count in enumerate(counts) if count)
            most += len(counts) - 1
        if not left:
            break
        yield 1 - left / duel.left
        if duel.successes[0]:
            # Rounds with no success repeat this state: a geometric series, solved term by term.
            visits: list[Any] = []
            leaving = moving + stay * sum(stress[1:])
            for chance in chances[:top]:
                again = sum(map(mul, reversed(visits), stress[1:]))
                visits.append((chance + stay * again) / leaving)
            yield 1 - left / duel.left
            chances = [*visits, (chances[top] + stay * _plus([*visits, 0], stress)[top]) / moving]
            most = inf if len(counts) > 1 else most
        for to, count in duel.moves(left):
            share, old = ratio(count, throws), arriving.get(to, Spread([0] * (top + 1), inf, 0))
            summed = [was + share * more for was, more in zip(old.chances, chances, strict=True)]
            arriving[to] = Spread(summed, min(old.least, least), max(old.most, most))
        yield 1 - left / duel.left
    return Spread(chances, least, most)


def forecast(
    event: Event | Challenge, side: Cohort | Pool, rules: HouseRules | None = None
) -> Forecast:
    """The odds for a Cohort, or for a pool that stands for one. `rules` default to the Cohort's.

    Nobody Stresses Out, and no Destiny or Doom is spent. Raises `TooHeavyError` past the limits.
    """
    challenges = (event if isinstance(event, Event) else Event((event,))).challenges
    rules = rules or (HouseRules() if isinstance(side, Pool) else side.rules)
    return Forecast(finish(duels_for([matchup(each, side) for each in challenges], rules)))


def chances_of_test(test: Test, pool: Pool, rules: HouseRules) -> Job[list[Fraction]]:
    """The chance of each number of successes, from 0 to the Rating."""
    ways, counts = (yield from success_ways(pool, rules.is_plain)), [0] * (test.rating + 1)
    for total, count in ways.items():
        counts[test.counted(total)] += count
    return [Fraction(count, 6**pool.rolled) for count in counts]


def odds_of_test(test: Test, group: Cohort) -> list[Fraction]:
    """`chances_of_test` for this Cohort's usual pool."""
    return finish(chances_of_test(test, cohort_muster(group, test).pool, group.rules))
