"""The events in a run's log. (An `Event` in this game is a scene, so these are *happenings*.)"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pyrules.core.ledger import Effect
from pyrules.core.play import Event as Happening
from pyrules.systems.relics.rolls import Roll

Purpose = Literal["face", "act", "test", "recover", "trait"]


@dataclass(frozen=True)
class Rolled(Happening):
    """Dice are on the table. `subject` is a Challenge's id or a trait's key; `cost` is Destiny."""

    TAG = "rolled"
    purpose: Purpose
    subject: str
    title: str
    roll: Roll
    team: tuple[str, ...] = ()
    cost: int = 0
    dice: int = 0
    """The pool before Add Dice: for a Challenge, its unresolved dice."""


@dataclass(frozen=True)
class Placed(Happening):
    """The table placed the modifiers another way."""

    TAG = "placed"
    roll: Roll
    is_best: bool = False


@dataclass(frozen=True)
class Settled(Happening):
    """The dice on the table take effect."""

    TAG = "settled"


@dataclass(frozen=True)
class Passed(Happening):
    """The Cohort's turn ends, though some PCs have not rolled."""

    TAG = "passed"


@dataclass(frozen=True)
class SpentDoom(Happening):
    """The GM adds 1 Stress with a Challenge's Doom trait."""

    TAG = "spent_doom"
    challenge: str


@dataclass(frozen=True)
class Shared(Happening):
    """Members take Stress, or shed it in recovery. The `waived` part goes to nobody."""

    TAG = "shared"
    amounts: Mapping[str, int]
    waived: int = 0


@dataclass(frozen=True)
class Recovered(Happening):
    """The Cohort has this much Stress to shed, without a Test."""

    TAG = "recovered"
    amount: int


@dataclass(frozen=True)
class Adjusted(Happening):
    """The GM changes Stress, Agony, a mark or a pool by hand."""

    TAG = "adjusted"
    effect: Effect


@dataclass(frozen=True)
class CaughtUp(Happening):
    """The run takes in what changed outside it, which the ledger already holds."""

    TAG = "caught_up"
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Overruled(Happening):
    """The GM sets how many of a Challenge's dice are resolved."""

    TAG = "overruled"
    challenge: str
    resolved: int


@dataclass(frozen=True)
class Withdrew(Happening):
    """The scene ends with Challenges unresolved."""

    TAG = "withdrew"


HAPPENINGS = (
    Rolled,
    Placed,
    Settled,
    Passed,
    SpentDoom,
    Shared,
    Recovered,
    Adjusted,
    CaughtUp,
    Overruled,
    Withdrew,
)
