"""What a scene's or a run's screen is about."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from pyrules.api.request import Args, Request
from pyrules.core.game import SceneKind
from pyrules.core.group import Group
from pyrules.core.play import Play, Setup
from pyrules.documents.records import RunRecord, SceneRecord
from pyrules.documents.seating import Seating

T = TypeVar("T")


@dataclass(frozen=True)
class Subject:
    """A scene with the party in use, or a run with its own table and its frozen group."""

    request: Request
    record: SceneRecord | RunRecord
    seating: Seating
    setup: Setup
    group: Group[Any, Any]

    @property
    def kind(self) -> SceneKind:
        """The kind of scene."""
        return self.record.kind

    def invoke(self, function: Callable[..., T], first: object, args: Args) -> T:
        """Call one of the game's functions."""
        if isinstance(first, Play):
            first = first.informed(self.seating.group)
        return self.request.invoke(function, [first], args, self.seating, self.group)


def subject_of(request: Request) -> Subject:
    """The scene or the run that the route names."""
    workspace, record_id = request.workspace, request.route["id"]
    if request.route["screen"] == "run":
        run = workspace.get(RunRecord, record_id)
        play = run.run.play
        return Subject(request, run, Seating.at(workspace, run.table), play.setup, play.group)
    scene = workspace.get(SceneRecord, record_id)
    seating = request.seating(scene.game_id)
    return Subject(request, scene, seating, scene.setup, seating.group)
