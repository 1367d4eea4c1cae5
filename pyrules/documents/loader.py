"""The one reader and writer of records, for storage, files and links alike."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from pyrules import systems
from pyrules.core.bestiary import Beast
from pyrules.core.errors import InvalidInputError, RulesError
from pyrules.core.game import SceneKind
from pyrules.core.group import Group, HouseRuleSet, Member
from pyrules.core.play import SHARED_EVENTS, Setup
from pyrules.core.runs import Entry, Run
from pyrules.documents.codec import decode, shallow, to_json
from pyrules.documents.records import (
    AdventureRecord,
    CreatureRecord,
    Desk,
    PackRecord,
    PartyRecord,
    Record,
    RunRecord,
    RunStart,
    SceneRecord,
    TableRecord,
)

Data = dict[str, Any]


def _take_defaults(data: Data) -> Data:
    """For a format that only adds fields. Its number keeps older builds from misreading them."""
    return data


MIGRATIONS: tuple[Callable[[Data], Data], ...] = (_take_defaults,)
"""Step n turns a record of format n + 1 into one of format n + 2."""

FORMAT = len(MIGRATIONS) + 1
_KINDS = {
    shape.KIND: shape
    for shape in (
        PartyRecord,
        TableRecord,
        SceneRecord,
        RunRecord,
        CreatureRecord,
        PackRecord,
        AdventureRecord,
        Desk,
    )
}


class UnreadableError(RulesError):
    """A record is damaged. It is left as it is."""

    code = "unreadable"
    text = ""
    """The record as it is stored, so that it can still be exported."""


class NewerFormatError(UnreadableError):
    """A later version of the app wrote this record."""

    code = "newer"


def dump(record: Record) -> str:
    """A record as JSON text."""
    data = {"kind": record.KIND, "format": FORMAT, **shallow(record)}
    if not isinstance(record, RunRecord):
        return to_json(data)
    run = data.pop("run")
    start = RunStart(
        run.start.setup, run.start.group.members, run.start.group.rules, run.start.group.totals
    )
    data["run"] = {"start": start, "cursor": run.cursor, "entries": []}
    return to_json(data).removesuffix("]}}") + _entries_json(run.entries) + "]}}"


_last_written: list[tuple[Entry, str]] = []
"""A run is written again on every tap, and nearly all of its entries are the same as before."""


def _entries_json(entries: tuple[Entry, ...]) -> str:
    same = zip(entries, _last_written, strict=False)
    kept = next((at for at, (new, (old, _)) in enumerate(same) if new is not old), None)
    del _last_written[len(entries) if kept is None else kept :]
    _last_written.extend(
        (each, to_json(_entry_data(each))) for each in entries[len(_last_written) :]
    )
    return ",".join([text for _, text in _last_written])


def content(record: Record) -> str:
    """A record's text without its bookkeeping, to compare two copies by."""
    return dump(replace(record, revision=0, updated=0, edits={}))


def _entry_data(entry: Entry) -> Data:
    data: Data = {"type": entry.event.TAG, "event": entry.event}
    if entry.corrects is not None:
        data |= {"corrects": entry.corrects, "sets_aside": entry.sets_aside}
    if entry.rejudges:
        data["rejudges"] = [_entry_data(each) for each in entry.rejudges]
    return data


def load(source: str | Data) -> Record:
    """A record from JSON, parsed or not, migrated and validated; otherwise `UnreadableError`."""
    try:
        return _read(json.loads(source) if isinstance(source, str) else {**source})
    except UnreadableError:
        raise
    except RulesError as error:
        raise UnreadableError(f"This record cannot be read. {error.message}", error.field) from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise UnreadableError("This record cannot be read: it is damaged.") from error


def _read(data: Data) -> Record:
    version = data.pop("format")
    if type(version) is not int or version < 1:
        raise InvalidInputError("Its format is not a version number.", "format")
    if version > FORMAT:
        raise NewerFormatError("A newer version of Pocket Director made this. Update to open it.")
    for migrate in MIGRATIONS[version - 1 :]:
        data = migrate(data)
    shape, game = _KINDS[data.pop("kind")], systems.game(data["game_id"])
    stand_ins: dict[type, type] = {Member: game.member, HouseRuleSet: game.house_rules}
    if shape is CreatureRecord:
        stand_ins[Beast] = game.require_bestiary().creature
    if shape in (SceneRecord, RunRecord):
        stand_ins[Setup] = game.scene(data["type"]).setup
    if shape is RunRecord:
        run = _replay(data.pop("run"), game.scene(data["type"]), stand_ins)
        return decode(RunRecord, {**data, "run": run}, stand_ins)
    return decode(shape, data, stand_ins)


@dataclass(frozen=True)
class _StoredRun:
    start: RunStart
    cursor: int


def _replay(data: Data, kind: SceneKind, stand_ins: dict[type, type]) -> Run[Any]:
    events = {event.TAG: event for event in (*SHARED_EVENTS, *kind.play.EVENTS)}
    data = {**data}

    def read(entry: Data) -> Entry:
        return Entry(
            decode(events[entry["type"]], entry["event"], stand_ins),
            entry.get("corrects"),
            tuple(entry.get("sets_aside", ())),
            tuple(map(read, entry.get("rejudges", ()))),
        )

    entries = tuple(map(read, data.pop("entries")))
    stored = decode(_StoredRun, data, stand_ins)
    group = Group(stored.start.members, stored.start.rules, stored.start.totals)
    return Run.replay(kind.play.start(stored.start.setup, group), entries, stored.cursor)
