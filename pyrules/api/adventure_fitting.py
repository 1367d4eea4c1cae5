"""Fitting an adventure's scenes to the table in use."""

from dataclasses import replace
from typing import Any, TypedDict

from pyrules.api.adventure_screen import Played, played_adventure, title_of
from pyrules.api.request import Request
from pyrules.core.group import Group
from pyrules.core.jobs import Job, finish
from pyrules.core.planning import Refit
from pyrules.core.wording import counted
from pyrules.documents.itinerary import Leg, groups_after, resized
from pyrules.documents.seating import Seating
from pyrules.documents.workspace import Cache

Refits = list[tuple[Leg, Refit]]


class RefitView(TypedDict):
    """The changes proposed for one scene."""

    name: str
    changes: list[str]


def _refit(seating: Seating, leg: Leg, group: Group[Any, Any]) -> Refit | None:
    """It starts from the prepared scene: a copy fitted to another head count is no base."""
    scene, prepared = leg.scene, leg.prepared
    if leg.state != "ahead" or not (scene and prepared and prepared.intent):
        return None
    intended = resized(seating, group, prepared.intent.heads)
    refit = scene.kind.refit(prepared.setup, group, intended, prepared.intent.difficulty)
    refit = refit or Refit(prepared.setup, ["Back to the scene as it was prepared."])
    if refit.setup != scene.setup:
        return refit
    return Refit(scene.setup, ["Takes the latest name and notes."]) if leg.is_outdated else None


def _refits(played: Played, cache: Cache) -> Job[Refits]:
    """The change that each scene to come needs, for the poorest group that could reach it.

    Each is made before the next is worked out, since it may change what the scene earns. The
    answer is kept, since the notice, the sheet and its button all ask in turn.
    """
    _, seating, legs = played
    seating.group.require_heroes()
    last: tuple[Played | None, Refits] = cache.derived.get("refits", (None, []))
    if last[0] == played:
        return last[1]
    found, groups = [], [seating.group]
    for at, leg in enumerate(legs):
        yield at / len(legs)
        fitted = leg
        if leg.scene and (refit := _refit(seating, leg, groups[0])):
            found.append((leg, refit))
            fitted = leg._replace(scene=replace(leg.scene, setup=refit.setup))
        if leg.is_to_come:
            groups = groups_after(seating, fitted, groups)
    cache.derived["refits"] = played, found
    return found


def refits(request: Request) -> Job[list[RefitView]]:
    """The smallest changes that bring each scene back to its intended difficulty."""
    played = played_adventure(request)

    def work() -> Job[list[RefitView]]:
        found = yield from _refits(played, request.workspace.cache)
        return [{"name": title_of(leg, played.seating), "changes": r.changes} for leg, r in found]

    return work()


def needs_fitting(request: Request) -> Job[bool]:
    """Whether a scene that was prepared, or fitted, for another head count should be changed."""
    played = played_adventure(request)
    heads = len(played.seating.group.heroes)

    def is_for_others(leg: Leg) -> bool:
        intent = leg.scene.intent if leg.scene else None
        return leg.state == "ahead" and intent is not None and intent.heads != heads

    def work() -> Job[bool]:
        if not (heads and any(map(is_for_others, played.legs))):
            return False
        found = yield from _refits(played, request.workspace.cache)
        return any(is_for_others(leg) for leg, _ in found)

    return work()


def fit_to_table(request: Request) -> None:
    """Take every proposed refit, in copies that belong to this table alone."""
    played = played_adventure(request)
    found = finish(_refits(played, request.workspace.cache))
    for leg, refit in found:
        assert leg.scene
        assert leg.prepared
        assert leg.prepared.intent
        is_copy = bool(leg.scene.table)
        copy = replace(
            leg.prepared if leg.is_outdated else leg.scene,
            id=leg.scene.id if is_copy else request.new_id(),
            edits={},
            fitted_from=leg.prepared.updated,
            setup=refit.setup,
            intent=replace(leg.prepared.intent, heads=len(played.seating.group.heroes)),
            table=played.seating.table.id,
            stop=leg.stop.id,
        )
        (request.workspace.put if is_copy else request.workspace.add)(copy)
    request.notice = f"Fitted {counted(len(found), 'scene')} to this table."


QUESTIONS = (refits, needs_fitting)
