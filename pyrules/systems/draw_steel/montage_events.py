"""What can happen in a montage, beside what can in any test of many turns."""

from dataclasses import dataclass

from pyrules.core.play import Event
from pyrules.systems.draw_steel.rolls import Attempt
from pyrules.systems.draw_steel.stakes import RollEvent, TestEvent


@dataclass(frozen=True)
class Tested(TestEvent):
    """A hero's test. `is_overruled` when the Director allowed what the rules would not."""

    TAG = "tested"
    obstacle: str = ""
    skill: str = ""
    is_overruled: bool = False
    helps: tuple[int, ...] | None = None
    """The tiers of the assists that it was rolled with, where they are known."""
    unhelped: Attempt | None = None
    """The test without them, where it had any."""


@dataclass(frozen=True)
class Assisted(RollEvent):
    """A hero's roll to help another's next test. It is not tallied."""

    TAG = "assisted"
    target: str
    skill: str = ""
    is_overruled: bool = False


@dataclass(frozen=True)
class Revealed(Event):
    """A twist comes into play."""

    TAG = "revealed"
    twist: str
