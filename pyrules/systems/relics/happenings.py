"""The events in a run's log. (An `Event` in this game is a scene, so these are *happenings*.)"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pyrules.core.fields import Checked, Whole
from pyrules.core.ledger import Effect
from pyrules.core.play import Event as Happening
from pyrules.systems.relics.challenges import RATING
from pyrules.systems.relics.rolls import Roll

Purpose = Literal["face", "act", "test", "recover", "trait"]
RESOLVED = Whole("Resolved dice", 0, RATING.high)
_STRESS = Whole("An amount of Stress", 0, 99_999)
_COST = Whole("A cost in Destiny", 0, 9999)


@dataclass(frozen=True)
class Rolled(Checked, Happening):
    """Dice are on the table. `subject` is a Challenge's id or a trait's key; `cost` is Destiny."""

    TAG = "rolled"
    purpose: Purpose
    subject: str
    title: str
    roll: Roll
    team: tuple[str, ...] = ()
    cost: Annotated[int, _COST] = 0
    dice: int = 0
    """The pool before Add Dice: for a Challenge, its unresolved dice."""
    target: int | None = None
    """The successes that pass a trait's Test."""
    earned: tuple[str, ...] = ()
    """The traits that it uses up, whose Tests were passed earlier."""
    has_recovery: bool = False
    """Whether the Cohort recovers after this Test, if it causes Stress."""

    @property
    def is_passed(self) -> bool:
        """Whether it is a trait's Test that met its target."""
        return self.target is not None and self.roll.successes >= self.target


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
class SpentDestiny(Checked, Happening):
    """The Cohort pays for a trait that has no part in a roll."""

    TAG = "spent_destiny"
    title: str
    cost: Annotated[int, _COST]


@dataclass(frozen=True)
class SpentDoom(Happening):
    """The GM adds 1 Stress with a Challenge's Doom trait."""

    TAG = "spent_doom"
    challenge: str


@dataclass(frozen=True)
class Shared(Checked, Happening):
    """Members take Stress, or shed it in recovery. The `waived` part goes to nobody."""

    TAG = "shared"
    amounts: Mapping[str, int]
    waived: Annotated[int, _STRESS] = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        for amount in self.amounts.values():
            _STRESS.read(amount)


@dataclass(frozen=True)
class Recovered(Checked, Happening):
    """The Cohort has this much Stress to shed, without a Test."""

    TAG = "recovered"
    amount: Annotated[int, _STRESS]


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
class Overruled(Checked, Happening):
    """The GM sets how many of a Challenge's dice are resolved."""

    TAG = "overruled"
    challenge: str
    resolved: Annotated[int, RESOLVED]


@dataclass(frozen=True)
class Withdrew(Happening):
    """The scene ends with Challenges unresolved."""

    TAG = "withdrew"


ALL = (
    Rolled,
    Placed,
    Settled,
    Passed,
    SpentDestiny,
    SpentDoom,
    Shared,
    Recovered,
    Adjusted,
    CaughtUp,
    Overruled,
    Withdrew,
)
