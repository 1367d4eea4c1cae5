"""A game's library, from what is stored."""

import json
from collections.abc import Iterable
from dataclasses import fields
from functools import partial
from typing import Any

from pyrules import systems
from pyrules.core.bestiary import Beast, Bestiary, Library, Listing
from pyrules.documents.codec import decode, to_json
from pyrules.documents.loader import UnreadableError
from pyrules.documents.records import CreatureRecord, PackRecord, creature_shelf, pack_shelf
from pyrules.documents.workspace import Workspace


def _unlike_defaults(value: Any) -> dict[str, Any]:
    return {f.name: held for f in fields(value) if (held := getattr(value, f.name)) != f.default}


def pack_entries(bestiary: Bestiary[Any], creatures: Iterable[Beast]) -> tuple[str, ...]:
    """Creatures as a `PackRecord` holds them, in the order in which they are listed."""
    ordered = sorted(creatures, key=lambda each: (each.name.casefold(), bestiary.cost(each)))
    # Most fields hold their defaults, and the whole record is parsed before the first list.
    in_short = json.JSONEncoder(default=_unlike_defaults, separators=(",", ":")).encode
    return tuple(f"{to_json(bestiary.card(each))}\n{in_short(each)}" for each in ordered)


def has_pack(workspace: Workspace, game_id: str) -> bool:
    """Whether the official bestiary is stored. It reads none of it."""
    return bool(workspace.shelf(pack_shelf(game_id)))


def _pack_listings(workspace: Workspace, game_id: str) -> list[Listing[Any]]:
    """A damaged bestiary lists nothing, so that the rest of the library still opens."""
    shape = systems.game(game_id).require_bestiary().creature

    def load(entry: str) -> Beast:
        try:
            beast: Beast = decode(shape, json.loads(entry.partition("\n")[2]))
        except ValueError:
            raise UnreadableError("This stat block is damaged. Get the bestiary again.") from None
        return beast

    heads = workspace.shelf(pack_shelf(game_id))
    try:
        entries = workspace.get(PackRecord, heads[0]["id"]).entries if heads else ()
        cards = json.loads("[" + ",".join(each[: each.index("\n")] for each in entries) + "]")
        return [
            Listing(f"pack:{at}", "pack", card, shape, partial(load, entry))
            for at, (card, entry) in enumerate(zip(cards, entries, strict=True))
        ]
    except (UnreadableError, ValueError, LookupError, TypeError):
        return []


def _own_listings(workspace: Workspace, game_id: str) -> list[Listing[Any]]:
    shape, cache = systems.game(game_id).require_bestiary().creature, workspace.cache

    def load(record_id: str) -> Beast:
        return Workspace(cache).get(CreatureRecord, record_id).creature

    heads = sorted(workspace.shelf(creature_shelf(game_id)), key=lambda h: h["name"].casefold())
    return [
        Listing(head["id"], "own", head["card"]["index"], shape, partial(load, head["id"]))
        for head in heads
    ]


def library_of(workspace: Workspace, game_id: str) -> Library[Any]:
    """The user's own creatures for this game, then the official ones, then the starter set."""
    own, official, derived = creature_shelf(game_id), pack_shelf(game_id), workspace.cache.derived
    workspace.want(shelves=[own, official])
    if official not in derived:
        derived[official] = _pack_listings(workspace, game_id)
        derived.pop(own, None)
    if own not in derived:
        starters = systems.game(game_id).require_bestiary().starter_listings
        derived[own] = Library([*_own_listings(workspace, game_id), *derived[official], *starters])
    library: Library[Any] = derived[own]
    return library
