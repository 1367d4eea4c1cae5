"""The views of the library, and of one creature."""

from typing import Any, TypedDict

from pyrules.api.request import Args, Request
from pyrules.api.subjects import subject_of
from pyrules.core.bestiary import CreatureFacts
from pyrules.documents.library import library_of
from pyrules.documents.records import CreatureRecord


class CreatureRow(TypedDict):
    """A creature in the library."""

    key: str
    name: str
    family: str
    note: str
    is_own: bool
    facts: CreatureFacts


class CreatureList(TypedDict):
    """The first of the creatures that match a search."""

    rows: list[CreatureRow]
    matches: int
    families: list[str]


class CreatureView(TypedDict):
    """One of the user's creatures. `creature` and `form` are the game's own."""

    creature: Any
    facts: CreatureFacts
    form: Any


def creatures(request: Request, text: str = "", family: str = "", most: int = 30) -> CreatureList:
    """Search the library."""
    is_scene = request.route["screen"] in ("scene", "run")
    seating = subject_of(request).seating if is_scene else request.seating()
    library, bestiary = (
        library_of(request.workspace, seating.party.game_id),
        seating.party.game.require_bestiary(),
    )
    found = library.search(text, family)
    rows: list[CreatureRow] = [
        {
            "key": each.key,
            "name": each.name,
            "family": each.family,
            "note": each.creature.note,
            "is_own": each.is_own,
            "facts": bestiary.facts(each.creature, seating.group),
        }
        for each in found[:most]
    ]
    return {"rows": rows, "matches": len(found), "families": library.families}


def creature_screen(request: Request, _: Args) -> CreatureView:
    """The creature that the route names."""
    record = request.workspace.get(CreatureRecord, request.route["id"])
    bestiary, group = record.game.require_bestiary(), request.seating(record.game_id).group
    return {
        "creature": record.creature,
        "facts": bestiary.facts(record.creature, group),
        "form": bestiary.view(record.creature),
    }
