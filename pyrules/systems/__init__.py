"""The games. Each is a package with a `game.GAME`, imported when it is first played."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from pyrules.core.errors import InvalidInputError
from pyrules.core.game import Game
from pyrules.core.wording import quoted


class Title(NamedTuple):
    """A game as the picker shows it."""

    name: str
    blurb: str


GAMES = {
    "draw_steel": Title("Draw Steel", "Encounters, fights, tests and montages"),
    "mcdm_playtest": Title("MCDM RPG playtest", "Encounters, Group and Complex Tests"),
    "openquest": Title("OpenQuest", "Teamwork roles, exact odds and the best plan"),
    "relics": Title("Relics of the Moon", "Challenges, Events and Tests, with a forecast"),
}


@cache
def game(game_id: str) -> Game:
    """The game with this id."""
    if game_id not in GAMES:
        raise InvalidInputError(f"This version has no game called {quoted(game_id)}.", "game")
    found: Game = import_module(f"{__name__}.{game_id}.game").GAME
    return found
