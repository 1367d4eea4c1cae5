"""The odds of one Challenge, and of the *stage* of an Event in which the Cohort faces it.

Within a stage, the only state is how many dice that Challenge has left.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice
from operator import mul
from typing import NamedTuple

from pyrules.core.jobs import Job
from pyrules.systems.relics.challenges import Challenge
from pyrules.systems.relics.members import HouseRules
from pyrules.systems.relics.pools import Matchup, challenge_pool
from pyrules.systems.relics.roll_odds import ways_of_each

Counts = list[int]
"""How many equally likely throws give 0, 1, 2 and so on."""


def convolved(one: Sequence[int], other: Sequence[int]) -> list[int]:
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
        rolls += [each.pool, *acts]
        yield 0
    tallies = map(_from_zero, (yield from ways_of_each(rolls, rules.is_plain)))
    return [
        Duel(each.challenge, next(tallies), [[1], *islice(tallies, each.left)]) for each in matchups
    ]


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
            others = convolved(others, each.stress[-1])
            yield 0
        for counts in self.faced.stress:
            rounds.append(convolved(others, counts))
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
