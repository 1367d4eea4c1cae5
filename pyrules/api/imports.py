"""Previewing what a file or link holds, and then storing it, all in one change."""

from base64 import b64decode
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypedDict

from pyrules.api.foreign_imports import ForeignImport
from pyrules.api.import_views import Preview, PreviewLine, preview_of
from pyrules.api.party_actions import new_party, open_table, use_table
from pyrules.api.request import Args, NoPartyError, Request
from pyrules.core.views import choices
from pyrules.core.wording import counted
from pyrules.documents.codec import shallow
from pyrules.documents.exchange.bundles import Bundle
from pyrules.documents.exchange.limits import MOST_BYTES, check_size
from pyrules.documents.exchange.merging import SIDES, Arrival, Side, Verdict, merge, survey
from pyrules.documents.exchange.reading import Foreign, read, text_of
from pyrules.documents.exchange.spreadsheets import ListKind
from pyrules.documents.records import (
    AdventureRecord,
    PartyRecord,
    Record,
    SceneRecord,
    TableRecord,
)
from pyrules.documents.seating import tables_of

_MOST_UNDOABLE = 200
_VERDICTS: dict[Verdict, str] = {
    "add": "New",
    "update": "A later revision: it replaces yours",
    "restore": "Brought back: yours was deleted or damaged",
    "same": "You have this already",
    "older": "Yours is a later revision",
    "diverged": "Both copies have been changed",
    "deleted": "It was deleted there. Deleting yours puts its tables away too",
    "progress": "Its progress differs from yours, which is never replaced",
    "blocked": "It does not fit what is stored, or its party or table is missing",
}
_SIDE_LABELS: dict[Side, str] = {"both": "Keep both", "mine": "Keep mine", "theirs": "Take theirs"}


class ImportView(TypedDict):
    """The import screen, before anything is picked."""

    most_bytes: int


@dataclass(frozen=True)
class Parcel:
    """What the user picked: a file in base 64, or text. A file that is too large sends its size."""

    file: str = ""
    text: str = ""
    size: int = 0
    list_kind: ListKind | None = None


def import_screen(_request: Request, _focus: Args) -> ImportView:
    """It needs no party, so that a new phone can restore a backup."""
    return {"most_bytes": MOST_BYTES}


@lru_cache(maxsize=1)
def _read(parcel: Parcel, game_id: str) -> Bundle | Foreign:
    check_size(parcel.size)
    text = text_of(b64decode(parcel.file)) if parcel.file else parcel.text
    return read(text, game_id, parcel.list_kind)


def _game_in_use(request: Request) -> str:
    try:
        return request.seating().party.game_id
    except NoPartyError:
        return ""


def _assumed_rules(request: Request, record: Record) -> str:
    """The house rules that a scene was prepared under, where they are not the party's."""
    if not isinstance(record, SceneRecord) or record.intent is None:
        return ""
    try:
        ours = shallow(request.seating(record.game_id).party.rules)
    except NoPartyError:
        ours = shallow(record.game.house_rules())
    differing = [
        f"{name.replace('_', ' ')} {_in_words(value)}"
        for name, value in shallow(record.intent.rules).items()
        if value != ours[name]
    ]
    return f". It assumed other house rules: {', '.join(differing)}" if differing else ""


def _in_words(value: object) -> str:
    if hasattr(value, "__dataclass_fields__"):
        return "/".join(map(_in_words, shallow(value).values()))
    return {"True": "on", "False": "off", "None": "unset"}.get(str(value), str(value))


def _line(request: Request, arrival: Arrival) -> PreviewLine:
    record, verdict, along = arrival
    is_taken = verdict in ("add", "update", "restore", "diverged")
    extra = f", with {counted(len(along), 'record')} of play" if along and verdict == "add" else ""
    extra += " (in the bin)" if record.is_binned and is_taken else ""
    ours = request.workspace.stored(record.id) if verdict == "older" else None
    extra += ". It is in the bin, under More" if ours and ours.is_binned else ""
    return {
        "key": record.id,
        "kind": "bestiary" if record.KIND == "pack" else record.KIND,
        "name": record.name,
        "detail": _VERDICTS[verdict]
        + extra
        + (_assumed_rules(request, record) if is_taken else ""),
        "is_taken": is_taken,
        "sides": choices((side, _SIDE_LABELS[side]) for side in SIDES.get(verdict, ())),
    }


def preview(request: Request, parcel: Parcel, to_new_party: bool = False) -> Preview:
    """What importing would add, what it would skip and why. Nothing is stored."""
    found = _read(parcel, _game_in_use(request))
    if isinstance(found, Foreign):
        return ForeignImport(request, found, to_new_party=to_new_party).preview()
    lines = [_line(request, each) for each in survey(request.workspace, found)]
    return preview_of(found.source, {r.game_id for r in found.records}, lines, found.skipped)


def _settle_in(request: Request, game_id: str, heads: int = 4) -> None:
    """Put a party of this game to use, making a quick one if there is none."""
    try:
        use_table(request, request.seating(game_id).table.id)
    except NoPartyError:
        new_party(request, game_id, heads)


def _take_bundle(request: Request, bundle: Bundle, sides: Mapping[str, Side]) -> int:
    workspace = request.workspace
    brought = merge(workspace, survey(workspace, bundle), sides)
    live = [record for record in brought if not record.is_binned]
    for party in (record for record in live if isinstance(record, PartyRecord)):
        if not tables_of(workspace, party.id):
            live.append(open_table(request, party))
    tables = sorted((r for r in live if isinstance(r, TableRecord)), key=lambda r: r.updated)
    request.go("home")
    if tables and not bundle.is_backup:
        use_table(request, tables[-1].id)
    elif live and not (bundle.is_backup and _game_in_use(request)):
        intents = [r.intent for r in live if isinstance(r, SceneRecord) and r.intent]
        _settle_in(request, live[0].game_id, intents[0].heads if intents else 4)
    if live and not bundle.is_backup and isinstance(live[0], AdventureRecord | SceneRecord):
        request.go(live[0].KIND, live[0].id)
    return len(brought)


def take_import(
    request: Request,
    parcel: Parcel,
    sides: Mapping[str, Side] | None = None,
    to_new_party: bool = False,
) -> None:
    """Store what the preview showed."""
    found = _read(parcel, _game_in_use(request))
    if isinstance(found, Foreign):
        foreign = ForeignImport(request, found, to_new_party=to_new_party)
        count = foreign.take(sides or {})
        _settle_in(request, found.game_id)
        request.go(foreign.screen)
    else:
        count = _take_bundle(request, found, sides or {})
    request.can_undo = len(request.workspace.changes) <= _MOST_UNDOABLE
    request.notice = f"Imported {counted(count, 'item')}."
