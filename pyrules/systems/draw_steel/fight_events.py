"""What can happen in a fight, beside what can in any game's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from pyrules.core.fight_events import RoundBegan
from pyrules.core.musters import Muster
from pyrules.core.play import Event

Side = Literal["heroes", "foes"]
_PLAYERS_CHOOSE = 6


@dataclass(frozen=True)
class Tossed(Event):
    """The d10 that says who chooses the side to start."""

    TAG = "tossed"
    die: int

    @property
    def text(self) -> str:
        """The die, and what it means."""
        who = "the players choose" if self.die >= _PLAYERS_CHOOSE else "the Director chooses"
        return f"The d10 shows {self.die}: {who} who starts."


@dataclass(frozen=True)
class Began(Event):
    """The first round, with the foes as they were set out, and where its Malice came from."""

    TAG = "began"
    first: Side
    muster: Muster
    waiting: tuple[str, ...]
    victories: int
    owed: int
    heroes: int
    banes: Mapping[str, int] = field(default_factory=dict)
    """Those that each hero carries into the fight."""

    @property
    def malice(self) -> int:
        """The Malice of round 1."""
        return self.victories + self.owed + self.heroes + 1

    @property
    def working(self) -> str:
        """Where that came from."""
        held = f"{self.victories} for Victories + {self.owed} owed"
        return f"{held} + {self.heroes} for heroes + 1 for the round"


@dataclass(frozen=True)
class MaliceChanged(Event):
    """Malice was gained or, below 0, spent."""

    TAG = "malice"
    amount: int


@dataclass(frozen=True)
class RoundTurned(RoundBegan):
    """The next round, and the Malice that it brought."""

    TAG = "round_turned"
    malice: int = 0


@dataclass(frozen=True)
class Used(Event):
    """A unit paid for one of its features, or used a villain action."""

    TAG = "used"
    unit: str
    feature: int
    name: str
    malice: int
    is_villain: bool


@dataclass(frozen=True)
class AbilityRolled(Event):
    """A unit made the power roll of a paragraph of one of its features."""

    TAG = "ability_rolled"
    unit: str
    feature: int
    part: int
    dice: tuple[int, ...]
    tier: int
    working: str
    result: str
