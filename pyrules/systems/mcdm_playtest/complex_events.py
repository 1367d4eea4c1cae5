"""What can happen in a Complex Test."""

from dataclasses import dataclass
from typing import Literal

from pyrules.core.play import Event
from pyrules.systems.mcdm_playtest.heroes import Characteristic
from pyrules.systems.mcdm_playtest.rolls import Roll

Ending = Literal["total_success", "mixed_success", "total_failure"]


@dataclass(frozen=True)
class Tested(Event):
    """A hero's Test. `is_overruled` when the Director allowed what the rules would not."""

    TAG = "tested"
    hero: str
    roll: Roll
    characteristic: Characteristic | None = None
    skill: str = ""
    approach: str = ""
    is_overruled: bool = False


@dataclass(frozen=True)
class Assisted(Event):
    """A hero gives a boon to another's next Test."""

    TAG = "assisted"
    hero: str
    target: str
    is_overruled: bool = False


@dataclass(frozen=True)
class Passed(Event):
    """A hero lets the turn go."""

    TAG = "passed"
    hero: str


@dataclass(frozen=True)
class Granted(Event):
    """The Director adds a success or a failure. It takes nobody's turn."""

    TAG = "granted"
    is_success: bool


@dataclass(frozen=True)
class RoundEnded(Event):
    """The Director ends the round before everyone has acted."""

    TAG = "round_ended"


@dataclass(frozen=True)
class Declared(Event):
    """The Director ends the Complex Test with an outcome of their choice."""

    TAG = "declared"
    ending: Ending


@dataclass(frozen=True)
class Resized(Event):
    """The limits, kept or rescaled, after the head count changed."""

    TAG = "resized"
    heroes: int
    success_limit: int
    failure_limit: int
    timer: int
    is_rescaled: bool


EVENTS = (Tested, Assisted, Passed, Granted, RoundEnded, Declared, Resized)
