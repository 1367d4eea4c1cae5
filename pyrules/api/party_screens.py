"""The views of starting a party, of the party in use, and of all parties."""

from typing import Any, TypedDict

from pyrules import systems
from pyrules.api.request import Args, NoPartyError, Request
from pyrules.core.errors import RulesError
from pyrules.core.fields import Bounds
from pyrules.core.group import HEAD_COUNT
from pyrules.core.ledger import Effect, LedgerLine
from pyrules.core.wording import capital, signed
from pyrules.documents.records import TableRecord
from pyrules.documents.seating import Seating, tables_of
from pyrules.documents.workspace import GoneError


class GameChoice(TypedDict):
    """A game to pick."""

    id: str
    name: str
    blurb: str


class WelcomeView(TypedDict):
    """All that it takes to start a party."""

    games: list[GameChoice]
    head_counts: list[int]


class Amount(TypedDict):
    """A number on a stepper."""

    key: str
    value: int
    bounds: Bounds


class MemberView(TypedDict):
    """One member. `sheet` is the game's own member."""

    id: str
    name: str
    is_ally: bool
    is_present: bool
    holdings: list[Amount]
    sheet: Any


class LedgerRow(TypedDict):
    """One line of the ledger."""

    label: str
    detail: str


class TableRow(TypedDict):
    """One of the tables that play the party in use."""

    id: str
    name: str
    is_in_use: bool


class PartyView(TypedDict):
    """The party in use. `rules` and `form` are the game's own."""

    name: str
    tables: list[TableRow]
    heads: Amount
    party_wide: list[Amount]
    resources: list[Amount]
    has_evenings: bool
    members: list[MemberView]
    ledger: list[LedgerRow]
    rules: Any
    has_house_rules: bool
    form: Any


class PartyRow(TypedDict):
    """A party in the list. One that cannot be read has no `summary`."""

    table: str
    record: str
    """What deleting it deletes: the party, unless it has other tables. Or what is damaged."""
    name: str
    game: str
    summary: str
    is_in_use: bool


def welcome_view() -> WelcomeView:
    """The same on every device, so the build bakes it into the first screen."""
    return {
        "games": [
            {"id": key, "name": t.name, "blurb": t.blurb} for key, t in systems.GAMES.items()
        ],
        "head_counts": list(range(1, 9)),
    }


def _ledger_row(seating: Seating, line: LedgerLine) -> LedgerRow:
    names = {member.id: member.name for member in seating.party.members}

    def words(effect: Effect) -> str:
        resource = seating.party.game.resource(effect.resource)
        noun = resource.one if abs(effect.amount) == 1 else resource.many
        who = f" for {names.get(effect.holder, 'a former member')}" if effect.holder else ""
        return f"{signed(effect.amount)} {noun}{who}"

    detail = ", ".join(map(words, line.effects))
    return {"label": line.label or "By hand", "detail": detail}


def party_screen(request: Request, _: Args) -> PartyView:
    """The party in use."""
    seating = request.seating()
    party, game, group = seating.party, seating.party.game, seating.group
    heroes = group.heroes or seating.roster.heroes

    def amount(key: str, value: int) -> Amount:
        return {"key": key, "value": value, "bounds": game.resource(key).amount.bounds}

    lines = [line for line in seating.table.ledger if line.effects or line.kind == "respite"]
    return {
        "name": party.name,
        "tables": [
            {"id": head["id"], "name": head["name"], "is_in_use": head["id"] == seating.table.id}
            for head in sorted(tables_of(request.workspace, party.id), key=lambda h: h["name"])
        ],
        "heads": {
            "key": "heads",
            "value": len(group.heroes),
            "bounds": {**HEAD_COUNT.bounds, "label": capital(game.nouns["heroes"])},
        },
        "party_wide": [
            {
                "key": field,
                "value": round(sum(getattr(hero, field) for hero in heroes) / len(heroes)),
                "bounds": guard.bounds,
            }
            for field, guard in game.party_wide.items()
        ],
        "resources": [
            amount(each.key, seating.shared_amount(each.key))
            for each in game.resources
            if each.follows_party or not each.per_member
        ],
        "has_evenings": any(each.each_evening for each in game.resources),
        "members": [
            {
                "id": member.id,
                "name": member.name,
                "is_ally": member.ally,
                "is_present": group.has(member.id),
                "holdings": [
                    amount(key, value)
                    for key, value in seating.holdings(member.id).items()
                    if not (member.ally and game.resource(key).follows_party)
                ],
                "sheet": member,
            }
            for member in party.members
        ],
        "ledger": [_ledger_row(seating, line) for line in reversed(lines[-30:])],
        "rules": party.rules,
        "has_house_rules": party.rules != game.house_rules(),
        "form": game.party_view(seating.roster),
    }


def parties_screen(request: Request, _: Args) -> list[PartyRow]:
    """Every party, of every game."""
    workspace, heads = request.workspace, request.workspace.shelf(TableRecord.KIND)
    workspace.want(key for head in heads for key in (head["id"], head["card"]["party"]))
    rows: list[PartyRow] = []
    for head in heads:
        record = head["card"]["party"]
        try:
            seating = Seating.at(workspace, head["id"])
            name, summary = seating.party.name, seating.summary
            if tables_of(workspace, seating.party.id)[1:]:
                name, record = f"{name} · {head['name']}", head["id"]
        except GoneError:
            continue
        except RulesError as error:
            name, summary = error.message, ""
            record = record if workspace.readable(TableRecord, [head["id"]]) else head["id"]
        title = systems.GAMES.get(head["card"]["game"])
        rows.append(
            {
                "table": head["id"],
                "record": record,
                "name": name,
                "game": title.name if title else "",
                "summary": summary,
                "is_in_use": bool(summary) and head["id"] == request.seating().table.id,
            }
        )
    if not rows:
        raise NoPartyError("There is no party yet.")
    return rows
