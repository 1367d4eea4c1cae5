"""What leaves the app as plain words: a sheet to print, and a recap of the game."""

from typing import TypedDict

from pyrules.api.adventure_screen import played_adventure, title_of
from pyrules.api.request import Args, Request
from pyrules.core.planning import Section, section
from pyrules.core.wording import duration, listed
from pyrules.documents.records import AdventureRecord, Record, RunRecord, SceneRecord, run_shelf
from pyrules.documents.seating import Seating


class PrintedScene(TypedDict):
    """One scene, respite or note on paper."""

    title: str
    detail: str
    notes: str
    sections: list[Section]


class PrintView(TypedDict):
    """A scene, or a whole adventure, for the table in use."""

    title: str
    party: str
    notes: str
    scenes: list[PrintedScene]


def _printed(scene: SceneRecord, seating: Seating, *extras: str) -> PrintedScene:
    kind, group = scene.kind, seating.group
    if not group.heroes:
        nobody = [section("Nobody is at the table, so this has no figures.")]
        return {"title": scene.name, "detail": kind.label, "notes": scene.notes, "sections": nobody}
    summary = kind.summary(scene.setup, group)
    parts = kind.label, summary["difficulty"], summary["detail"], *extras
    return {
        "title": scene.name,
        "detail": " · ".join(filter(None, parts)),
        "notes": scene.notes,
        "sections": kind.printed(scene.setup, group),
    }


def print_screen(request: Request, _: Args) -> PrintView:
    """The scene or adventure that the route names."""
    record = request.workspace.get(Record, request.route["id"])
    seating = request.seating(record.game_id)
    party = f"{seating.party.name}: {seating.summary}"
    if not isinstance(record, AdventureRecord):
        scene = _printed(request.workspace.get(SceneRecord, record.id), seating)
        return {"title": record.name, "party": party, "notes": "", "scenes": [scene]}
    scenes: list[PrintedScene] = []
    for leg in played_adventure(request).legs:
        stop = leg.stop
        extras = "Optional" * stop.is_optional, duration(stop.minutes) * bool(stop.minutes)
        if leg.scene:
            printed = _printed(leg.scene, seating, *extras)
            scenes.append({**printed, "notes": f"{stop.text}\n{printed['notes']}".strip()})
        else:
            title, detail = title_of(leg, seating), " · ".join(filter(None, extras))
            notes = stop.text.removeprefix(f"{title}\n") if stop.text != title else ""
            scenes.append({"title": title, "detail": detail, "notes": notes, "sections": []})
    return {"title": record.name, "party": party, "notes": record.notes, "scenes": scenes}


def recap(request: Request) -> str:
    """What the table has played, in order, as text to paste anywhere."""
    is_adventure = request.route["screen"] == "adventure"
    seating = played_adventure(request).seating if is_adventure else request.seating()
    workspace, game = request.workspace, seating.party.game
    heads = workspace.shelf(run_shelf(seating.table.id, is_finished=True))
    runs = workspace.readable(RunRecord, [head["id"] for head in heads])
    lines = [
        f"{seating.party.name}, {seating.table.name}",
        listed([hero.name for hero in seating.group.heroes]),
        "",
    ]
    for record in sorted(runs, key=lambda each: each.started):
        awards = record.run.finished.awards if record.run.finished else ()
        earned = listed([game.resource(each.resource).counted(each.amount) for each in awards])
        outcome = record.run.play.outcome or "Stopped early"
        lines.append(f"- {record.name}: {outcome}{f' ({earned})' * bool(earned)}")
    return "\n".join(
        [*lines, *([""] if runs else ["Nothing finished yet.", ""]), f"Now: {seating.summary}"]
    )
