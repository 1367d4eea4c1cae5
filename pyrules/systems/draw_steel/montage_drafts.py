"""A turn in a montage before its roll: what the table has said, and what follows from that."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

from pyrules.core.fields import Checked
from pyrules.core.parties import Skill
from pyrules.systems.draw_steel.heroes import Characteristic
from pyrules.systems.draw_steel.power_roll import BANES, EDGES
from pyrules.systems.draw_steel.rolls import (
    CHARACTERISTIC,
    SKILL_BONUS,
    Difficulty,
)


@dataclass(frozen=True)
class Draft(Checked):
    """What a hero is about to try. Whatever is left out follows from the obstacle and the hero.

    `approach` is an obstacle's key. With `is_skilled` and no `skill`, a skill applies but the
    table did not say which. `target` makes it an assist.
    """

    approach: str = ""
    difficulty: Difficulty | None = None
    characteristic: Characteristic | None = None
    score: Annotated[int | None, CHARACTERISTIC.or_none] = None
    skill: Skill = ""
    is_skilled: bool | None = None
    edges: Annotated[int, EDGES] = 0
    banes: Annotated[int, BANES] = 0
    target: str = ""


ANYTHING = Draft()


@lru_cache(maxsize=128)
def plain_try(obstacle: str) -> Draft:
    """The draft that names an obstacle and leaves all else open."""
    return Draft(obstacle)


class Way(NamedTuple):
    """How a hero goes about a roll."""

    characteristic: Characteristic | None
    score: int
    skill: str
    is_skilled: bool

    @property
    def bonus(self) -> int:
        """The characteristic, and 2 for a skill."""
        return self.score + SKILL_BONUS * self.is_skilled
