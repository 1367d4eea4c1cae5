"""The views of the list of scenes, and of one scene."""

from typing import Any, TypedDict

from pyrules.api.request import Args, Request
from pyrules.api.subjects import subject_of
from pyrules.core.errors import RulesError
from pyrules.core.views import Summary
from pyrules.core.wording import counted, duration
from pyrules.documents.records import Head, SceneRecord, adventure_shelf, scene_shelf
from pyrules.documents.seating import Seating

_PAGE = 12


class SceneRow(TypedDict):
    """A scene in the list, as it stands for the party in use."""

    id: str
    name: str
    type: str
    summary: Summary


class SampleRow(TypedDict):
    """A sample that has not been added yet."""

    position: int
    name: str
    type: str


class AdventureRow(TypedDict):
    """An adventure in the list."""

    id: str
    name: str
    detail: str


class HomeView(TypedDict):
    """The scenes of the game in use."""

    adventures: list[AdventureRow]
    scenes: list[SceneRow]
    has_more: bool
    is_searchable: bool
    samples: list[SampleRow]


class SceneView(TypedDict):
    """A scene. `body` is the game's own view of it, or `None` with nobody at the table."""

    name: str
    type: str
    label: str
    notes: str
    body: Any


def _scene_row(request: Request, seating: Seating, head: Head) -> SceneRow:
    try:
        scene = request.workspace.get(SceneRecord, head["id"])
        summary = scene.kind.summary(scene.setup, seating.group)
    except RulesError as error:
        summary = {"difficulty": "", "heat": None, "detail": error.message}
    return {
        "id": head["id"],
        "name": head["name"],
        "type": head["card"]["type"],
        "summary": summary,
    }


def _adventure_row(head: Head) -> AdventureRow:
    stops, minutes = head["card"]["stops"], head["card"]["minutes"]
    detail = counted(stops, "scene") + f" · {duration(minutes)}" * bool(minutes)
    return {"id": head["id"], "name": head["name"], "detail": detail}


def home_screen(request: Request, focus: Args) -> HomeView:
    """A page or more of scenes, the latest first."""
    seating = request.seating()
    shelves = scene_shelf(seating.party.game_id), adventure_shelf(seating.party.game_id)
    request.workspace.want(shelves=shelves)
    heads, adventures = map(request.workspace.shelf, shelves)
    text, most = focus.get("search", "").strip().casefold(), focus.get("pages", 1) * _PAGE
    found = [head for head in heads if text in head["name"].casefold()]
    request.workspace.want(head["id"] for head in found[:most])
    names = {head["name"] for head in heads}
    return {
        "adventures": [_adventure_row(h) for h in adventures if text in h["name"].casefold()],
        "scenes": [_scene_row(request, seating, head) for head in found[:most]],
        "has_more": len(found) > most,
        "is_searchable": len(heads) > 8,
        "samples": [
            {"position": position, "name": sample.name, "type": sample.kind}
            for position, sample in enumerate(seating.party.game.samples)
            if sample.name not in names
        ],
    }


def scene_screen(request: Request, focus: Args) -> SceneView:
    """The scene that the route names."""
    subject = subject_of(request)
    record, kind = subject.record, subject.kind
    return {
        "name": record.name,
        "type": record.type,
        "label": kind.label,
        "notes": record.notes,
        "body": subject.invoke(kind.view, subject.setup, focus) if subject.group.heroes else None,
    }
