"""Deleting, which moves a record to the bin, and what can be done from there."""

from dataclasses import replace

from pyrules.api.request import Request
from pyrules.core.errors import InvalidInputError
from pyrules.core.wording import quoted
from pyrules.documents.loader import NewerFormatError, UnreadableError
from pyrules.documents.records import (
    BIN,
    CreatureRecord,
    PartyRecord,
    Record,
    RunRecord,
    SceneRecord,
    TableRecord,
    fitted_shelf,
    run_shelf,
)
from pyrules.documents.seating import save_run, tables_of
from pyrules.documents.workspace import GoneError, Workspace


def _set_binned(request: Request, record: Record, *, is_binned: bool) -> None:
    record = replace(record, is_binned=is_binned)
    if isinstance(record, RunRecord):
        save_run(request.workspace, record)
    else:
        request.workspace.put(record)


def delete(request: Request, record: str) -> None:
    """Move a record to the bin. A run's effects leave the ledger with it."""
    found = request.workspace.get(Record, record)
    _set_binned(request, found, is_binned=True)
    request.notice = f"Deleted {quoted(found.name)}."
    if request.route["id"] == record:
        request.go("library" if isinstance(found, CreatureRecord) else "home")


def undelete(request: Request, record: str) -> None:
    """Take a record out of the bin, with the table and the party that it belongs to."""
    found = request.workspace.find(record)
    if found is None:
        raise GoneError("This has been erased.")
    if isinstance(found, TableRecord):
        undelete(request, found.party)
    elif isinstance(found, RunRecord | SceneRecord) and found.table:
        undelete(request, found.table)
    if found.is_binned:
        _set_binned(request, found, is_binned=False)
    request.notice = f"Restored {quoted(found.name)}."


def empty_bin(request: Request) -> None:
    """Erase everything in the bin, for good, and all that belongs to it."""
    for head in request.workspace.shelf(BIN):
        _erase(request.workspace, head["id"], head["card"]["kind"])


def _erase(workspace: Workspace, record_id: str, kind: str) -> None:
    if kind == PartyRecord.KIND:
        for head in tables_of(workspace, record_id):
            _erase(workspace, head["id"], TableRecord.KIND)
    elif kind == TableRecord.KIND:
        runs = [run_shelf(record_id, is_finished=each) for each in (False, True)]
        for shelf in (*runs, fitted_shelf(record_id)):
            for head in workspace.shelf(shelf):
                workspace.erase(head["id"])
    workspace.erase(record_id)


def erase_unreadable(request: Request, record: str) -> None:
    """Erase a damaged record, for good. One from a newer version is left untouched."""
    try:
        request.workspace.find(record)
    except NewerFormatError:
        raise
    except UnreadableError:
        request.workspace.erase(record)
        request.go("home")
    else:
        raise InvalidInputError("This record can be read, so delete it in the usual way.")


ACTIONS = (delete, undelete, empty_bin, erase_unreadable)
