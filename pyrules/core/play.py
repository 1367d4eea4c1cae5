"""The state of a scene in play, and the events that every game has."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from pyrules.core.dice import Called, Luck, RollPrompt
from pyrules.core.errors import IllegalMoveError
from pyrules.core.group import Group, Member
from pyrules.core.ledger import Effect


class Event:
    """Something that happened, with its outcome as it was judged then.

    Subclasses are frozen dataclasses. Stored runs name them by `TAG`, so a tag never changes.
    """

    TAG: ClassVar[str]


class Setup:
    """The base of whatever is prepared for a scene. Subclasses are frozen dataclasses."""


@dataclass(frozen=True)
class Joined(Event):
    """A member came to the table, holding these resources."""

    TAG = "joined"
    member: Member
    holdings: Mapping[str, int]


@dataclass(frozen=True)
class Left(Event):
    """A member left the table."""

    TAG = "left"
    member: str


@dataclass(frozen=True)
class Amended(Event):
    """The GM changed the set-up in mid-run."""

    TAG = "amended"
    setup: Setup


@dataclass(frozen=True)
class Finished(Event):
    """The GM closed the run. `outcome` is `None` when it was stopped early."""

    TAG = "finished"
    outcome: str | None = None
    awards: tuple[Effect, ...] = ()


SHARED_EVENTS: tuple[type[Event], ...] = (Joined, Left, Amended, Finished)

S = TypeVar("S", bound=Setup)
G = TypeVar("G", bound=Group[Any, Any])


@dataclass(frozen=True)
class Play(ABC, Generic[S, G]):
    """A scene at one moment.

    A *move* is a method that judges what the table did and returns an `Event`; `after` then
    applies it without judging again, so that a later version never rewrites a game.
    """

    EVENTS: ClassVar[tuple[type[Event], ...]]
    ROLLS_STAND_ALONE: ClassVar[bool] = False
    """Whether a roll can outlast an earlier one that a correction sets aside."""
    setup: S
    group: G

    @classmethod
    def start(cls, setup: S, group: G) -> Self:
        """The state before anything has happened."""
        group.require_heroes()
        return cls(setup, group)

    @property
    @abstractmethod
    def outcome(self) -> str | None:
        """How it ended, in words for the GM; `None` while it goes on."""

    @property
    @abstractmethod
    def status(self) -> str:
        """A few words on where it stands."""

    @abstractmethod
    def after(self, event: Event) -> Self:
        """The state after one of `EVENTS`."""

    @abstractmethod
    def check(self, event: Event) -> None:
        """Raise `IllegalMoveError` unless this one of `EVENTS` can happen now."""

    @abstractmethod
    def describe(self, event: Event) -> str:
        """The log's line for one of `EVENTS` that is about to happen."""

    def regrouped(self, group: G) -> Self:
        """The state once somebody has joined or left."""
        return replace(self, group=group)

    def informed(self, party_now: G) -> Self:
        """The state for views, odds and moves, knowing what other runs have changed meanwhile.

        It is never stored, so an event must hold whatever it takes from this.
        """
        return self

    def amended(self, setup: S) -> Self:
        """The state once the GM has changed the set-up."""
        return replace(self, setup=setup)

    def describe_amendment(self, setup: S) -> str:
        """The log's line for a change of set-up."""
        return "The set-up is changed."

    def offer(self) -> tuple[Effect, ...]:
        """The awards to propose when the run is finished. The GM may change the amounts."""
        return ()

    def effects(self) -> tuple[Effect, ...]:
        """What the run has done to the ledger so far, awards aside."""
        return ()

    def prompt(self, event: Event) -> RollPrompt | None:
        """How to ask for this event's roll again; `None` when it has no roll."""
        return None

    def rerolled(self, event: Event, called: Called, luck: Luck | None = None) -> Event:
        """The same event with another roll, judged afresh."""
        raise IllegalMoveError("That line of the log has no roll to correct.")

    def rejudged(self, event: Event) -> Event:
        """An event that followed a roll since corrected, with its dice judged as things now are."""
        return event

    def require_going(self) -> None:
        """Raise `IllegalMoveError` once there is an outcome."""
        if self.outcome:
            raise IllegalMoveError(f"This is over ({self.outcome.lower()}). Undo to go on.")
