"""Modifiers, their notation, and the pool of dice that they make."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Several, Whole
from pyrules.core.wording import counted, quoted

MOST_DICE = 200
LARGEST_POOL = 2 * MOST_DICE
"""With room for a Challenge's resolved dice."""
AMOUNT = Whole("Amount", -20, 20)
_SIGN = "[-+\u2010-\u2015\u2212]"
_DICE = r"\s*/\s*(\d{1,9})\s*d(?:ice|ie|6)?"
MODIFIER = re.compile(
    rf"(?<![\w/])(?:({_SIGN})\s*(\d{{1,9}})(?:{_DICE}|\s*d6)"
    rf"|A(-?\d{{1,9}})(?:{_DICE})?)(?!\w|\s*/)",
    re.IGNORECASE,
)
BETWEEN = re.compile(r"(?:[\s,;&]|and\b)*", re.IGNORECASE)
EXAMPLES = "+1 / 2d, A5 or +2d6"


@dataclass(frozen=True)
class Modifier(Checked):
    """Simple (`+1 / 2d`), an Auto Result (`A5 / 2d`) or Add Dice (`+2d6`, which has no `dice`)."""

    by: Annotated[int, AMOUNT] = 1
    dice: Annotated[int, Whole("Dice", 1, 99)] = 1
    kind: Literal["simple", "auto", "add"] = "simple"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.kind == "add":
            object.__setattr__(self, "dice", 1)

    def __str__(self) -> str:
        if self.kind == "auto":
            return f"A{self.by}" + (f" / {self.dice}d" if self.dice > 1 else "")
        return f"{self.by:+}d6" if self.kind == "add" else f"{self.by:+} / {self.dice}d"


def written(modifiers: Iterable[Modifier]) -> str:
    """`A5, +1 / 2d`."""
    return ", ".join(map(str, modifiers))


def leading_modifiers(text: str) -> tuple[tuple[Modifier, ...], str]:
    """The modifiers that the text starts with, and the rest of it."""
    found, rest, ahead = [], text.strip(), text.strip()
    while match := MODIFIER.match(ahead):
        sign, amount, dice, auto, auto_dice = match.groups()
        if auto:
            found.append(Modifier(int(auto), int(auto_dice or 1), "auto"))
        else:
            by = int(amount) if sign == "+" else -int(amount)
            found.append(Modifier(by, int(dice)) if dice else Modifier(by, kind="add"))
        rest = ahead[match.end() :]
        ahead = BETWEEN.sub("", rest, count=1)
    return tuple(found), rest.strip()


def read_modifiers(text: str) -> tuple[Modifier, ...]:
    """Modifiers as people type them: `+ 1 / 2d`, `−2/1d, a5`, `+2d6`."""
    found, rest = leading_modifiers(text)
    if rest := rest.strip(" .,;"):
        raise InvalidInputError(f"{quoted(rest)} is not a modifier, such as {EXAMPLES}.")
    return found


@dataclass(frozen=True)
class Pool(Checked):
    """`dice` in all, of which some are the Auto Results `auto`, and its Simple modifiers.

    Auto Results for which there is no die are lost. Hindering modifiers are put first.
    """

    dice: Annotated[int, Whole("The pool", 0, LARGEST_POOL)]
    auto: Annotated[tuple[int, ...], Several("Auto Results", LARGEST_POOL, AMOUNT)] = ()
    modifiers: tuple[Modifier, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if any(each.kind != "simple" for each in self.modifiers):
            raise InvalidInputError("A Pool holds Simple modifiers; build_pool applies the others.")
        simple = sorted((each for each in self.modifiers if each.by), key=lambda each: each.by > 0)
        object.__setattr__(self, "modifiers", tuple(simple))
        object.__setattr__(self, "auto", self.auto[: self.dice])

    @property
    def rolled(self) -> int:
        """How many dice are thrown."""
        return self.dice - len(self.auto)

    def __str__(self) -> str:
        autos = [Modifier(v, min(self.auto.count(v), 99), "auto") for v in dict.fromkeys(self.auto)]
        extras = written([*autos, *self.modifiers])
        return counted(self.dice, "die", "dice") + (f" with {extras}" if extras else "")


def build_pool(dice: int, own: Sequence[Modifier] = (), against: Sequence[Modifier] = ()) -> Pool:
    """Apply Add Dice, then Auto Results, from the roller's `own` traits and those `against` it."""
    both = [*against, *own]
    for change in sorted(each.by for each in both if each.kind == "add"):
        dice = min(max(0, dice + change), MOST_DICE)

    def autos(side: Sequence[Modifier]) -> list[int]:
        return sorted(each.by for each in side if each.kind == "auto" for _ in range(each.dice))

    auto = (*autos(against), *reversed(autos(own)))[:dice]
    return Pool(dice, auto, tuple(each for each in both if each.kind == "simple"))
