"""The frame around any game's run: its log, its roster and its ending."""

from typing import Any, TypedDict

from pyrules.api.request import Args, Request
from pyrules.api.subjects import subject_of
from pyrules.core.dice import RollPrompt
from pyrules.core.fields import Bounds
from pyrules.core.player_view import PlayerView
from pyrules.core.runs import Run
from pyrules.documents.records import RunRecord


class LogLine(TypedDict):
    """One line of the log. It has a `prompt` when its roll can be corrected."""

    position: int
    text: str
    is_corrected: bool
    prompt: RollPrompt | None


class Attendance(TypedDict):
    """Whether a member is in this run."""

    id: str
    name: str
    is_present: bool


class Offer(TypedDict):
    """An award that finishing proposes."""

    bounds: Bounds
    amount: int


class RunView(TypedDict):
    """A run. `body` is the game's own view of it."""

    name: str
    type: str
    label: str
    notes: str
    adventure: str
    outcome: str | None
    is_finished: bool
    cursor: int
    can_undo: bool
    can_redo: bool
    latest: str
    offers: list[Offer]
    awarded: list[str]
    roster: list[Attendance]
    players: PlayerView
    body: Any


def log_lines(run: Run[Any], most: int) -> list[LogLine]:
    """The latest lines, newest first."""
    return [
        {
            "position": step.position,
            "text": step.text,
            "is_corrected": step.is_corrected,
            "prompt": step.before.prompt(step.event),
        }
        for step in reversed(run.steps[-most:])
    ]


def run_screen(request: Request, focus: Args) -> RunView:
    """The run that the route names."""
    record = request.workspace.get(RunRecord, request.route["id"])
    subject, run, game = subject_of(request), record.run, record.game
    names = {m.id: m.name for m in (*subject.seating.party.members, *subject.group.members)}
    return {
        "name": record.name,
        "type": record.type,
        "label": record.kind.label,
        "notes": record.notes,
        "adventure": record.adventure,
        "outcome": run.play.outcome,
        "is_finished": run.finished is not None,
        "cursor": run.cursor,
        "can_undo": run.can_undo,
        "can_redo": run.can_redo,
        "latest": run.steps[-1].text if run.steps else "",
        "offers": [
            {"bounds": game.resource(each.resource).amount.bounds, "amount": each.amount}
            for each in run.play.offer()
        ],
        "awarded": [
            game.resource(each.resource).counted(each.amount)
            for each in (run.finished.awards if run.finished else ())
        ],
        "roster": [
            {"id": key, "name": name, "is_present": subject.group.has(key)}
            for key, name in names.items()
        ],
        "players": record.kind.player_view(run.play),
        "body": subject.invoke(record.kind.run_view, run.play, focus),
    }
