"""The kind of scene that an encounter is, in any game that has a budget."""

from collections.abc import Callable, Sequence
from typing import Any

from pyrules.core import encounters
from pyrules.core.fight_views import public_view
from pyrules.core.fights import BaseFight
from pyrules.core.game import SceneKind
from pyrules.core.play import Setup


def encounter_kind(
    setup: type[encounters.BaseEncounter],
    fight: type[BaseFight[Any, Any]],
    *,
    tools: Sequence[Callable[..., Setup]],
    **own: Any,
) -> SceneKind:
    """What every encounter does, with the game's `own` views, jobs and printing."""
    return SceneKind(
        key="encounter",
        label="Encounter",
        setup=setup,
        play=fight,
        tools=(encounters.add_from_library, *tools),
        moves=fight.moves(),
        player_view=public_view,
        earnings=encounters.earnings,
        refit=encounters.refit,
        **own,
    )
