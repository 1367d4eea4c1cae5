"""Who is in a fight, and what can happen to them in any game."""

from dataclasses import dataclass
from typing import Literal

from pyrules.core.play import Event

Result = Literal["won", "avoided", "lost"]
Change = Literal["damage", "healing", "temporary", "defeat", "return", "captain"]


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


@dataclass(frozen=True)
class TurnGroup:
    """Units that act together. They join once the round and the head count have been reached."""

    id: str
    name: str
    turns: int = 1
    from_round: int = 1
    from_heroes: int = 1


@dataclass(frozen=True)
class Muster:
    """The foes' side, set out for a fight."""

    turn_groups: tuple[TurnGroup, ...] = ()
    units: tuple[Unit, ...] = ()


@dataclass(frozen=True)
class Acted(Event):
    """A hero or a group of foes took a turn, or was given back their turns."""

    TAG = "acted"
    who: str
    is_taken: bool = True


@dataclass(frozen=True)
class RoundBegan(Event):
    """The next round, and the groups that join in it."""

    TAG = "round"
    arrivals: tuple[str, ...] = ()


@dataclass(frozen=True)
class Arrived(Event):
    """A waiting group was brought in."""

    TAG = "arrived"
    who: str


@dataclass(frozen=True)
class Changed(Event):
    """Something befell the first of `units`. Each is as it was afterwards."""

    TAG = "changed"
    change: Change
    amount: int
    units: tuple[Unit, ...]


@dataclass(frozen=True)
class Marked(Event):
    """A hero or a unit gained or lost a condition."""

    TAG = "marked"
    who: str
    condition: str
    is_on: bool


@dataclass(frozen=True)
class Fell(Event):
    """A hero or an ally died, or turned out not to have."""

    TAG = "fell"
    who: str
    is_dead: bool


@dataclass(frozen=True)
class Ended(Event):
    """The fight is over, and was worth so many Victories to the party then present."""

    TAG = "ended"
    result: Result
    victories: int
