"""A game's library, from what is stored."""

from functools import partial
from typing import Any

from pyrules import systems
from pyrules.core.bestiary import Library, Listing
from pyrules.documents.codec import decode
from pyrules.documents.records import creature_shelf, pack_shelf
from pyrules.documents.workspace import Workspace


def library_of(workspace: Workspace, game_id: str) -> Library[Any]:
    """The user's own creatures for this game, then the starter set."""
    bestiary = systems.game(game_id).require_bestiary()
    shelf, derived = creature_shelf(game_id), workspace.cache.derived
    if shelf not in derived:
        own = [
            Listing(
                head["id"],
                head["name"],
                head["card"]["creature"]["family"],
                head["card"]["words"],
                partial(decode, bestiary.creature, head["card"]["creature"]),
                own=True,
            )
            for head in workspace.shelf(shelf)
        ]
        own.sort(key=lambda listing: listing.name.casefold())
        derived[shelf] = Library([*own, *bestiary.starter_listings])
    library: Library[Any] = derived[shelf]
    return library


def has_pack(workspace: Workspace, game_id: str) -> bool:
    """Whether the official bestiary is stored. It reads none of it."""
    return bool(workspace.shelf(pack_shelf(game_id)))
