"""Previewing what a file or link holds, and then storing it, all in one change."""

from base64 import b64decode
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TypedDict

from pyrules.api.bundle_imports import BundleImport, game_in_use
from pyrules.api.foreign_imports import ForeignImport
from pyrules.api.import_views import Preview
from pyrules.api.pack_imports import PackImport, is_pack
from pyrules.api.request import Args, Request
from pyrules.core.wording import counted
from pyrules.documents.exchange.bundles import Bundle
from pyrules.documents.exchange.limits import MOST_BYTES, check_size
from pyrules.documents.exchange.merging import Side
from pyrules.documents.exchange.reading import Foreign, read, text_of
from pyrules.documents.exchange.spreadsheets import ListKind

_MOST_UNDOABLE = 200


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


def _import_of(
    request: Request, parcel: Parcel, *, to_new_party: bool
) -> BundleImport | PackImport | ForeignImport:
    found = _read(parcel, game_in_use(request))
    if isinstance(found, Bundle):
        return BundleImport(request, found)
    if is_pack(found):
        return PackImport(request, found)
    return ForeignImport(request, found, to_new_party=to_new_party)


def preview(request: Request, parcel: Parcel, to_new_party: bool = False) -> Preview:
    """What importing would add, what it would skip and why. Nothing is stored."""
    return _import_of(request, parcel, to_new_party=to_new_party).preview()


def take_import(
    request: Request,
    parcel: Parcel,
    sides: Mapping[str, Side] | None = None,
    to_new_party: bool = False,
) -> None:
    """Store what the preview showed."""
    arriving = _import_of(request, parcel, to_new_party=to_new_party)
    count = arriving.take(sides or {})
    is_small = len(request.workspace.changes) <= _MOST_UNDOABLE
    request.can_undo = is_small and not isinstance(arriving, PackImport)
    request.notice = f"Imported {counted(count, 'item')}." if count else "Nothing was imported."
