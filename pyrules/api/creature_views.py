"""The views of the library, and of one creature."""

from typing import Any, TypedDict

from pyrules.api.request import Args, Request, named
from pyrules.api.subjects import subject_of
from pyrules.core.bestiary import Beast, CreatureFacts, Pack
from pyrules.core.encounters import BaseEncounter
from pyrules.core.errors import InvalidInputError
from pyrules.core.views import Choice, choices
from pyrules.core.wording import quoted
from pyrules.documents.library import library_of
from pyrules.documents.records import CreatureRecord, pack_shelf
from pyrules.documents.seating import Seating


class CreatureRow(TypedDict):
    """A creature in the library."""

    key: str
    name: str
    family: str
    is_own: bool
    facts: CreatureFacts


class Filter(TypedDict):
    """A field that a search can be narrowed by, and the values that it has in the library."""

    key: str
    label: str
    choices: list[Choice]


class CreatureList(TypedDict):
    """The first of the creatures that match a search."""

    rows: list[CreatureRow]
    matches: int
    families: list[str]
    filters: list[Filter]


class CreatureView(TypedDict):
    """One creature. `creature` and `form` are the game's own."""

    creature: Any
    facts: CreatureFacts
    form: Any


class PackView(TypedDict):
    """Where the official bestiary comes from, and how many of its creatures are stored."""

    pack: Pack | None
    count: int


def _seating(request: Request) -> Seating:
    is_scene = request.route["screen"] in ("scene", "run")
    return subject_of(request).seating if is_scene else request.seating()


def _room(request: Request) -> float | None:
    subject = subject_of(request)
    return subject.setup.room(subject.group) if isinstance(subject.setup, BaseEncounter) else None


def creatures(
    request: Request,
    text: str = "",
    family: str = "",
    most: int = 30,
    filters: dict[str, str] | None = None,
    fits: bool = False,
) -> CreatureList:
    """Search the library. With `fits`, only for what the open encounter can still afford.

    The filters' choices take a pass over every creature, so they come only with `filters`.
    """
    seating = _seating(request)
    library = library_of(request.workspace, seating.party.game_id)
    bestiary = seating.party.game.require_bestiary()
    if unknown := (filters or {}).keys() - bestiary.filters.keys():
        raise InvalidInputError(f"There is no filter called {quoted(min(unknown))}.", "filters")
    found = library.search(text, family, room=_room(request) if fits else None, **filters or {})
    rows: list[CreatureRow] = [
        {
            "key": each.key,
            "name": each.name,
            "family": each.family,
            "is_own": each.origin == "own",
            "facts": bestiary.facts(each.outline, seating.group),
        }
        for each in found[:most]
    ]
    return {
        "rows": rows,
        "matches": len(found),
        "families": library.families,
        "filters": [
            {"key": key, "label": label, "choices": choices([("", "Any"), *library.values(key)])}
            for key, label in bestiary.filters.items()
            if filters is not None
        ],
    }


def _view(beast: Beast, seating: Seating) -> CreatureView:
    bestiary = seating.party.game.require_bestiary()
    facts = bestiary.facts(beast, seating.group)
    return {"creature": beast, "facts": facts, "form": bestiary.view(beast)}


def creature(request: Request, key: str) -> CreatureView:
    """One of the library's creatures."""
    seating = _seating(request)
    return _view(library_of(request.workspace, seating.party.game_id).creature(key), seating)


def creature_job(request: Request, name: str, args: Args) -> object:
    """One of the bestiary's own questions."""
    jobs = _seating(request).party.game.require_bestiary().jobs
    return request.invoke(named(jobs, name), [], args)


def pack(request: Request) -> PackView:
    """The official bestiary of the game in use."""
    party = _seating(request).party
    heads = request.workspace.shelf(pack_shelf(party.game_id))
    count = heads[0]["card"]["count"] if heads else 0
    return {"pack": party.game.require_bestiary().pack, "count": count}


def creature_screen(request: Request, _: Args) -> CreatureView:
    """The creature that the route names."""
    record = request.workspace.get(CreatureRecord, request.route["id"])
    return _view(record.creature, request.seating(record.game_id))


QUESTIONS = (creatures, creature, creature_job, pack)
