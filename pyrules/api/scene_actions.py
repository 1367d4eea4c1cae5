"""Making and editing scenes, and editing any record's fields."""

from collections.abc import Callable
from dataclasses import replace

from pyrules.api.request import Args, Request, named
from pyrules.api.subjects import Subject, subject_of
from pyrules.core.errors import InvalidInputError
from pyrules.core.play import Amended, Setup
from pyrules.core.wording import first_free
from pyrules.documents.edits import Operation, edited
from pyrules.documents.records import (
    Intent,
    PartyRecord,
    Record,
    RunRecord,
    SceneRecord,
    scene_shelf,
)
from pyrules.documents.seating import Seating, rename_in_runs, save_run


def _with_intent(scene: SceneRecord, seating: Seating) -> SceneRecord:
    group = seating.group
    if not group.heroes:
        return scene
    difficulty = scene.kind.summary(scene.setup, group)["difficulty"]
    return replace(scene, intent=Intent(len(group.heroes), difficulty, group.rules))


def open_new(request: Request, record: Record) -> None:
    """Store a new record, and go to its screen."""
    request.workspace.add(record)
    request.can_undo = False
    request.go(record.KIND, record.id)


def _new_scene(request: Request, name: str, kind: str, setup: Setup, notes: str = "") -> None:
    seating = request.seating()
    scene = SceneRecord(
        id=request.new_id(),
        game_id=seating.party.game_id,
        name=name,
        type=kind,
        setup=setup,
        notes=notes,
    )
    open_new(request, _with_intent(scene, seating))


def new_scene(request: Request, kind: str) -> None:
    """A blank scene."""
    party = request.seating().party
    taken = [head["name"] for head in request.workspace.shelf(scene_shelf(party.game_id))]
    scene_kind = party.game.scene(kind)
    _new_scene(request, first_free(scene_kind.label, taken), kind, scene_kind.setup())


def add_sample(request: Request, position: int) -> None:
    """A copy of one of the game's samples."""
    seating = request.seating()
    name, kind, notes, make = seating.party.game.samples[position]
    _new_scene(request, name, kind, request.invoke(make, [], {}, seating), notes)


def duplicate(request: Request) -> None:
    """A copy of the open scene."""
    scene = request.workspace.get(SceneRecord, request.route["id"])
    open_new(
        request,
        replace(
            scene,
            id=request.new_id(),
            name=f"{scene.name[:73]} (copy)",
            table="",
            stop="",
            edits={},
        ),
    )


def _change_setup(request: Request, change: Callable[[Subject], Setup]) -> None:
    """A scene's set-up is edited; a run's is amended, as an event."""
    subject = subject_of(request)
    record, setup = subject.record, change(subject)
    if isinstance(record, SceneRecord):
        request.workspace.put(_with_intent(replace(record, setup=setup), subject.seating))
        return
    request.can_undo = False
    if setup != subject.setup:
        save_run(request.workspace, replace(record, run=record.run.record(Amended(setup))))


def tool(request: Request, name: str, args: Args) -> None:
    """Apply one of the scene kind's tools."""
    _change_setup(request, lambda it: it.invoke(named(it.kind.tools, name), it.setup, args))


def edit(
    request: Request,
    path: tuple[str | int, ...],
    value: object = None,
    operation: Operation = "set",
) -> None:
    """Change one field of the screen's record: the party, where the route names none."""
    if path[0] == "setup":
        _change_setup(
            request, lambda it: edited(it.setup, path[1:], operation, value, request.new_id)
        )
        return
    workspace, record_id = request.workspace, request.route["id"]
    record = workspace.get(Record, record_id) if record_id else request.seating().party
    if path[0] not in record.EDITABLE:
        raise InvalidInputError(f"A {record.KIND}'s {path[0]} cannot be edited.")
    changed = edited(record, path, operation, value, request.new_id)
    if isinstance(changed, RunRecord):
        request.can_undo = False
        save_run(workspace, changed)
        return
    workspace.put(changed)
    if isinstance(changed, PartyRecord) and path[0] == "members" and path[2:] == ("name",):
        seating, member_id = request.seating(), str(path[1])
        rename_in_runs(workspace, changed.id, member_id, seating.roster.member(member_id).name)


def update_sheets(request: Request) -> None:
    """Keep on the party's sheets what was typed in for the open scene or run."""
    subject = subject_of(request)
    party = subject.seating.party
    members = tuple(subject.kind.learned(subject.setup, each) for each in party.members)
    if members != party.members:
        request.workspace.put(replace(party, members=members))
    request.notice = "The sheets are up to date."


ACTIONS = (update_sheets, new_scene, add_sample, duplicate, tool, edit)
