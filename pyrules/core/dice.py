"""Dice as the table gives them: typed faces, a total, an outcome, or rolled by the app."""

import re
from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass
from typing import Any, NotRequired, Protocol, TypedDict

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Whole, plain_digits
from pyrules.core.wording import counted, listed, quoted

TOTAL = Whole("A total", -99, 199)


class Luck(Protocol):
    """A source of randomness. `random.Random` and `random.SystemRandom` are both one."""

    def randint(self, a: int, b: int) -> int:
        """A whole number from `a` to `b`."""

    def shuffle(self, x: MutableSequence[Any]) -> None:
        """Put `x` in a random order."""


@dataclass(frozen=True)
class Called:
    """A roll as it is called out. With nothing given, the app rolls."""

    outcome: str | None = None
    total: int | str | None = None
    dice: str | tuple[int, ...] | None = None

    def require_one_way(self) -> None:
        """Raise if the roll is given in more ways than one."""
        if sum(part is not None for part in (self.outcome, self.total, self.dice)) > 1:
            raise InvalidInputError("Give a roll one way: its outcome, its total or its dice.")

    def faces(self, sides: Sequence[int], luck: Luck | None) -> tuple[int, ...]:
        """The dice as they were given, or else rolled."""
        return roll_dice(sides, luck) if self.dice is None else read_dice(self.dice, sides)


class DiePrompt(TypedDict):
    """One die to ask for."""

    sides: int
    label: str


class OutcomePrompt(TypedDict):
    """An outcome that can be entered with no number. `hint` says what it would mean."""

    value: str
    label: str
    good: bool
    hint: NotRequired[str]


class RollPrompt(TypedDict):
    """The ways in which one roll can be entered. An empty list leaves that way out."""

    title: str
    formula: str
    outcomes: list[OutcomePrompt]
    totals: list[int]
    dice: list[DiePrompt]
    naturals: NotRequired[list[OutcomePrompt]]
    """Rolls that count whatever the total, offered beside the totals."""


def total_words(total: int | None, dice: Sequence[int]) -> str:
    """`14 (dice 5, 4, 3)`, or as much of it as the table gave."""
    faces = f" (dice {', '.join(map(str, dice))})" if dice else ""
    return "" if total is None else f"{total}{faces}"


def roll_dice(sides: Sequence[int], luck: Luck | None) -> tuple[int, ...]:
    """One face for each die."""
    if luck is None:
        raise InvalidInputError("Give the dice, or a source of randomness to roll them.", "dice")
    return tuple(luck.randint(1, size) for size in sides)


def read_dice(typed: str | Sequence[int], sides: Sequence[int]) -> tuple[int, ...]:
    """One face for each die, from `3 5 2`, `3,5,2`, `3+5-2` or, where it is clear, `352`."""
    if isinstance(typed, str):
        parts = re.findall(r"[^\s,;+-]+", plain_digits(typed))
        if len(parts) == 1 and len(parts[0]) == len(sides) and max(sides) < 10:
            parts = list(parts[0])
    else:
        parts = [str(face) for face in typed]
    for part in parts:
        if not re.fullmatch(r"\d{1,9}", part):
            raise InvalidInputError(f"{quoted(part)} is not the face of a die.", "dice")
    if len(parts) != len(sides):
        wanted = listed([f"{sides.count(size)}d{size}" for size in dict.fromkeys(sides)])
        given = counted(len(parts), "number")
        raise InvalidInputError(f"This roll has {wanted or 'no dice'}; got {given}.", "dice")
    faces = tuple(map(int, parts))
    for face, size in zip(faces, sides, strict=True):
        if not 1 <= face <= size:
            raise InvalidInputError(f"A d{size} shows 1 to {size}, not {face}.", "dice")
    return faces
