"""The calls that `pyrules.api.call` answers."""

import gc
from collections.abc import Generator
from typing import NotRequired, TypedDict

from pyrules import systems
from pyrules.api import (
    adventure_actions,
    bin_actions,
    creature_actions,
    ledger_actions,
    party_actions,
    questions,
    rehearsal,
    roster_actions,
    run_actions,
    scene_actions,
)
from pyrules.api.imports import take_import
from pyrules.api.request import Args, Request, Route, named
from pyrules.api.screens import View, show
from pyrules.api.undo import Undo, restore, undo_of
from pyrules.core.errors import RulesError
from pyrules.core.jobs import Job, finish
from pyrules.documents.loader import UnreadableError, dump
from pyrules.documents.records import Desk, Head
from pyrules.documents.workspace import Cache, Workspace

ACTIONS = (
    *party_actions.ACTIONS,
    *roster_actions.ACTIONS,
    *ledger_actions.ACTIONS,
    *scene_actions.ACTIONS,
    *creature_actions.ACTIONS,
    *run_actions.ACTIONS,
    *bin_actions.ACTIONS,
    *adventure_actions.ACTIONS,
    take_import,
    restore,
)


class Problem(TypedDict):
    """An error, as a screen gets it."""

    code: str
    field: str | None
    message: str


class Write(TypedDict):
    """A record to store; with no `head`, one to erase."""

    id: str
    head: Head | None
    text: str


class Acted(TypedDict):
    """The reply to `act`. The change counts as made once `writes` are stored."""

    view: View
    writes: list[Write]
    undo: list[Undo]
    notice: str


class Answer(TypedDict):
    """The reply to `ask` and `step`: progress from 0 to 1, or the result."""

    progress: NotRequired[float]
    result: NotRequired[object]


class ConflictError(RulesError):
    """The record changed after the screen was drawn."""

    code = "conflict"


class Bridge:
    """The state behind the door. All of it is disposable."""

    def __init__(self) -> None:
        self.cache = Cache()
        self.jobs: dict[int, Job[object]] = {}

    def answer(self, name: str, data: Args) -> object:
        """Dispatch one call."""
        calls = (
            self.show,
            self.act,
            self.ask,
            self.step,
            self.drop,
            self.supply,
            self.forget,
            self.warm,
            self.rehearse,
        )
        return named(calls, name)(**data)

    def supply(self, records: dict[str, str | None], shelves: dict[str, list[Head]]) -> None:
        """Take what a `need` named. `None` is a record that does not exist."""
        self.cache.records.update(records)
        self.cache.shelves.update(
            {name: {h["id"]: h for h in heads} for name, heads in shelves.items()}
        )

    def forget(self) -> None:
        """Drop the cache: another tab has written, or a write failed."""
        self.cache = Cache()

    def warm(self, job: int, game: str) -> Answer:
        """Start rehearsing the game in use, if any, as a job."""
        self.jobs[job] = rehearsal.rehearse(Bridge(), [game] if game else [])
        return {"progress": 0}

    def rehearse(self) -> None:
        """Rehearse every game, for a snapshot."""
        finish(rehearsal.rehearse(Bridge(), systems.GAMES))
        gc.collect()
        gc.freeze()

    def show(self, route: Route, focus: Args, now: int = 0) -> View:
        """The view of a route. `focus` is the screen's own state, such as whose turn is open."""
        return show(Request(Workspace(self.cache, now), route), focus)

    def act(
        self,
        route: Route,
        focus: Args,
        action: str,
        args: Args,
        seen: dict[str, int],
        now: int,
        nonce: str,
        device: str,
    ) -> Acted:
        """Make a change against the revisions that the screen had `seen`.

        Python has no clock, so it is told the time `now`; new ids start with the random `nonce`.
        """
        workspace = Workspace(self.cache, now, nonce, device)
        request = Request(workspace, route)
        _refuse_conflict(workspace, seen, [route["id"]])
        request.invoke(named(ACTIONS, action), [request], args)
        _refuse_conflict(workspace, seen, _relied_on(workspace))
        view = show(request, focus if request.route == route else {})
        undo = undo_of(workspace) if request.can_undo else []
        writes: list[Write] = [
            {
                "id": key,
                "head": record.head if record else None,
                "text": dump(record) if record else "",
            }
            for key, record in workspace.changes.items()
        ]
        self.cache.commit(workspace.changes)
        return {"view": view, "writes": writes, "undo": undo, "notice": request.notice}

    def ask(self, job: int, route: Route, name: str, args: Args) -> Answer:
        """Start a question. A long one goes on through `step`, under the caller's number `job`."""
        result = questions.ask(Request(Workspace(self.cache), route), name, args)
        if not isinstance(result, Generator):
            return {"result": result}
        self.jobs[job] = result
        return {"progress": 0}

    def step(self, job: int) -> Answer:
        """Work on a question until it next yields."""
        going = self.jobs.pop(job)
        try:
            progress = next(going)
        except StopIteration as stop:
            return {"result": stop.value}
        self.jobs[job] = going
        return {"progress": progress}

    def drop(self, job: int) -> None:
        """Abandon a question."""
        self.jobs.pop(job, None)


def _relied_on(workspace: Workspace) -> list[str]:
    """What an action changed and, unless it made the choice itself, the choice of table."""
    changed = [key for key in workspace.changes if key != Desk.ID]
    is_for_table_in_use = Desk.ID in workspace.seen and Desk.ID not in workspace.changes
    return [*changed, Desk.ID] if is_for_table_in_use else changed


def _refuse_conflict(workspace: Workspace, seen: dict[str, int], record_ids: list[str]) -> None:
    for record_id in record_ids:
        if record_id in seen:
            try:
                stored = workspace.stored(record_id)
            except UnreadableError:
                continue
            if stored is None or stored.revision != seen[record_id]:
                raise ConflictError(
                    "This was changed elsewhere, so your last change was not made."
                    " Here is the latest."
                )
