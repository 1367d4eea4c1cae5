"""Undoing an edit or a deletion. Runs have their own undo, by cursor."""

from dataclasses import dataclass, replace

from pyrules.api.request import Request
from pyrules.core.errors import IllegalMoveError
from pyrules.documents.loader import content, dump, load
from pyrules.documents.records import Desk, Record
from pyrules.documents.workspace import Workspace


@dataclass(frozen=True)
class Undo:
    """One record, as text, on either side of a change."""

    before: str
    after: str


def undo_of(workspace: Workspace) -> list[Undo]:
    """What `restore` needs to take a request's changes back. Undoing a creation bins it."""
    return [
        Undo(dump(workspace.stored(key) or replace(record, is_binned=True, edits={})), dump(record))
        for key, record in workspace.changes.items()
        if record and not isinstance(record, Desk)
    ]


def restore(request: Request, changes: tuple[Undo, ...]) -> None:
    """Put records back as they were, unless something else has changed them since."""
    pairs = [(load(change.before), load(change.after)) for change in changes]
    request.workspace.want(before.id for before, _ in pairs)
    for before, after in pairs:
        now = request.workspace.find(before.id)
        if now is None or content(now) != content(after):
            raise IllegalMoveError("That cannot be undone now: it has changed since.")
        _put_back(request.workspace, before, after, now)


def _put_back(workspace: Workspace, before: Record, after: Record, now: Record) -> None:
    """Undoing an import forgets the edits that it brought, or ours would pass for the later."""
    device = workspace.device
    was_made_here = after.edits.get(device, 0) > before.edits.get(device, 0)
    edits = {**before.edits, device: now.edits.get(device, 0) + was_made_here}
    workspace.adopt(replace(before, edits=edits, updated=workspace.now))
