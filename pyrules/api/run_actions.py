"""Starting, playing and finishing runs."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pyrules.api.request import Args, Request, named
from pyrules.api.subjects import subject_of
from pyrules.core.dice import Called
from pyrules.core.play import Finished
from pyrules.core.runs import Run
from pyrules.documents.records import RunRecord, SceneRecord
from pyrules.documents.seating import save_run


def begin(request: Request, scene: SceneRecord, stop: str = "") -> None:
    """Play a scene with whoever is present."""
    seating = request.seating(scene.game_id)
    record = RunRecord(
        id=request.new_id(),
        game_id=scene.game_id,
        name=scene.name,
        table=seating.table.id,
        type=scene.type,
        scene=scene.id if scene.revision else "",
        adventure=request.route["id"] if stop else "",
        stop=stop or scene.stop,
        started=request.workspace.now,
        notes=scene.notes,
        run=Run(scene.kind.play.start(scene.setup, seating.group)),
    )
    save_run(request.workspace, request.workspace.add(record))
    request.can_undo = False
    request.go("run", record.id)


def start_run(request: Request) -> None:
    """Play the open scene."""
    begin(request, request.workspace.get(SceneRecord, request.route["id"]))


def improvise(request: Request, kind: str, start: str) -> None:
    """Play one of a kind's quick starts, as a scene that is never stored."""
    party = request.seating().party
    scene_kind = party.game.scene(kind)
    name, setup = f"Quick {scene_kind.label}", scene_kind.quick_starts[start]
    begin(request, SceneRecord(id="-", game_id=party.game_id, name=name, type=kind, setup=setup))


def _change(request: Request, change: Callable[[Run[Any]], Run[Any]]) -> None:
    record = request.workspace.get(RunRecord, request.route["id"])
    save_run(request.workspace, replace(record, run=change(record.run)))
    request.can_undo = False


def move(request: Request, name: str, args: Args) -> None:
    """Make one of the game's moves."""
    subject = subject_of(request)

    def play(run: Run[Any]) -> Run[Any]:
        made = subject.invoke(named(subject.kind.moves, name), run.play, args)
        for event in made if isinstance(made, list) else [made]:
            run = run.record(event)
        return run

    _change(request, play)


def undo(request: Request) -> None:
    """Take the last entry back."""
    _change(request, Run.undo)


def redo(request: Request) -> None:
    """Put it back, with the same dice."""
    _change(request, Run.redo)


def correct(request: Request, position: int, called: Called) -> None:
    """Give an earlier event another roll."""

    def corrected(run: Run[Any]) -> Run[Any]:
        step = run.step(position)
        return run.correct(position, step.before.rerolled(step.event, called, request.luck))

    _change(request, corrected)


def finish(request: Request, amounts: tuple[int | str, ...] = ()) -> None:
    """Close the run, with an amount for each award on offer. With none it awards nothing."""
    game = subject_of(request).seating.party.game

    def finished(run: Run[Any]) -> Run[Any]:
        awards = [
            replace(offered, amount=game.resource(offered.resource).amount.read(amount))
            for offered, amount in zip(run.play.offer(), amounts, strict=False)
        ]
        return run.record(Finished(run.play.outcome, tuple(each for each in awards if each.amount)))

    _change(request, finished)


ACTIONS = (start_run, improvise, move, undo, redo, correct, finish)
