"""Merging a bundle into what is stored, without duplicates and without losing anything."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from pyrules.documents.exchange.bundles import Bundle
from pyrules.documents.library import has_pack
from pyrules.documents.loader import NewerFormatError, UnreadableError, content
from pyrules.documents.records import (
    AdventureRecord,
    CreatureRecord,
    PackRecord,
    PartyRecord,
    Record,
    RunRecord,
    SceneRecord,
    TableRecord,
)
from pyrules.documents.workspace import Workspace

Verdict = Literal[
    "add",
    "update",
    "restore",
    "same",
    "older",
    "backed up",
    "diverged",
    "deleted",
    "progress",
    "blocked",
]
Side = Literal["mine", "theirs", "both"]
SIDES: dict[Verdict, tuple[Side, ...]] = {
    "backed up": ("mine", "theirs", "both"),
    "diverged": ("both", "mine", "theirs"),
    "deleted": ("mine", "theirs"),
    "progress": ("mine", "both"),
}
"""What the user may choose, the default first. A table's progress is never replaced."""


class Arrival(NamedTuple):
    """A record and what merging would do. A table brings its runs and fitted scenes `along`."""

    record: Record
    verdict: Verdict
    along: tuple[Record, ...] = ()


def _has_seen(ours: Record, theirs: Record) -> bool:
    return all(ours.edits.get(device, 0) >= count for device, count in theirs.edits.items())


def _verdict(workspace: Workspace, theirs: Record, *, is_backup: bool) -> Verdict:
    try:
        ours = workspace.stored(theirs.id)
    except NewerFormatError:
        return "blocked"
    except UnreadableError:
        workspace.disown(theirs.id)
        return "restore"
    if isinstance(theirs, PackRecord) and has_pack(workspace, theirs.game_id):
        return "same"  # Each device downloads it under an id of its own
    if ours is None:
        return "add"
    if (ours.KIND, ours.game_id) != (theirs.KIND, theirs.game_id):
        return "blocked"
    if ours.is_binned and not any(ours.edits.values()):
        return "add"  # An import that was undone
    if content(ours) == content(theirs):
        return "same"
    is_known, is_later = _has_seen(ours, theirs), _has_seen(theirs, ours)
    if ours.is_binned and not theirs.is_binned and not is_backup and is_known:
        return "restore"
    if isinstance(ours, PartyRecord) and theirs.is_binned and not (ours.is_binned or is_known):
        return "deleted"  # Its tables, and all their progress, would go with it
    if is_known != is_later:
        return "older" if is_known else "update"
    return "diverged"


def _table_of(record: Record) -> str:
    return record.table if isinstance(record, RunRecord | SceneRecord) else ""


def survey(workspace: Workspace, bundle: Bundle) -> list[Arrival]:
    """What would become of each record. Nothing is changed."""
    workspace.want(record.id for record in bundle.records)
    verdicts = {r.id: _verdict(workspace, r, is_backup=bundle.is_backup) for r in bundle.records}
    parties = {
        r.id for r in bundle.records if isinstance(r, PartyRecord) and verdicts[r.id] != "blocked"
    }
    tables = {r.id for r in bundle.records if isinstance(r, TableRecord)}
    arrivals = []
    for record in bundle.records:
        verdict = verdicts[record.id]
        if isinstance(record, TableRecord):
            along = tuple(each for each in bundle.records if _table_of(each) == record.id)
            whole = {verdict, *(verdicts[each.id] for each in along)}
            if record.party not in parties or "blocked" in whole:
                verdict = "blocked"
            elif verdict in ("add", "restore") or whole <= {"same", "restore"}:
                verdict = "restore" if verdict == "same" and "restore" in whole else verdict
                along = tuple(each for each in along if verdicts[each.id] in ("add", "restore"))
            else:
                verdict = "older" if whole <= {"same", "older"} else "progress"
            arrivals.append(Arrival(record, verdict, along))
        elif not _table_of(record):
            if verdict == "older" and bundle.is_backup and not record.is_binned:
                verdict = "backed up"
            arrivals.append(Arrival(record, verdict))
        elif _table_of(record) not in tables:
            arrivals.append(Arrival(record, "blocked"))
    return arrivals


def merge(
    workspace: Workspace, arrivals: list[Arrival], chosen: Mapping[str, Side]
) -> list[Record]:
    """Store what is new or later, and settle the rest as `chosen`. Returns what was brought in."""
    sides: dict[str, Side] = {}
    for record, verdict, _ in arrivals:
        if offered := SIDES.get(verdict):
            sides[record.id] = chosen[record.id] if chosen.get(record.id) in offered else offered[0]
    doubled = [each for each in arrivals if sides.get(each.record.id) == "both"]
    copies = {key: workspace.new_id() for each in doubled for key in _ids_in(each)}
    brought: list[Record] = []
    for theirs, verdict, along in arrivals:
        if verdict == "blocked":
            continue
        ours, side = workspace.stored(theirs.id), sides.get(theirs.id)
        if verdict == "restore" and ours and ours.is_binned:
            brought.append(workspace.put(replace(ours, is_binned=False)))
        elif verdict in ("add", "update", "restore"):
            brought += [_take(workspace, each, copies) for each in (theirs, *along)]
        elif side == "theirs":
            brought.append(workspace.put(_pointed(theirs, copies)))
        elif ours and verdict in ("diverged", "deleted"):
            # Ours is now later than theirs, so the same file will not ask again.
            workspace.put(replace(ours, edits=theirs.edits))
        if side == "both":
            for each in (_renamed(theirs), *along):
                brought.append(
                    workspace.add(replace(_pointed(each, copies), id=copies[each.id], edits={}))
                )
    return brought


def _ids_in(arrival: Arrival) -> list[str]:
    """What a copy must not share with its original. Progress goes by the ids of stops."""
    stops = arrival.record.stops if isinstance(arrival.record, AdventureRecord) else ()
    records = (arrival.record, *arrival.along)
    return [each.id for each in records] + [each.id for each in stops if each.id]


def _take(workspace: Workspace, theirs: Record, copies: Mapping[str, str]) -> Record:
    """Pointing a record at a copy is a change made here."""
    if copies and (pointed := _pointed(theirs, copies)) != theirs:
        return workspace.put(pointed)
    return workspace.adopt(theirs)


def _renamed(record: Record) -> Record:
    name = f"{record.name[:69]} (imported)"
    if isinstance(record, CreatureRecord):
        return replace(record, creature=replace(record.creature, name=name))
    return replace(record, name=name)


def _pointed(record: Record, copies: Mapping[str, str]) -> Record:
    """An arriving record refers to the arriving copies, not to ours."""

    def to(key: str) -> str:
        return copies.get(key, key)

    match record:
        case AdventureRecord(stops=stops):
            stops = tuple(replace(each, id=to(each.id), scene=to(each.scene)) for each in stops)
            return replace(record, stops=stops)
        case TableRecord(ledger=ledger, marks=marks):
            ledger = tuple(replace(line, id=to(line.id)) for line in ledger)
            marks = tuple(replace(mark, stop=to(mark.stop)) for mark in marks)
            return replace(record, party=to(record.party), ledger=ledger, marks=marks)
        case RunRecord(table=table, scene=scene, adventure=adventure, stop=stop):
            return replace(
                record, table=to(table), scene=to(scene), adventure=to(adventure), stop=to(stop)
            )
        case SceneRecord():
            return replace(record, table=to(record.table), stop=to(record.stop))
    return record
