"""A run: a starting state, a list of entries and a cursor. Undo and redo move the cursor."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, Self, TypeVar

from pyrules.core.errors import IllegalMoveError, InvalidInputError, RulesError
from pyrules.core.ledger import Effect
from pyrules.core.play import Amended, Event, Finished, Joined, Left, Play

MOST_ENTRIES = 10_000
P = TypeVar("P", bound=Play[Any, Any])


class Entry(NamedTuple):
    """An event, or one that stands in for the entry `corrects` and sets later entries aside.

    `rejudges` stand in for the later entries whose dice now mean something else.
    """

    event: Event
    corrects: int | None = None
    sets_aside: tuple[int, ...] = ()
    rejudges: "tuple[Entry, ...]" = ()


class Step(NamedTuple):
    """An event that counts: its entry's position, and the states on either side."""

    position: int
    event: Event
    before: Any
    after: Any
    is_corrected: bool = False

    @property
    def text(self) -> str:
        """The log's line."""
        match self.event:
            case Joined(member):
                return f"{member.name} joins."
            case Left(member_id):
                return f"{self.before.group.member(member_id).name} leaves."
            case Amended(setup):
                return str(self.before.describe_amendment(setup))
            case Finished(outcome):
                return f"Finished: {outcome.lower()}." if outcome else "Stopped early."
        return str(self.before.describe(self.event))


class Aftermath(NamedTuple):
    """The later steps that a correction changes: as they become, and as they were."""

    rejudged: list[Step]
    set_aside: list[Step]


def _after(play: P, event: Event) -> P:
    match event:
        case Joined(member, holdings):
            return play.regrouped(play.group.joined_by(member, holdings))
        case Left(member_id):
            return play.regrouped(play.group.without(member_id))
        case Amended(setup):
            return play.amended(setup)
        case Finished():
            return play
    return play.after(event)


def _check(play: Play[Any, Any], event: Event) -> None:
    match event:
        case Finished(outcome) if outcome != play.outcome:
            raise IllegalMoveError("The outcome has changed since then.")
        case Left(member_id):
            play.group.member(member_id)
        case Joined() | Amended() | Finished():
            pass
        case _:
            play.check(event)


def _take(steps: list[Step], start: Play[Any, Any], position: int, entry: Entry) -> None:
    """Add one entry to the steps that count."""
    pending = [(position, entry.event, False)]
    if entry.corrects is not None:
        at = _find(steps, entry.corrects)
        new = {each.corrects: each.event for each in (entry, *entry.rejudges)}
        pending = [
            (
                step.position,
                new.get(step.position, step.event),
                step.is_corrected or step.position in new,
            )
            for step in steps[at:]
            if step.position not in entry.sets_aside
        ]
        del steps[at:]
    for place, event, is_corrected in pending:
        before = steps[-1].after if steps else start
        steps.append(Step(place, event, before, _after(before, event), is_corrected))


def _find(steps: Iterable[Step], position: int) -> int:
    for at, step in enumerate(steps):
        if step.position == position:
            return at
    raise InvalidInputError("That line is no longer in the log.")


@dataclass(frozen=True)
class Run(Generic[P]):
    """A scene played at a table. Every method returns a new run."""

    start: P
    entries: tuple[Entry, ...] = ()
    cursor: int = 0
    steps: tuple[Step, ...] = ()

    @classmethod
    def replay(cls, start: P, entries: tuple[Entry, ...], cursor: int) -> Self:
        """The run after its first `cursor` entries."""
        if not 0 <= cursor <= len(entries) <= MOST_ENTRIES:
            raise InvalidInputError("The run's cursor lies outside its log.", "cursor")
        steps: list[Step] = []
        for position, entry in enumerate(entries[:cursor]):
            _take(steps, start, position, entry)
        return cls(start, entries, cursor, tuple(steps))

    @property
    def play(self) -> P:
        """The state now."""
        play: P = self.steps[-1].after if self.steps else self.start
        return play

    @property
    def finished(self) -> Finished | None:
        """The closing event, once there is one."""
        last = self.steps[-1].event if self.steps else None
        return last if isinstance(last, Finished) else None

    @property
    def effects(self) -> tuple[Effect, ...]:
        """Everything this run has done to the ledger."""
        return self.play.effects() + (self.finished.awards if self.finished else ())

    @property
    def can_undo(self) -> bool:
        """Whether there is an entry to take back."""
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        """Whether there is an undone entry."""
        return self.cursor < len(self.entries)

    def record(self, event: Event) -> Self:
        """The run once this has happened. Undone entries are dropped."""
        if self.finished:
            raise IllegalMoveError("This is finished. Undo to reopen it.")
        _check(self.play, event)
        return self._add(Entry(event))

    def undo(self) -> Self:
        """The run one entry earlier."""
        if not self.can_undo:
            raise IllegalMoveError("There is nothing to undo.")
        if self.entries[self.cursor - 1].corrects is not None:
            return self.replay(self.start, self.entries, self.cursor - 1)
        return replace(self, cursor=self.cursor - 1, steps=self.steps[:-1])

    def redo(self) -> Self:
        """The run one entry later, with the same dice as before."""
        if not self.can_redo:
            raise IllegalMoveError("There is nothing to redo.")
        steps = list(self.steps)
        _take(steps, self.start, self.cursor, self.entries[self.cursor])
        return replace(self, cursor=self.cursor + 1, steps=tuple(steps))

    def step(self, position: int) -> Step:
        """The step made by the entry at this position."""
        return self.steps[_find(self.steps, position)]

    def aftermath(self, position: int, event: Event) -> Aftermath:
        """What would become of the later steps, had this event been at `position`.

        The first impossible turn takes all later turns with it, unless the game's rolls stand
        alone. Who is at the table, and changes of set-up, stand regardless.
        """
        at = _find(self.steps, position)
        _check(self.steps[at].before, event)
        play = _after(self.steps[at].before, event)
        rejudged: list[Step] = []
        aside: list[Step] = []
        for step in self.steps[at + 1 :]:
            later = play.rejudged(step.event)
            if isinstance(later, Joined | Left | Amended) or (
                (play.ROLLS_STAND_ALONE or not aside) and _can_happen(play, later)
            ):
                before, play = play, _after(play, later)
                if later != step.event:
                    rejudged.append(Step(step.position, later, before, play))
            else:
                aside.append(step)
        return Aftermath(rejudged, aside)

    def set_aside_by(self, position: int, event: Event) -> list[Step]:
        """The later steps that could not have happened, had this event been at `position`."""
        return self.aftermath(position, event).set_aside

    def correct(self, position: int, event: Event) -> Self:
        """The run with another event at `position`. Undo takes the correction back."""
        rejudged, aside = self.aftermath(position, event)
        rejudges = tuple(Entry(step.event, step.position) for step in rejudged)
        return self._add(Entry(event, position, tuple(step.position for step in aside), rejudges))

    def _add(self, entry: Entry) -> Self:
        if self.cursor >= MOST_ENTRIES:
            raise IllegalMoveError(f"A run can hold {MOST_ENTRIES:,} events. Start another.")
        return replace(self, entries=(*self.entries[: self.cursor], entry)).redo()


def _can_happen(play: Play[Any, Any], event: Event) -> bool:
    try:
        _check(play, event)
    except RulesError:
        return False
    return True
