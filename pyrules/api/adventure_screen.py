"""An adventure's view, and the questions about it."""

from typing import NamedTuple, TypedDict

from pyrules.api.request import Args, Request
from pyrules.core.fields import Bounds, bounds_of
from pyrules.core.jobs import Job
from pyrules.core.views import Choice, choices
from pyrules.core.wording import capital, duration, listed
from pyrules.documents.itinerary import Leg, State, itinerary, projected
from pyrules.documents.records import AdventureRecord, Stop, scene_shelf
from pyrules.documents.schedule import pace
from pyrules.documents.seating import Seating


class StopView(TypedDict):
    """A stop at the table in use. `scene` and `run` are ids, or empty."""

    stop: Stop
    title: str
    type: str
    detail: str
    state: State
    scene: str
    is_fitted: bool
    run: str


class PaceView(TypedDict):
    """How the table is doing for time."""

    ends_at: int
    text: str
    is_behind: bool
    drop: list[Choice]


class AdventureView(TypedDict):
    """An adventure at the table in use."""

    name: str
    notes: str
    stops: list[StopView]
    pace: PaceView
    minutes: Bounds


class Projection(TypedDict):
    """A scene's difficulty when the table gets to it, and what they will hold by then."""

    difficulty: str
    heat: int | None
    holding: str


class SceneChoice(TypedDict):
    """A scene that can be added."""

    id: str
    name: str
    type: str


class Played(NamedTuple):
    """An adventure and the table in use."""

    adventure: AdventureRecord
    seating: Seating
    legs: list[Leg]


def played_adventure(request: Request) -> Played:
    """The adventure that the route names."""
    adventure = request.workspace.get(AdventureRecord, request.route["id"])
    seating = request.seating(adventure.game_id)
    return Played(adventure, seating, itinerary(request.workspace, seating, adventure))


def title_of(leg: Leg, seating: Seating) -> str:
    """What a stop is called."""
    if leg.stop.kind == "scene":
        return leg.scene.name if leg.scene else "A deleted scene"
    if leg.stop.kind == "respite":
        return capital(seating.party.game.nouns["respite"] or "rest")
    return leg.stop.text.partition("\n")[0][:80] or "Note"


def _stop_view(leg: Leg, seating: Seating) -> StopView:
    stop, is_fitted = leg.stop, leg.scene is not leg.prepared
    if leg.is_to_come and not leg.run:
        minutes = duration(stop.minutes) if stop.minutes else ""
        fitted = "Fitted from an older version" if leg.is_outdated else "Fitted" * is_fitted
        parts = ["Optional" * stop.is_optional, minutes, fitted]
    else:
        parts = [leg.run["card"]["status"] if leg.run else leg.state.capitalize()]
    return {
        "stop": stop,
        "title": title_of(leg, seating),
        "type": leg.scene.type if leg.scene else "",
        "detail": " · ".join(filter(None, parts)),
        "state": leg.state,
        "scene": leg.scene.id if leg.scene else "",
        "is_fitted": is_fitted,
        "run": leg.run["id"] if leg.run else "",
    }


def _pace_view(played: Played, now: int) -> PaceView:
    ends_at = played.seating.table.ends_at
    needed, left, drop = pace(played.legs, ends_at, now)
    text = f"{duration(needed)} of play to come." if needed else ""
    names = [title_of(leg, played.seating) for leg in drop]
    if left is not None and needed > left:
        saved = sum(leg.stop.minutes for leg in drop)
        advice = f"Dropping {listed(names)} saves {duration(saved)}."
        text = (
            f"{duration(needed - left)} behind. {advice if drop else 'Nothing optional is left.'}"
        )
    elif left is not None:
        text = f"On time, with {duration(left - needed)} to spare."
    return {
        "ends_at": 0 if left is None else ends_at,
        "text": text,
        "is_behind": left is not None and needed > left,
        "drop": choices(zip((leg.stop.id for leg in drop), names, strict=True)),
    }


def adventure_screen(request: Request, _: Args) -> AdventureView:
    """The adventure that the route names."""
    adventure, seating, legs = played = played_adventure(request)
    return {
        "name": adventure.name,
        "notes": adventure.notes,
        "stops": [_stop_view(leg, seating) for leg in legs],
        "pace": _pace_view(played, request.workspace.now),
        "minutes": bounds_of(Stop)["minutes"],
    }


def _projecting(played: Played) -> Job[dict[str, Projection]]:
    found: dict[str, Projection] = {}
    resources = [each for each in played.seating.party.game.resources if each.follows_party]
    for leg, groups in projected(played.seating, played.legs):
        yield len(found) / len(played.legs)
        if leg.scene is None:
            continue
        summaries = [leg.scene.kind.summary(leg.scene.setup, group) for group in groups]
        summaries.sort(key=lambda summary: summary["heat"] or 0)
        ends = dict.fromkeys(summaries[end]["difficulty"] for end in (0, -1))
        holding = []
        for resource in resources:
            low, high = (int(groups[end].mean(resource.key)) for end in (0, -1))
            if high:
                holding.append(
                    f"{low} to {high} {resource.many}" if low < high else resource.counted(high)
                )
        found[leg.stop.id] = {
            "difficulty": " to ".join(ends).capitalize(),
            "heat": summaries[-1]["heat"],
            "holding": f"With {listed(holding)}" if holding else "",
        }
    return found


def projections(request: Request) -> Job[dict[str, Projection]]:
    """How hard each scene to come will be when the table gets to it, by stop."""
    played = played_adventure(request)
    played.seating.group.require_heroes()
    return _projecting(played)


def scene_choices(request: Request, text: str = "") -> list[SceneChoice]:
    """The latest scenes whose names have this text."""
    game_id = request.workspace.get(AdventureRecord, request.route["id"]).game_id
    heads = request.workspace.shelf(scene_shelf(game_id))
    found = [head for head in heads if text.strip().casefold() in head["name"].casefold()]
    return [{"id": h["id"], "name": h["name"], "type": h["card"]["type"]} for h in found[:50]]


QUESTIONS = (projections, scene_choices)
