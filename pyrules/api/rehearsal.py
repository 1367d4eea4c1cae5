"""A throwaway game, so that a first tap is as quick as the next.

It fills the caches of annotations and dice, and has the browser compile the interpreter's hot code.
It stores nothing, and no random state outlives it: the app's dice come from the system.
"""

from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import count
from typing import Any, Protocol

from pyrules import systems
from pyrules.api.request import Args, system_luck
from pyrules.core.jobs import Job
from pyrules.documents.codec import to_json
from pyrules.documents.loader import load
from pyrules.documents.workspace import MissingError


class Door(Protocol):
    """The bridge, with an empty cache."""

    def answer(self, name: str, data: Args) -> Any:
        """Dispatch one call."""


def _act(door: Door, serials: Iterator[int], route: object, action: str, **args: object) -> Any:
    stamps = {"seen": {}, "now": 0, "nonce": f"{next(serials)}-", "device": ""}
    while True:
        try:
            reply = door.answer(
                "act", {"route": route, "focus": {}, "action": action, "args": args, **stamps}
            )
        except MissingError as missing:
            nothing = {
                "records": dict.fromkeys(missing.records),
                "shelves": dict.fromkeys(missing.shelves, ()),
            }
            door.answer("supply", nothing)
            continue
        for write in reply["writes"]:
            load(write["text"])
        to_json(reply)
        return reply["view"]["route"]


def rehearse(door: Door, game_ids: Iterable[str]) -> Job[None]:
    """Import all that is lazy. Then in each of these games, make a party and start each sample."""
    import_module("icepool")
    system_luck()
    for game_id in systems.GAMES:
        yield 0
        systems.game(game_id)
    serials, home = count(), {"screen": "home", "id": ""}
    for game_id in game_ids:
        _act(door, serials, home, "new_party", game=game_id, heads=4)
        for position in range(len(systems.game(game_id).samples)):
            yield 0
            scene = _act(door, serials, home, "add_sample", position=position)
            yield 0
            _act(door, serials, scene, "start_run")
