"""Changes to who is in a party, and to who is present."""

from dataclasses import replace

from pyrules.api.ledger_actions import post
from pyrules.api.party_actions import HeadCount, plain_hero
from pyrules.api.request import Request
from pyrules.core.errors import InvalidInputError
from pyrules.core.group import Member
from pyrules.core.ledger import Effect
from pyrules.core.wording import capital, first_free
from pyrules.documents.records import TableRecord
from pyrules.documents.seating import Seating, announce, rename_in_runs, tables_of


def _other_tables(request: Request, seating: Seating) -> list[TableRecord]:
    ids = [head["id"] for head in tables_of(request.workspace, seating.party.id)]
    return request.workspace.readable(TableRecord, [key for key in ids if key != seating.table.id])


def add_member(request: Request, ally: bool = False) -> None:
    """A latecomer, who starts on what the party has earned and joins its open runs."""
    before = request.seating_to_change()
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
    seating = request.seating_to_change()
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
    table = request.seating_to_change().table
    absent = tuple(each for each in table.absent if each != member) + (member,) * (not is_present)
    request.workspace.put(replace(table, absent=absent))
    announce(request.workspace, table.id, member)


def set_heads(request: Request, heads: HeadCount) -> None:
    """Reach a head count. A hero with a sheet, or at another table too, is only marked absent."""
    while len((seating := request.seating_to_change()).group.heroes) != heads:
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
    party = request.seating_to_change().party
    change = {field: party.game.party_wide[field].read(value)}
    members = tuple(each if each.ally else replace(each, **change) for each in party.members)
    request.workspace.put(replace(party, members=members))


ACTIONS = (add_member, remove_member, seat, set_heads, set_for_all)
