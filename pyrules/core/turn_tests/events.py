"""What can happen in any test of many turns. A game adds its tests and assists."""

from dataclasses import dataclass
from typing import Annotated

from pyrules.core.fields import Checked, Whole
from pyrules.core.play import Event
from pyrules.core.turn_tests.setup import Ending

GRANTED = Whole("Successes", 1, 9)


@dataclass(frozen=True)
class Passed(Event):
    """A hero lets the turn go."""

    TAG = "passed"
    hero: str


@dataclass(frozen=True)
class Granted(Checked, Event):
    """The Director adds successes or failures. It takes the turn of `hero`, if there is one."""

    TAG = "granted"
    is_success: bool
    count: Annotated[int, GRANTED] = 1
    hero: str = ""


@dataclass(frozen=True)
class RoundEnded(Event):
    """The Director ends the round before everyone has acted."""

    TAG = "round_ended"


@dataclass(frozen=True)
class Declared(Event):
    """The Director ends it all with an outcome of their choice."""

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


EVENTS = (Passed, Granted, RoundEnded, Declared, Resized)
