"""Pricing an encounter against the party's encounter difficulty standard (EDS)."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Annotated, NamedTuple

from pyrules.core.budget_views import DIFFICULTIES, Difficulty, band, headroom, shifted, span
from pyrules.core.encounter_search import Price
from pyrules.core.encounters import FOES, BaseEncounter, Pricing
from pyrules.core.fields import Text, Whole
from pyrules.systems.mcdm_playtest.creatures import WEIGHTS, Creature, Foe, Rank
from pyrules.systems.mcdm_playtest.heroes import VICTORIES, HouseRules, Party, mean_level

VICTORIES_EARNED: dict[Difficulty, int] = dict(zip(DIFFICULTIES, (0, 1, 1, 2, 2), strict=True))
EDS = Whole("EDS", 1, 9999)


@dataclass(frozen=True)
class Encounter(BaseEncounter):
    """The foes of one fight. `terrain` shifts its difficulty a step either way."""

    foes: Annotated[tuple[Foe, ...], FOES] = ()
    counts_victories: bool = True
    terrain: Annotated[int, Whole("The terrain shift", -1, 1)] = 0
    terrain_note: Annotated[str, Text("The terrain note", 200)] = ""

    def intended_bands(
        self, now: "Assessment", floors: Mapping[Difficulty, int]
    ) -> list[Difficulty]:
        """The bands that the crowd step and the terrain turn into the intended difficulty."""
        return [
            each
            for each in DIFFICULTIES
            if after_steps(each, now.is_crowded, self.terrain) == self.intended
            and span(floors, each) != "none"
        ]

    def pricing(self, group: Party) -> Pricing:
        unit = price_unit(self.foes)
        prices = [price(foe.rank, foe.level, unit) for foe in self.foes]
        return Pricing(prices, self.judge(group, unit))

    def judge(self, group: Party, unit: int) -> Callable[[int, int], Difficulty]:
        """The difficulty of any cost and count of foes, both in parts of which `unit` make one."""
        floors = budget(eds(group, counts_victories=self.counts_victories), group.rules)
        crowd = crowd_line(group) * unit
        return lambda cost, heads: after_steps(
            band(floors, cost // unit), heads > crowd, self.terrain
        )

    def room(self, group: Party) -> float:
        now = assess(self, group)
        floors = budget(now.eds, group.rules)
        return headroom(floors, self.intended_bands(now, floors), now.spent)

    def victories(self, group: Party) -> int:
        return assess(self, group).victories


def price_unit(creatures: Iterable[Creature]) -> int:
    """Into how many parts to cut a point, so that each of these costs a whole number of them."""
    return 5 * lcm(2, *(creature.level.denominator for creature in creatures))


def price(rank: Rank, level: int | Fraction, unit: int) -> Price:
    """In whole parts, which are far quicker to add than fractions."""
    heads = int(WEIGHTS[rank] * unit)
    return Price(heads * level.numerator // level.denominator, heads)


class Assessment(NamedTuple):
    """How an encounter stands against a party."""

    eds: int
    cost: Fraction
    """The exact sum of the foes' costs."""
    spent: int
    """The cost, rounded down once."""
    foe_count: Fraction
    is_crowded: bool
    by_points: Difficulty
    """The band of `spent`, before the crowd step and terrain."""
    difficulty: Difficulty
    too_strong: tuple[Foe, ...]
    """The foes that set off the level warning."""
    victories: int


def eds(group: Party, *, counts_victories: bool = True) -> int:
    """The levels of all heroes and allies, and 1 for each full 3 of the heroes' mean Victories."""
    group.require_heroes()
    bonus = group.mean(VICTORIES.key) // 3 if counts_victories else 0
    return sum(member.level for member in group.members) + bonus


def budget(standard: int, rules: HouseRules | None = None) -> dict[Difficulty, int]:
    """The least points of each band at this EDS. A band that shares the next one's is empty."""
    standard = EDS.read(standard)
    percent = (rules or HouseRules()).standard_percent
    floors = 0, -(-standard // 2), standard, standard * percent // 100 + 1, 2 * standard + 1
    return dict(zip(DIFFICULTIES, floors, strict=True))


def crowd_line(group: Party) -> int:
    """The most foes that do not make a crowd."""
    return 2 * len(group.members)


def after_steps(by_points: Difficulty, is_crowded: bool, terrain: int) -> Difficulty:
    """A band after the crowd step and then the terrain shift."""
    return shifted(shifted(by_points, is_crowded), terrain)


def too_strong_from(group: Party) -> Fraction:
    """The level that sets off the level warning: 3 above the heroes' mean."""
    return mean_level(group) + 3


def assess(encounter: Encounter | Sequence[Foe], group: Party) -> Assessment:
    """Price an encounter, or a list of foes. With no foes it is trivial."""
    if not isinstance(encounter, Encounter):
        encounter = Encounter(tuple(encounter))
    foes = encounter.foes
    standard = eds(group, counts_victories=encounter.counts_victories)
    cost = sum((foe.cost * foe.count for foe in foes), Fraction())
    foe_count = sum((WEIGHTS[foe.rank] * foe.count for foe in foes), Fraction())
    is_crowded = foe_count > crowd_line(group)
    by_points = band(budget(standard, group.rules), int(cost))
    difficulty = after_steps(by_points, is_crowded, encounter.terrain if foes else 0)
    warning_level = too_strong_from(group)
    too_strong = tuple(foe for foe in foes if foe.level >= warning_level)
    return Assessment(
        standard,
        cost,
        int(cost),
        foe_count,
        is_crowded,
        by_points,
        difficulty,
        too_strong,
        VICTORIES_EARNED[difficulty],
    )
