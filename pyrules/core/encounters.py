"""What any game's encounter has: lines of foes, bought against a budget."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pyrules.core.bestiary import Library
from pyrules.core.budget_views import DIFFICULTIES, Difficulty
from pyrules.core.encounter_search import Price
from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Several, Whole
from pyrules.core.group import Group
from pyrules.core.parties import VICTORIES
from pyrules.core.planning import Earnings, Refit
from pyrules.core.play import Setup

MOST_CREATURES = 1000
FOES = Several("kinds of foe in an encounter", 200)
COUNT = Whole("The number of creatures", 1, MOST_CREATURES)
_MOST_TOTALS = 5000


class Line(Protocol):
    """One line of an encounter: so many of a creature. It is a frozen dataclass."""

    @property
    def id(self) -> str:
        """Its id within the encounter."""

    @property
    def count(self) -> int:
        """How many creatures."""

    @property
    def title(self) -> str:
        """The creature's name, or what stands in for one."""

    @property
    def lot(self) -> int:
        """How many are usually bought at a time."""

    @property
    def is_star(self) -> bool:
        """Whether it is a leader or a solo."""

    def times(self, count: int) -> Any:
        """A line of so many of the same creature, with no id."""


class Pricing(NamedTuple):
    """The price of one creature of each line present, and the difficulty of any total."""

    prices: list[Price]
    difficulty: Callable[[int, int], Difficulty]


@dataclass(frozen=True)
class BaseEncounter(Checked, Setup, ABC):
    """The foes of one fight, and the difficulty that it is meant to have."""

    foes: tuple[Any, ...] = ()
    intended: Difficulty = "standard"

    def __post_init__(self) -> None:
        super().__post_init__()
        creatures = sum(foe.count for foe in self.foes)
        if creatures > MOST_CREATURES:
            limit = f"An encounter can have {MOST_CREATURES:,} creatures"
            raise InvalidInputError(f"{limit}; this would make {creatures:,}.", "count")

    @cached_property
    def lines(self) -> dict[str, Any]:
        """The foes by id or, in the Python API where they may have none, by position."""
        return {foe.id or f"foe-{at}": foe for at, foe in enumerate(self.foes, 1)}

    def present(self, group: Group[Any, Any]) -> Sequence[Line]:
        """The foes that this group will meet."""
        return self.foes

    @abstractmethod
    def pricing(self, group: Group[Any, Any]) -> Pricing:
        """How the foes present are priced for this group."""

    @abstractmethod
    def room(self, group: Group[Any, Any]) -> float:
        """What can still be spent without passing the intended difficulty."""

    @abstractmethod
    def victories(self, group: Group[Any, Any]) -> int:
        """What winning earns this group."""


E = TypeVar("E", bound=BaseEncounter)


class Generated(NamedTuple, Generic[E]):
    """Encounters that fit, or the reason why none does."""

    encounters: list[E]
    reason: str


def merged(foes: Iterable[Any]) -> tuple[Any, ...]:
    """The foes with one line for each kind of creature."""
    lines: dict[object, Any] = {}
    for foe in foes:
        kind = foe.times(1)
        lines[kind] = (
            replace(lines[kind], count=lines[kind].count + foe.count) if kind in lines else foe
        )
    return tuple(lines.values())


def with_foes(encounter: E, foes: Iterable[Any], new_id: Callable[[], str]) -> E:
    """The encounter with these foes, a line and an id for each kind."""
    lines = tuple(foe if foe.id else replace(foe, id=new_id()) for foe in merged(foes))
    return replace(encounter, foes=lines)


def with_lot(encounter: E, creature: Any, new_id: Callable[[], str]) -> E:
    """The encounter with one more of a creature, or one more lot of minions."""
    return with_foes(encounter, [*encounter.foes, creature.times(creature.lot)], new_id)


def add_from_library(
    encounter: BaseEncounter, key: str, library: Library[Any], new_id: Callable[[], str]
) -> BaseEncounter:
    """Add a copy of a library creature, so that the scene does not depend on the library."""
    return with_lot(encounter, library.creature(key), new_id)


def earnings(encounter: BaseEncounter, group: Group[Any, Any]) -> list[Earnings]:
    """The Victories of a fight that is won."""
    victories = encounter.victories(group)
    return [Earnings(VICTORIES.key, victories, victories)]


def refit(
    encounter: BaseEncounter, group: Group[Any, Any], _like: object, intended: str
) -> Refit | None:
    """The fewest creatures (or lots of minions) to add or take away for the intended difficulty.

    A leader or solo is never doubled, and leaves only when nothing else will do.
    """
    wanted = next((each for each in DIFFICULTIES if each == intended.casefold()), None)
    present, pricing = encounter.present(group), encounter.pricing(group)
    if wanted is None:
        return None
    spare = MOST_CREATURES - sum(foe.count for foe in encounter.foes)
    counts = _fewest_steps(present, pricing, wanted, spare, keeps_stars=True) or _fewest_steps(
        present, pricing, wanted, spare, keeps_stars=False
    )
    moved = {
        foe.id or id(foe): (foe, count - foe.count)
        for foe, count in zip(present, counts or (), strict=False)
        if count != foe.count
    }
    if not moved:
        return None
    foes = [
        replace(foe, count=count)
        for foe in encounter.foes
        if (count := foe.count + moved.get(foe.id or id(foe), (foe, 0))[1])
    ]
    changes = [
        f"{'Add' if by > 0 else 'Remove'} {abs(by)} × {foe.title}" for foe, by in moved.values()
    ]
    return Refit(replace(encounter, foes=tuple(foes)), changes)


def _fewest_steps(
    foes: Sequence[Line], pricing: Pricing, wanted: Difficulty, spare: int, *, keeps_stars: bool
) -> tuple[int, ...] | None:
    """A count for each line, by a breadth-first search that meets each total once."""
    start, target = tuple(foe.count for foe in foes), DIFFICULTIES.index(wanted)
    pairs = list(zip(start, pricing.prices, strict=True))
    total = sum(n * price.cost for n, price in pairs), sum(n * price.heads for n, price in pairs)
    front, seen, most = {total: start}, {total}, sum(start) + spare
    while front and len(seen) < _MOST_TOTALS:
        gaps = {at: target - DIFFICULTIES.index(pricing.difficulty(*at)) for at in front}
        if fitting := [front[at] for at, gap in gaps.items() if not gap]:
            return min(fitting, key=lambda c: (c.count(0), sum(map(int.__ne__, c, start))))
        behind, front = front, {}
        for (cost, heads), counts in behind.items():
            for at, (foe, price) in enumerate(zip(foes, pricing.prices, strict=True)):
                by = foe.lot if gaps[cost, heads] > 0 else -min(foe.lot, counts[at])
                total = cost + by * price.cost, heads + by * price.heads
                is_barred = foe.is_star and (by > 0 or keeps_stars)
                if not is_barred and total not in seen and 0 < sum(counts) + by <= most:
                    seen.add(total)
                    front[total] = (*counts[:at], counts[at] + by, *counts[at + 1 :])
        if all(gap > 0 for gap in gaps.values()) or all(gap < 0 for gap in gaps.values()):
            front = _nearest(front, is_adding=max(gaps.values()) > 0)
    return None


def _nearest(
    front: dict[tuple[int, int], tuple[int, ...]], *, is_adding: bool
) -> dict[tuple[int, int], tuple[int, ...]]:
    """While the goal is still far off, only the totals that have come furthest matter."""
    return {total: front[total] for total in sorted(front, reverse=is_adding)[:40]}
