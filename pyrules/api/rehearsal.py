"""A throwaway game of each kind, which fills the caches of annotations and dice before a snapshot.

It stores nothing, and no random state outlives it: the app's dice come from the system.
"""

from collections.abc import Iterator
from itertools import count
from typing import Any, Protocol

from pyrules import systems
from pyrules.api.request import Args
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


def play_every_game(door: Door) -> None:
    """Make a party, and open and start each sample."""
    serials, home = count(), {"screen": "home", "id": ""}
    for game_id in systems.GAMES:
        _act(door, serials, home, "new_party", game=game_id, heads=4)
        for position in range(len(systems.game(game_id).samples)):
            _act(
                door,
                serials,
                _act(door, serials, home, "add_sample", position=position),
                "start_run",
            )
