"""Changes to the library."""

from pyrules.api.party_actions import first_free
from pyrules.api.request import Request
from pyrules.api.scene_actions import open_new
from pyrules.documents.library import library_of
from pyrules.documents.records import CreatureRecord, creature_shelf


def new_creature(request: Request, like: str = "") -> None:
    """A creature of the user's own: blank, or a copy of one in the library."""
    seating = request.seating()
    game_id = seating.party.game_id
    if like:
        creature = library_of(request.workspace, game_id).creature(like)
    else:
        taken = [head["name"] for head in request.workspace.shelf(creature_shelf(game_id))]
        creature = seating.party.game.require_bestiary().creature(
            name=first_free("Creature", taken)
        )
    open_new(
        request, CreatureRecord(id=request.new_id(), game_id=game_id, name="", creature=creature)
    )


ACTIONS = (new_creature,)
