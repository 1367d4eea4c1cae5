"""Starting a party, and choosing the table that plays it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from pyrules import systems
from pyrules.api.ledger_actions import open_evening
from pyrules.api.request import Request
from pyrules.core.game import Game
from pyrules.core.group import HEAD_COUNT, Group, Member
from pyrules.core.wording import capital, first_free
from pyrules.documents.loader import UnreadableError
from pyrules.documents.records import Desk, PartyRecord, TableRecord, Title
from pyrules.documents.seating import tables_of

HeadCount = Annotated[int, HEAD_COUNT]


def use_table(request: Request, table: str, stay: bool = False) -> None:
    """Switch to another table, and go to its scenes unless told to `stay`."""
    workspace, record = request.workspace, request.workspace.get(TableRecord, table)
    try:
        workspace.find(Desk.ID)
    except UnreadableError:
        # It holds nothing but this choice, so a damaged one is simply replaced.
        workspace.disown(Desk.ID)
    workspace.put(Desk(id=Desk.ID, game_id=record.game_id, name="Desk", table=table))
    request.can_undo = False
    if not stay:
        request.go("home")


def plain_hero(game: Game, like: Group[Any, Any], seat: int, member_id: str) -> Member:
    """The hero whom a quick party has in this seat."""
    return replace(game.newcomer(like), id=member_id, name=f"{capital(game.nouns['hero'])} {seat}")


def found_party(request: Request, game_id: str, members: Sequence[Member]) -> TableRecord:
    """Store a party of these members, with a table of its own."""
    game, workspace = systems.game(game_id), request.workspace
    taken = [head["name"] for head in workspace.shelf(PartyRecord.KIND)]
    party = PartyRecord(
        id=request.new_id(),
        game_id=game_id,
        name=first_free(capital(game.nouns["party"]), taken),
        members=tuple(members),
        rules=game.house_rules(),
    )
    return open_table(request, workspace.add(party))


def open_table(request: Request, party: PartyRecord) -> TableRecord:
    """Store another table for a party, with nothing earned and nothing played."""
    name = first_free("Table", [head["name"] for head in tables_of(request.workspace, party.id)])
    table = TableRecord(id=request.new_id(), game_id=party.game_id, name=name, party=party.id)
    open_evening(request, request.workspace.add(table).id)
    return request.workspace.get(TableRecord, table.id)


def new_party(request: Request, game: str, heads: HeadCount) -> None:
    """A quick party, put to use."""
    rules = systems.game(game)
    nobody: Group[Any, Any] = Group((), rules.house_rules())
    members = [plain_hero(rules, nobody, seat, request.new_id()) for seat in range(1, heads + 1)]
    use_table(request, found_party(request, game, members).id)


def new_table(request: Request) -> None:
    """Another group for the party in use."""
    use_table(request, open_table(request, request.seating().party).id, stay=True)


def rename_table(request: Request, name: Title) -> None:
    """Name the table in use."""
    request.workspace.put(replace(request.seating().table, name=name))


def reset_house_rules(request: Request) -> None:
    """Go back to the game's defaults."""
    party = request.seating_to_change().party
    request.workspace.put(replace(party, rules=party.game.house_rules()))
    request.notice = "House rules reset."


ACTIONS = (new_party, new_table, rename_table, use_table, reset_house_rules)
