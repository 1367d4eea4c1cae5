"""The exact forecast of an Event: how many rounds it takes, and how much Stress it costs.

The whole Cohort faces the first open Challenge in the list until it is resolved, so an Event is a
row of stages.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from pyrules.core.jobs import Job, finish
from pyrules.systems.relics.challenges import Challenge, Event
from pyrules.systems.relics.duels import Duel, Stage, duels_for, open_among
from pyrules.systems.relics.members import Cohort, HouseRules
from pyrules.systems.relics.modifiers import Pool
from pyrules.systems.relics.pools import matchup
from pyrules.systems.relics.stress_odds import spread_job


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
        spread = finish(spread_job(self.stages, limit + 1, is_exact=True))
        return Fraction(spread.counts[-1], spread.whole)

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


def forecast(
    event: Event | Challenge, side: Cohort | Pool, rules: HouseRules | None = None
) -> Forecast:
    """The odds for a Cohort, or for a pool that stands for one. `rules` default to the Cohort's.

    Nobody Stresses Out, and no Destiny or Doom is spent. Raises `TooHeavyError` past the limits.
    """
    challenges = (event if isinstance(event, Event) else Event((event,))).challenges
    rules = rules or (HouseRules() if isinstance(side, Pool) else side.rules)
    return Forecast(finish(duels_for([matchup(each, side) for each in challenges], rules)))
