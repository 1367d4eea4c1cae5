"""The foes' side of a fight: creatures and squads, in the groups that act together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from pyrules.core.encounters import Line


@dataclass(frozen=True)
class Unit:
    """One creature, or a squad of `size` minions, of the encounter's line `foe`."""

    id: str
    foe: str
    name: str
    turn_group: str
    stamina: int
    """Each creature's. At 0 it is unknown, and damage is only counted."""
    size: int = 1
    is_squad: bool = False
    fallen: int = 0
    lost: int = 0
    temporary: int = 0
    captain: str = ""

    @property
    def standing(self) -> int:
        """How many of it still fight."""
        return self.size - self.fallen

    @property
    def full(self) -> int:
        """Its Stamina when unhurt."""
        return self.size * self.stamina

    @property
    def left(self) -> int:
        """Its Stamina now."""
        return self.full - self.lost

    @property
    def share(self) -> float | None:
        """What is left of it, from 0 to 1; `None` while there is no telling."""
        if self.stamina:
            return self.left / self.full
        return self.standing / self.size if self.is_squad or self.fallen else None

    @property
    def tally(self) -> str:
        """Its numbers and Stamina, in words."""
        counts_damage = not self.stamina and (self.lost or not self.is_squad)
        parts = [
            f"{self.standing} of {self.size} standing" if self.is_squad else "",
            f"{self.left}/{self.full} Stamina" if self.stamina else "",
            f"{self.lost} damage taken" if counts_damage else "",
            f"{self.temporary} temporary" if self.temporary else "",
        ]
        return ", ".join(filter(None, parts))

    def having_lost(self, lost: int) -> Self:
        """One creature falls for each whole Stamina lost."""
        if not self.stamina:
            return replace(self, lost=lost)
        lost = min(lost, self.full)
        return replace(self, lost=lost, fallen=lost // self.stamina)


@dataclass(frozen=True)
class TurnGroup:
    """Units that act together. They join once the round and the head count have been reached."""

    id: str
    name: str
    turns: int = 1
    from_round: int = 1
    from_heroes: int = 1

    def is_due(self, in_round: int, heroes: int) -> bool:
        """Whether it should be in the fight by now."""
        return self.from_round <= in_round and self.from_heroes <= heroes


@dataclass(frozen=True)
class Muster:
    """The foes' side, set out for a fight."""

    turn_groups: tuple[TurnGroup, ...] = ()
    units: tuple[Unit, ...] = ()


def units_of(
    foe: Line,
    key: str,
    sizes: Sequence[tuple[str, int]],
    stamina: int,
    earlier: Sequence[Unit] = (),
) -> list[Unit]:
    """A unit of each size, in the turn group named beside it, numbered on from `earlier` ones."""
    first, is_squad = sum(unit.foe == key for unit in earlier) + 1, foe.lot > 1
    is_numbered = first + len(sizes) > 2
    name = f"{foe.title} squad" if is_squad else foe.title
    return [
        Unit(f"{key}/{n}", key, f"{name} {n}" if is_numbered else name, at, stamina, size, is_squad)
        for n, (at, size) in enumerate(sizes, first)
    ]


def split(count: int, most: int) -> list[int]:
    """So many, in full lots and then the rest."""
    return [min(most, count - done) for done in range(0, count, most)]
