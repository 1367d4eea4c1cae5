"""One roll of a pool, as it was judged."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from pyrules.core.dice import Called, Luck, RollPrompt, read_dice, roll_dice
from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Whole
from pyrules.core.wording import counted
from pyrules.systems.relics.modifiers import Pool
from pyrules.systems.relics.placement import Placement, modified, propose
from pyrules.systems.relics.scoring import yield_of

_TOTAL = Whole("Successes", -99, 99)


def _worth(value: int, is_plain: bool) -> int:
    """Successes first; between equal totals less Doom, and then more Destiny."""
    successes, destiny, doom = yield_of(value, is_plain)
    return (successes * 4096 - doom) * 4096 + destiny


@dataclass(frozen=True)
class Roll:
    """`dice` are the Auto Results and then the rolled faces; none if only a total was called."""

    pool: Pool
    dice: tuple[int, ...]
    placement: tuple[tuple[int, ...], ...]
    total: int
    destiny: int = 0
    doom: int = 0

    @property
    def values(self) -> list[int]:
        """Each die after its modifiers."""
        return modified(self.pool, self.dice, self.placement)

    @property
    def successes(self) -> int:
        """The total, but at least 0."""
        return max(0, self.total)

    def __str__(self) -> str:
        dice = " ".join(
            str(face) if face == value else f"{face}→{value}"
            for face, value in zip(self.dice, self.values, strict=True)
        )
        total = counted(self.total, "success", "successes")
        return (f"{total} ({dice})" if dice else total).replace("-", "\u2212")

    def placed(self, is_plain: bool, hindered: Placement | None = None) -> Self:
        """The roll with both sides' best placement, or with the best reply to `hindered`."""
        worth = partial(_worth, is_plain=is_plain)
        placement = propose(self.pool, self.dice, worth, hindered) if self.dice else ()
        return self._scored(placement, is_plain)

    def moved(self, modifier: int, to: int, source: int | None, is_plain: bool) -> Self:
        """The roll with a modifier moved to another die, from `source` or its longest-held one.

        When a hindering modifier moves, the other side replies afresh.
        """
        if not (0 <= modifier < len(self.placement) and 0 <= to < len(self.dice)):
            raise InvalidInputError("This roll has no such modifier or die.")
        on = self.placement[modifier]
        if to in on:
            raise InvalidInputError("That modifier is already on that die.")
        leaving = source if source in on else on[0]
        now = (*(at for at in on if at != leaving), to)
        placement = (*self.placement[:modifier], now, *self.placement[modifier + 1 :])
        hindering = sum(each.by < 0 for each in self.pool.modifiers)
        if modifier < hindering:
            return self.placed(is_plain, placement[:hindering])
        return self._scored(placement, is_plain)

    def _scored(self, placement: Placement, is_plain: bool) -> Self:
        yields = [yield_of(v, is_plain) for v in modified(self.pool, self.dice, placement)]
        return replace(
            self,
            placement=placement,
            total=sum(each.successes for each in yields),
            destiny=sum(each.destiny for each in yields),
            doom=sum(each.doom for each in yields),
        )


def resolve(pool: Pool, called: Called, luck: Luck | None = None, is_plain: bool = False) -> Roll:
    """Take the rolled faces or the total of successes, or roll. Modifiers are placed at best."""
    if called.outcome:
        raise InvalidInputError("Give the dice or the number of successes.", "outcome")
    if called.total is not None:
        return Roll(pool, (), (), _TOTAL.read(called.total))
    sides = [6] * pool.rolled
    faces = roll_dice(sides, luck) if called.dice is None else read_dice(called.dice, sides)
    return Roll(pool, pool.auto + faces, (), 0).placed(is_plain)


def roll_prompt(title: str, pool: Pool) -> RollPrompt:
    """How to ask for this pool's roll."""
    return {
        "title": title,
        "formula": str(pool),
        "outcomes": [],
        "totals": list(range(-2, 13)),
        "dice": [{"sides": 6, "label": "d6"}] * pool.rolled,
    }
