"""Preparing an adventure, and playing it at the table in use."""

from dataclasses import replace
from typing import Literal

from pyrules.api.adventure_fitting import fit_to_table
from pyrules.api.adventure_screen import played_adventure
from pyrules.api.request import Request
from pyrules.api.run_actions import begin
from pyrules.api.scene_actions import open_new
from pyrules.core.errors import InvalidInputError
from pyrules.core.ledger import LedgerLine
from pyrules.core.wording import capital, first_free
from pyrules.documents.itinerary import Leg
from pyrules.documents.records import AdventureRecord, Mark, Time, adventure_shelf
from pyrules.documents.workspace import GoneError


def new_adventure(request: Request) -> None:
    """An adventure with no stops."""
    game_id = request.seating().party.game_id
    taken = [head["name"] for head in request.workspace.shelf(adventure_shelf(game_id))]
    name = first_free("Adventure", taken)
    open_new(request, AdventureRecord(id=request.new_id(), game_id=game_id, name=name))


def _leg(legs: list[Leg], stop: str) -> Leg:
    for leg in legs:
        if leg.stop.id == stop:
            return leg
    raise InvalidInputError("That is no longer in the adventure.")


def move_stop(request: Request, stop: str, by: Literal[-1, 1]) -> None:
    """Move a stop one place earlier or later."""
    adventure, _, legs = played_adventure(request)
    stops = list(adventure.stops)
    at = stops.index(_leg(legs, stop).stop)
    stops.insert(max(0, at + by), stops.pop(at))
    request.workspace.put(replace(adventure, stops=tuple(stops)))


def run_stop(request: Request, stop: str) -> None:
    """Play a stop's scene, as fitted to this table."""
    scene = _leg(played_adventure(request).legs, stop).scene
    if scene is None:
        raise GoneError("That scene has been deleted. It may still be in the bin.")
    begin(request, scene, stop)


def mark_stop(request: Request, stop: str, state: Literal["ahead", "done", "skipped"]) -> None:
    """Tick a stop off, skip it, or put it back. A respite that is done goes in the ledger."""
    _, seating, legs = played_adventure(request)
    table = seating.table
    marks = [mark for mark in table.marks if mark.stop != stop]
    ledger = [line for line in table.ledger if line.id != stop]
    if state != "ahead":
        marks.append(Mark(stop, state))
    if state == "done" and _leg(legs, stop).stop.kind == "respite":
        ledger.append(LedgerLine(stop, "respite", capital(seating.party.game.nouns["respite"])))
    request.workspace.put(replace(table, marks=tuple(marks), ledger=tuple(ledger)))


def set_end(request: Request, ends_at: Time) -> None:
    """Say when the table must stop; 0 for no set time."""
    request.workspace.put(replace(played_adventure(request).seating.table, ends_at=ends_at))


ACTIONS = (new_adventure, move_stop, run_stop, mark_stop, set_end, fit_to_table)
