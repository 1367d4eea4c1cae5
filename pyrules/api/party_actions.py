"""Changes to a party, to who is present, and to the ledger."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Annotated, Any

from pyrules import systems
from pyrules.api.request import Request
from pyrules.core.errors import InvalidInputError
from pyrules.core.game import Game
from pyrules.core.group import EVERYONE, HEAD_COUNT, Group, Member
from pyrules.core.ledger import Effect, LedgerLine
from pyrules.core.wording import capital, listed
from pyrules.documents.loader import UnreadableError
from pyrules.documents.records import Desk, PartyRecord, RunRecord, TableRecord, Title
from pyrules.documents.seating import Seating, announce, rename_in_runs, tables_of

HeadCount = Annotated[int, HEAD_COUNT]


def _seating(request: Request) -> Seating:
    """A run's screen speaks of the run's own table."""
    if request.route["screen"] != "run":
        return request.seating()
    run = request.workspace.get(RunRecord, request.route["id"])
    request.can_undo = False
    return Seating.at(request.workspace, run.table)


def first_free(stem: str, taken: list[str]) -> str:
    """`Hero 1`, or the first such name that is not taken."""
    names = set(taken)
    return next(name for number in count(1) if (name := f"{stem} {number}") not in names)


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


def _other_tables(request: Request, seating: Seating) -> list[TableRecord]:
    ids = [head["id"] for head in tables_of(request.workspace, seating.party.id)]
    return request.workspace.readable(TableRecord, [key for key in ids if key != seating.table.id])


def post(request: Request, table_id: str, effect: Effect) -> None:
    """Add a manual adjustment. Repeated taps on one stepper make one line."""
    table = request.workspace.get(TableRecord, table_id)
    ledger = list(table.ledger)
    if ledger and ledger[-1].kind == "adjustment" and not ledger[-1].label:
        last = ledger[-1].effects[0]
        if (last.resource, last.holder) == (effect.resource, effect.holder) and (
            last.amount * effect.amount > 0
        ):
            effect = replace(effect, amount=ledger.pop().effects[0].amount + effect.amount)
    if effect.amount:
        line = LedgerLine(request.new_id(), "adjustment", effects=(effect,))
        request.workspace.put(replace(table, ledger=(*ledger, line)))


def add_member(request: Request, ally: bool = False) -> None:
    """A latecomer, who starts on what the party has earned and joins its open runs."""
    before = _seating(request)
    party, game = before.party, before.party.game
    name = first_free(
        capital(game.nouns["ally" if ally else "hero"]), [m.name for m in party.members]
    )
    like = before.group if before.group.heroes else before.roster
    member = replace(game.newcomer(like), id=request.new_id(), name=name, ally=ally)
    seat_newcomer(request, before, member)
    announce(request.workspace, before.table.id, member.id)


def seat_newcomer(request: Request, before: Seating, member: Member) -> None:
    """Put a member on the roster, in place of any with that id, and at this table alone."""
    party, workspace = before.party, request.workspace
    if before.roster.has(member.id):
        members = tuple(member if each.id == member.id else each for each in party.members)
        workspace.put(replace(party, members=members))
        rename_in_runs(workspace, party.id, member.id, member.name)
        return
    workspace.put(replace(party, members=(*party.members, member)))
    for key, has in Seating.at(workspace, before.table.id).holdings(member.id).items():
        due = before.shared_amount(key) if party.game.resource(key).follows_party else 0
        post(request, before.table.id, Effect(key, due - has, member.id))
    for other in _other_tables(request, before):
        workspace.put(replace(other, absent=(*other.absent, member.id)))


def remove_member(request: Request, member: str) -> None:
    """Strike a member from the roster."""
    seating = _seating(request)
    name, rest = seating.roster.member(member).name, seating.roster.without(member)
    if not rest.heroes:
        nouns = seating.party.game.nouns
        raise InvalidInputError(f"A {nouns['party']} needs at least one {nouns['hero']}.")
    request.workspace.put(replace(seating.party, members=rest.members))
    for table in (seating.table, *_other_tables(request, seating)):
        announce(request.workspace, table.id, member)
    request.notice = f"Removed {name}."


def seat(request: Request, member: str, is_present: bool) -> None:
    """Mark a member present or absent."""
    table = _seating(request).table
    absent = tuple(each for each in table.absent if each != member) + (member,) * (not is_present)
    request.workspace.put(replace(table, absent=absent))
    announce(request.workspace, table.id, member)


def set_heads(request: Request, heads: HeadCount) -> None:
    """Reach a head count. A hero with a sheet, or at another table too, is only marked absent."""
    while len((seating := _seating(request)).group.heroes) != heads:
        game, present = seating.party.game, seating.group.heroes
        absent = [hero for hero in seating.roster.heroes if hero not in present]
        if len(present) < heads:
            seat(request, absent[0].id, True) if absent else add_member(request)
            continue
        last = present[-1]
        plain = plain_hero(game, seating.group, len(seating.roster.heroes), last.id)
        if last == plain and not _other_tables(request, seating):
            remove_member(request, last.id)
        else:
            seat(request, last.id, False)
    request.notice = ""


def set_for_all(request: Request, field: str, value: object) -> None:
    """Set one of the game's party-wide fields, such as the level, on every hero."""
    party = _seating(request).party
    change = {field: party.game.party_wide[field].read(value)}
    members = tuple(each if each.ally else replace(each, **change) for each in party.members)
    request.workspace.put(replace(party, members=members))


def adjust(request: Request, resource: str, value: object, holder: str = EVERYONE) -> None:
    """Bring a member's amount of a resource, or the party's, to a value."""
    seating = _seating(request)
    wanted = seating.party.game.resource(resource).amount.read(value)
    has = seating.roster.total(resource, holder) if holder else seating.shared_amount(resource)
    post(request, seating.table.id, Effect(resource, wanted - has, holder))
    # Nobody falls below 0, so the heroes' mean can fall by less than was taken.
    while not holder and (over := _seating(request).shared_amount(resource) - wanted) > 0:
        post(request, seating.table.id, Effect(resource, -over))


def respite(request: Request) -> None:
    """Rest the party."""
    seating = _seating(request)
    label = capital(seating.party.game.nouns["respite"])
    ledger = (*seating.table.ledger, LedgerLine(request.new_id(), "respite", label))
    request.workspace.put(replace(seating.table, ledger=ledger))
    request.notice = f"{label} taken."


def open_evening(request: Request, table_id: str) -> None:
    """Deal whatever the game gives a party at the start of an evening."""
    seating = Seating.at(request.workspace, table_id)
    group = seating.group
    effects = tuple(
        Effect(each.key, change)
        for each in seating.party.game.resources
        if each.each_evening
        and (change := each.each_evening * len(group.heroes) - group.total(each.key))
    )
    if effects:
        line = LedgerLine(request.new_id(), "adjustment", "New evening", effects)
        request.workspace.put(replace(seating.table, ledger=(*seating.table.ledger, line)))


def new_evening(request: Request) -> None:
    """Start an evening's play with whoever is present."""
    seating = _seating(request)
    open_evening(request, seating.table.id)
    dealt = [
        each.counted(each.each_evening * len(seating.group.heroes))
        for each in seating.party.game.resources
        if each.each_evening
    ]
    request.notice = f"The evening starts with {listed(dealt)}."


def reset_house_rules(request: Request) -> None:
    """Go back to the game's defaults."""
    party = _seating(request).party
    request.workspace.put(replace(party, rules=party.game.house_rules()))
    request.notice = "House rules reset."


ACTIONS = (
    new_party,
    new_table,
    rename_table,
    use_table,
    add_member,
    remove_member,
    seat,
    set_heads,
    set_for_all,
    adjust,
    respite,
    new_evening,
    reset_house_rules,
)
