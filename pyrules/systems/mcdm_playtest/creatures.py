"""Creatures, and what they cost."""

from dataclasses import dataclass, field, fields
from fractions import Fraction
from typing import Annotated, Literal

from pyrules.core.bestiary import Beast
from pyrules.core.encounters import COUNT
from pyrules.core.fields import Guard, Whole, read_fraction
from pyrules.core.starter_set import STARTERS

Rank = Literal["minion", "standard", "leader", "solo"]
WEIGHTS: dict[Rank, Fraction] = {
    "minion": Fraction(1, 5),
    "standard": Fraction(1),
    "leader": Fraction(2),
    "solo": Fraction(5),
}
"""A rank's cost per level, which is also how many foes it counts as."""

HIGHEST_LEVEL = 100


class CreatureLevel(Guard):
    """A whole level, or a fraction below 1."""

    def read(self, value: object) -> int | Fraction:
        """Accept `3`, `"1/2"`, `"0,5"` and the like."""
        level = value if type(value) is int else read_fraction(value)
        if level is None or not 0 < level <= HIGHEST_LEVEL or (level > 1 and level % 1):
            wanted = f"a whole number from 1 to {HIGHEST_LEVEL}, or a fraction such as 1/2"
            raise self.refuse(wanted, value)
        return level if level < 1 else int(level)


Level = Annotated[int | Fraction, CreatureLevel("Level")]


@dataclass(frozen=True)
class Creature(Beast):
    """A creature of a rank and a level. The playtest gives no Stamina, so 0 leaves it unknown."""

    rank: Rank = "standard"
    level: Level = 1
    stamina: Annotated[int, Whole("Stamina", 0, 9999)] = field(default=0, kw_only=True)

    @property
    def cost(self) -> Fraction:
        """The points that one costs, exactly."""
        return WEIGHTS[self.rank] * self.level

    @property
    def title(self) -> str:
        """Its name, or its rank when it has none."""
        return self.name or ("Standard foe" if self.rank == "standard" else self.rank.capitalize())

    @property
    def lot(self) -> int:
        """Minions come five at a time."""
        return 5 if self.rank == "minion" else 1

    @property
    def is_star(self) -> bool:
        """Whether it is a leader or a solo."""
        return self.rank in ("leader", "solo")

    def times(self, count: int) -> "Foe":
        """So many of it, as a line of an encounter."""
        return Foe(**{f.name: getattr(self, f.name) for f in fields(Creature)}, count=count)


@dataclass(frozen=True)
class Foe(Creature):
    """One line of an encounter: `count` of a creature."""

    count: Annotated[int, COUNT] = 1
    id: str = ""


def starters() -> list[Creature]:
    """The starter set, with this game's figures."""
    return [
        Creature(each.stature, each.level, name=each.name, family=each.family, note=each.note)
        for each in STARTERS
    ]
