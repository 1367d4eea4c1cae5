"""An adventure as one table has played it so far, and the groups that may reach each stop."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from pyrules.core.group import Group
from pyrules.core.ledger import Effect, LedgerLine, totals
from pyrules.documents.records import (
    AdventureRecord,
    Head,
    SceneRecord,
    Stop,
    fitted_shelf,
    run_shelf,
)
from pyrules.documents.seating import Seating
from pyrules.documents.workspace import Workspace

State = Literal["ahead", "open", "done", "skipped"]


class Leg(NamedTuple):
    """A stop at one table. `scene` is its fitted copy, if any; `None` once it has been deleted."""

    stop: Stop
    state: State
    prepared: SceneRecord | None
    scene: SceneRecord | None
    run: Head | None

    @property
    def is_to_come(self) -> bool:
        """Whether it is still to be played, or to be finished."""
        return self.state in ("ahead", "open")

    @property
    def is_outdated(self) -> bool:
        """Whether the prepared scene has changed since this table's copy was fitted."""
        scene, prepared = self.scene, self.prepared
        return bool(scene and prepared and scene.table and scene.fitted_from != prepared.updated)


def itinerary(workspace: Workspace, seating: Seating, adventure: AdventureRecord) -> list[Leg]:
    """Each stop and how it stands. A run begun from a scene's own screen counts for it too."""
    table = seating.table
    shelves = [run_shelf(table.id, is_finished=each) for each in (False, True)]
    workspace.want(shelves=[*shelves, fitted_shelf(table.id)])
    runs = [head for shelf in shelves for head in workspace.shelf(shelf)]
    copies = [head["id"] for head in workspace.shelf(fitted_shelf(table.id))]
    ids = [stop.scene for stop in adventure.stops if stop.scene]
    scenes = {scene.id: scene for scene in workspace.readable(SceneRecord, ids + copies)}
    fitted = {scene.stop: scene for scene in scenes.values() if scene.stop}
    marks: dict[str, State] = {mark.stop: mark.state for mark in table.marks}
    loose = [head for head in runs if not head["card"]["stop"]]
    legs = []
    for stop in adventure.stops:
        own = [head for head in runs if head["card"]["stop"] == stop.id]
        own += [head for head in loose if stop.scene and head["card"]["scene"] == stop.scene]
        run, state = own[0] if own else None, marks.get(stop.id, "ahead")
        if run:
            loose = [head for head in loose if head is not run]
            state = "open" if run["shelf"] == shelves[0] else "done"
        prepared = scenes.get(stop.scene)
        legs.append(Leg(stop, state, prepared, fitted.get(stop.id, prepared), run))
    return legs


def projected(seating: Seating, legs: list[Leg]) -> Iterator[tuple[Leg, list[Group[Any, Any]]]]:
    """Each stop to come, with every group that could reach it, the poorest first."""
    groups = [seating.group]
    for leg in legs:
        if leg.is_to_come:
            yield leg, groups
            groups = groups_after(seating, leg, groups)


def groups_after(
    seating: Seating, leg: Leg, groups: list[Group[Any, Any]]
) -> list[Group[Any, Any]]:
    """What these groups could be after a stop, which may be skipped if optional, or may fail."""
    resources = [each for each in seating.party.game.resources if each.follows_party]
    ids = [member.id for member in seating.group.members]

    def after(before: Group[Any, Any], line: LedgerLine) -> Group[Any, Any]:
        held = [
            Effect(each.key, amount, holder)
            for each in resources
            for holder, amount in before.totals.get(each.key, {}).items()
        ]
        ledger = (LedgerLine("", "adjustment", effects=tuple(held)), line)
        return replace(before, totals={**before.totals, **totals(ledger, resources, ids)})

    def wealth(each: Group[Any, Any]) -> tuple[Any, ...]:
        return tuple(each.mean(r.key) + each.total(r.key) for r in resources)

    reached = list(groups) if leg.stop.is_optional and leg.state == "ahead" else []
    for before in groups:
        reached += [after(before, line) for line in _outcomes(leg, before)] or [before]
    distinct = {wealth(each): each for each in reached}
    return [distinct[key] for key in sorted(distinct)]


def _outcomes(leg: Leg, group: Group[Any, Any]) -> list[LedgerLine]:
    if leg.stop.kind == "respite":
        return [LedgerLine("", "respite")]
    earnings = leg.scene.kind.earnings(leg.scene.setup, group) if leg.scene else ()
    if not earnings:
        return []
    least = tuple(Effect(each.resource, each.least) for each in earnings)
    most = tuple(Effect(each.resource, each.most) for each in earnings)
    return [LedgerLine("", "run", effects=effects) for effects in dict.fromkeys((least, most))]


def resized(seating: Seating, group: Group[Any, Any], heads: int) -> Group[Any, Any]:
    """A like group of another head count: absent heroes come back before any is made up."""
    game = seating.party.game
    for hero in group.heroes[heads:]:
        group = group.without(hero.id)
    absent = [hero for hero in seating.roster.heroes if not group.has(hero.id)]
    holdings = {each.key: int(group.mean(each.key)) for each in game.resources if each.per_member}
    while len(group.heroes) < heads:
        made_up = replace(game.newcomer(group), id=f"stand-in-{len(group.heroes)}", name="Stand-in")
        group = group.joined_by(absent.pop(0) if absent else made_up, holdings)
    return group
