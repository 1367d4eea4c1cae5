"""Changes to a table's ledger that no run makes."""

from dataclasses import replace

from pyrules.api.request import Request
from pyrules.core.group import EVERYONE
from pyrules.core.ledger import Effect, LedgerLine
from pyrules.core.wording import capital, listed
from pyrules.documents.records import TableRecord
from pyrules.documents.seating import Seating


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


def adjust(request: Request, resource: str, value: object, holder: str = EVERYONE) -> None:
    """Bring a member's amount of a resource, or the party's, to a value."""
    seating = request.seating_to_change()
    wanted = seating.party.game.resource(resource).amount.read(value)
    has = seating.roster.total(resource, holder) if holder else seating.shared_amount(resource)
    post(request, seating.table.id, Effect(resource, wanted - has, holder))
    # Nobody falls below 0, so the heroes' mean can fall by less than was taken.
    while not holder and (over := request.seating_to_change().shared_amount(resource) - wanted) > 0:
        post(request, seating.table.id, Effect(resource, -over))


def respite(request: Request) -> None:
    """Rest the party."""
    seating = request.seating_to_change()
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
    seating = request.seating_to_change()
    open_evening(request, seating.table.id)
    dealt = [
        each.counted(each.each_evening * len(seating.group.heroes))
        for each in seating.party.game.resources
        if each.each_evening
    ]
    request.notice = f"The evening starts with {listed(dealt)}."


ACTIONS = (adjust, respite, new_evening)
