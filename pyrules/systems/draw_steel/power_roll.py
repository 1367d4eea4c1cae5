"""The power roll: 2d10 and a bonus, with edges and banes, read as one of three tiers."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from pyrules.core.fields import Checked, Whole
from pyrules.core.wording import signed

DICE = (10, 10)
NATURALS = range(2, 21)
CRITICAL = 19
"""A natural roll of this or more is tier 3, whatever the modifiers."""
TIER_FLOORS = (12, 17)
TIER_NAMES = ("11 or less", "12 to 16", "17 or more")
DOUBLE = 2
EDGE_BONUS = 2
BONUS = Whole("Bonus", -20, 30)
EDGES = Whole("Edges", 0, 99)
BANES = Whole("Banes", 0, 99)


def ways_to_roll(natural: int) -> int:
    """In how many of their 100 ways the two dice make this sum."""
    return 10 - abs(natural - 11)


@dataclass(frozen=True)
class PowerRoll(Checked):
    """A roll about to be made. Edges and banes are counted before their cap."""

    bonus: Annotated[int, BONUS] = 0
    edges: Annotated[int, EDGES] = 0
    banes: Annotated[int, BANES] = 0

    @property
    def net(self) -> int:
        """From -2, a double bane, to 2, a double edge."""
        return min(self.edges, DOUBLE) - min(self.banes, DOUBLE)

    @property
    def modifier(self) -> int:
        """What is added to the dice: the bonus, and a single edge or bane."""
        return self.bonus + (EDGE_BONUS * self.net if abs(self.net) == 1 else 0)

    @property
    def formula(self) -> str:
        """`2d10 +4, edge included`. The number holds all that is added."""
        notes = {-2: "double bane", -1: "bane included", 1: "edge included", 2: "double edge"}
        return f"2d10 {signed(self.modifier)}" + (f", {notes[self.net]}" if self.net else "")

    def tier_of_total(self, total: int) -> int:
        """The tier of a total that is not a natural 19 or 20. A double moves it a step."""
        tier = 1 + sum(total >= floor for floor in TIER_FLOORS)
        return min(3, max(1, tier + int(self.net / DOUBLE)))

    def tier(self, natural: int) -> int:
        """The tier when the two dice add up to `natural`."""
        return 3 if natural >= CRITICAL else self.tier_of_total(natural + self.modifier)


def tier_chances(roll: PowerRoll) -> tuple[Fraction, ...]:
    """The exact chances of tiers 1, 2 and 3."""
    return tuple(
        Fraction(sum(ways_to_roll(n) for n in NATURALS if roll.tier(n) == tier), 100)
        for tier in (1, 2, 3)
    )
