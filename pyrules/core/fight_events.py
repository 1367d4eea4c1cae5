"""What can happen in a fight, in any game."""

from dataclasses import dataclass
from typing import Literal

from pyrules.core.musters import Unit
from pyrules.core.play import Event

Result = Literal["won", "avoided", "lost"]
Change = Literal["damage", "healing", "temporary", "defeat", "return", "captain"]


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
    """The fight is over, and was worth so many Victories to those who fought it."""

    TAG = "ended"
    result: Result
    victories: int
