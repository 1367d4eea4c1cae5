"""One roll of a pool, as it was judged."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Annotated

from pyrules.core.dice import Called, Luck, RollPrompt
from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Several, Whole
from pyrules.core.wording import counted
from pyrules.systems.relics.modifiers import AMOUNT, LARGEST_POOL, Pool
from pyrules.systems.relics.placement import Placement, modified, propose
from pyrules.systems.relics.scoring import yield_of

MOST_SUCCESSES = 3 * LARGEST_POOL
_TOTAL = Whole("Successes", -99, 99)


@lru_cache(256)
def _worth(is_plain: bool, value: int) -> int:
    """Successes first; between equal totals less Doom, and then more Destiny."""
    successes, destiny, doom = yield_of(value, is_plain)
    return (successes * (LARGEST_POOL + 1) - doom) * (3 * LARGEST_POOL + 1) + destiny


@dataclass(frozen=True)
class Roll(Checked):
    """`dice` are the Auto Results and then the rolled faces; none if only a total was called."""

    pool: Pool
    dice: Annotated[tuple[int, ...], Several("dice", LARGEST_POOL, AMOUNT)]
    placement: tuple[tuple[int, ...], ...]
    total: Annotated[int, Whole("A roll's total", -MOST_SUCCESSES, MOST_SUCCESSES)]
    destiny: Annotated[int, Whole("A roll's Destiny", 0, 3 * LARGEST_POOL)] = 0
    doom: Annotated[int, Whole("A roll's Doom", 0, LARGEST_POOL)] = 0
    is_rough: bool = False
    """Whether there were too many modifiers to search, so that the proposal was a guess."""

    def __post_init__(self) -> None:
        super().__post_init__()
        is_on_dice = all(0 <= at < len(self.dice) for on in self.placement for at in on)
        if not is_on_dice or len(self.placement) != len(self.pool.modifiers) * bool(self.dice):
            raise InvalidInputError("A roll's modifiers do not match its dice.", "placement")

    @property
    def values(self) -> list[int]:
        """Each die after its modifiers."""
        return modified(self.pool.modifiers, self.dice, self.placement)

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

    def placed(self, is_plain: bool, hindered: Placement = ()) -> "Roll":
        """The roll with both sides' best placement, or with the best reply to `hindered`."""
        return _proposed(self.pool, self.dice, is_plain, hindered) if self.dice else self

    def moved(self, modifier: int, to: int, source: int | None, is_plain: bool) -> "Roll":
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
        return _scored(self.pool, self.dice, placement, self.is_rough, is_plain)


def _scored(
    pool: Pool, dice: tuple[int, ...], placement: Placement, is_rough: bool, is_plain: bool
) -> Roll:
    yields = [yield_of(value, is_plain) for value in modified(pool.modifiers, dice, placement)]
    total, destiny, doom = map(sum, zip(*yields, strict=True))
    return Roll(pool, dice, placement, total, destiny, doom, is_rough)


def _proposed(pool: Pool, dice: tuple[int, ...], is_plain: bool, hindered: Placement = ()) -> Roll:
    placement, is_rough = propose(pool.modifiers, dice, partial(_worth, is_plain), hindered)
    return _scored(pool, dice, placement, is_rough, is_plain)


def resolve(pool: Pool, called: Called, luck: Luck | None = None, is_plain: bool = False) -> Roll:
    """Take the rolled faces or the total of successes, or roll. Modifiers are placed at best."""
    called.require_one_way()
    if called.outcome:
        raise InvalidInputError("Give the dice or the number of successes.", "outcome")
    if called.total is not None:
        return Roll(pool, (), (), _TOTAL.read(called.total))
    dice = pool.auto + called.faces([6] * pool.rolled, luck)
    return _proposed(pool, dice, is_plain) if dice else Roll(pool, (), (), 0)


def roll_prompt(title: str, pool: Pool) -> RollPrompt:
    """How to ask for this pool's roll."""
    return {
        "title": title,
        "formula": str(pool),
        "outcomes": [],
        "totals": list(range(-2, 13)),
        "dice": [{"sides": 6, "label": "d6"}] * pool.rolled,
    }
