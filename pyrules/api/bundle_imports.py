"""Storing the records of one of our own files or links."""

from collections.abc import Mapping
from functools import cache

from pyrules import systems
from pyrules.api.import_views import Preview, PreviewLine, preview_of, side_choices
from pyrules.api.party_actions import new_party, open_table, use_table
from pyrules.api.request import NoPartyError, Request
from pyrules.core.wording import counted
from pyrules.documents.codec import shallow
from pyrules.documents.exchange.bundles import Bundle
from pyrules.documents.exchange.merging import SIDES, Arrival, Side, Verdict, merge, survey
from pyrules.documents.records import (
    AdventureRecord,
    PartyRecord,
    Record,
    SceneRecord,
    TableRecord,
    adventure_shelf,
    pack_shelf,
    run_shelf,
    scene_shelf,
)
from pyrules.documents.seating import tables_of

_VERDICTS: dict[Verdict, str] = {
    "add": "New",
    "update": "A later revision: it replaces yours",
    "restore": "Brought back: yours was deleted or damaged",
    "same": "You have this already",
    "older": "Yours is a later revision",
    "backed up": "You have changed it since this backup",
    "diverged": "Both copies have been changed",
    "deleted": "It was deleted there. Deleting yours puts its tables away too",
    "progress": "Its progress differs from yours, which is never replaced",
    "blocked": "It does not fit what is stored, or its party or table is missing",
}


def game_in_use(request: Request) -> str:
    """Its id; empty when there is no party."""
    try:
        return request.seating().party.game_id
    except NoPartyError:
        return ""


def settle_in(request: Request, game_id: str, heads: int = 4) -> None:
    """Put a party of this game to use, making a quick one if there is none."""
    try:
        use_table(request, request.seating(game_id).table.id)
    except NoPartyError:
        new_party(request, game_id, heads)


def _in_words(value: object) -> str:
    if hasattr(value, "__dataclass_fields__"):
        return "/".join(map(_in_words, shallow(value).values()))
    return {"True": "on", "False": "off", "None": "unset"}.get(str(value), str(value))


class BundleImport:
    """What would become of each record in a bundle."""

    def __init__(self, request: Request, bundle: Bundle) -> None:
        self.request, self.bundle = request, bundle
        self.games = {record.game_id for record in bundle.records}
        self._our_rules = cache(self._rules_in_use)
        self._read_ahead()
        self.arrivals = survey(request.workspace, bundle)

    def _read_ahead(self) -> None:
        """Ask now for what the next screen lists: a later trip to storage repeats the merge."""
        records = self.bundle.records
        shelves = [
            of(game) for game in self.games for of in (scene_shelf, adventure_shelf, pack_shelf)
        ]
        shelves += [
            run_shelf(r.id, is_finished=False) for r in records if isinstance(r, TableRecord)
        ]
        self.request.workspace.want([record.id for record in records], shelves)

    def _rules_in_use(self, game_id: str) -> dict[str, object]:
        try:
            return shallow(self.request.seating(game_id).party.rules)
        except NoPartyError:
            return shallow(systems.game(game_id).house_rules())

    def _assumed_rules(self, record: Record) -> str:
        """The house rules that a scene was prepared under, where they are not the party's."""
        if not isinstance(record, SceneRecord) or record.intent is None:
            return ""
        differing = [
            f"{name.replace('_', ' ')} {_in_words(value)}"
            for name, value in shallow(record.intent.rules).items()
            if value != self._our_rules(record.game_id)[name]
        ]
        return f". It assumed other house rules: {', '.join(differing)}" if differing else ""

    def _line(self, arrival: Arrival) -> PreviewLine:
        record, verdict, along = arrival
        is_taken, detail = verdict in ("add", "update", "restore", "diverged"), _VERDICTS[verdict]
        if along and verdict == "add":
            detail += f", with {counted(len(along), 'record')} of play"
        if is_taken:
            detail += " (in the bin)" * record.is_binned + self._assumed_rules(record)
        elif verdict in ("older", "backed up"):
            ours = self.request.workspace.stored(record.id)
            detail += ". It is in the bin, under More" if ours and ours.is_binned else ""
        theirs = "Take the backup's" if verdict == "backed up" else "Take theirs"
        return {
            "key": record.id,
            "kind": "bestiary" if record.KIND == "pack" else record.KIND,
            "name": record.name,
            "detail": detail,
            "is_taken": is_taken,
            "sides": side_choices(SIDES.get(verdict, ()), theirs=theirs),
        }

    def preview(self) -> Preview:
        """What `take` would do."""
        lines = [self._line(each) for each in self.arrivals]
        return preview_of(self.bundle.source, self.games, lines, self.bundle.skipped)

    def take(self, sides: Mapping[str, Side]) -> int:
        """Merge it, go to what came in, and return how many records that was."""
        request, is_backup = self.request, self.bundle.is_backup
        brought = merge(request.workspace, self.arrivals, sides)
        live = [record for record in brought if not record.is_binned]
        for party in [record for record in live if isinstance(record, PartyRecord)]:
            if not tables_of(request.workspace, party.id):
                live.append(open_table(request, party))
        tables = sorted((r for r in live if isinstance(r, TableRecord)), key=lambda r: r.updated)
        request.go("home")
        if tables and not is_backup:
            use_table(request, tables[-1].id)
        elif live:
            intents = [r.intent for r in live if isinstance(r, SceneRecord) and r.intent]
            game_id = (is_backup and game_in_use(request)) or live[0].game_id
            settle_in(request, game_id, intents[0].heads if intents else 4)
        if live and not is_backup and isinstance(live[0], AdventureRecord | SceneRecord):
            request.go(live[0].KIND, live[0].id)
        return len(brought)
