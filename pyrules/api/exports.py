"""Questions whose answer is a file or a link."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import TypedDict

from pyrules.api.request import Request
from pyrules.core.errors import InvalidInputError
from pyrules.documents.exchange.bundles import write_bundle
from pyrules.documents.exchange.columns import columns_of, to_cells
from pyrules.documents.exchange.links import fragment_for
from pyrules.documents.exchange.spreadsheets import ListKind, write_spreadsheet
from pyrules.documents.loader import dump
from pyrules.documents.records import (
    EVERYTHING,
    AdventureRecord,
    CreatureRecord,
    Desk,
    Record,
    SceneRecord,
    creature_shelf,
)


class Export(TypedDict):
    """A file to save or send. `fragment` is the same as a link, where it fits in one."""

    file_name: str
    text: str
    fragment: str


def _file(name: str, extension: str, text: str, fragment: str = "") -> Export:
    stem = re.sub(r"[^\w ()'-]+", " ", name).strip() or "Pocket Director"
    return {"file_name": f"{stem}.{extension}", "text": text, "fragment": fragment}


def share(request: Request) -> Export:
    """The route's record, or else the party in use, with all that it needs and no progress."""
    workspace, record_id = request.workspace, request.route["id"]
    record = workspace.get(Record, record_id) if record_id else request.seating().party
    if isinstance(record, SceneRecord):
        record = replace(
            record, table="", stop="", id=f"{record.id}s" if record.table else record.id
        )
    records = [record]
    if isinstance(record, AdventureRecord):
        ids = dict.fromkeys(stop.scene for stop in record.stops if stop.scene)
        records += workspace.readable(SceneRecord, list(ids))
    text = write_bundle(map(dump, records))
    return _file(record.name, "json", text, fragment_for(text))


def _stored(request: Request, ids: Iterable[str], name: str) -> Export:
    wanted = [each for each in ids if each != Desk.ID]
    request.workspace.want(wanted)
    texts = filter(None, map(request.workspace.text, wanted))
    return _file(name, "json", write_bundle(texts, is_backup=True))


def backup(request: Request, date: str = "") -> Export:
    """Every record as it is stored, the bin and any that cannot be read included."""
    ids = [head["id"] for head in request.workspace.shelf(EVERYTHING)]
    return _stored(request, ids, f"Pocket Director backup {date}")


def salvage(request: Request) -> Export:
    """The route's record as it is stored, when it cannot be read."""
    return _stored(request, [request.route["id"]], "Unreadable record")


def spreadsheet(request: Request, kind: ListKind) -> Export:
    """The party in use, or the user's own creatures for its game, as CSV."""
    seating = request.seating()
    party, game = seating.party, seating.party.game
    if kind == "party":
        resources = [each.many for each in game.resources if each.per_member]
        columns = columns_of(game.member)
        header = [column.header for column in columns] + resources
        rows = [[*to_cells(m, columns), *seating.holdings(m.id).values()] for m in party.members]
        return _file(party.name, "csv", write_spreadsheet(header, rows))
    ids = [head["id"] for head in request.workspace.shelf(creature_shelf(party.game_id))]
    own = sorted(request.workspace.readable(CreatureRecord, ids), key=lambda r: r.name.casefold())
    if not own:
        raise InvalidInputError("You have no creatures of your own yet.")
    columns = columns_of(game.require_bestiary().creature)
    rows = [list(to_cells(record.creature, columns)) for record in own]
    return _file("Creatures", "csv", write_spreadsheet([each.header for each in columns], rows))


QUESTIONS = (share, backup, salvage, spreadsheet)
