"""Pricing an encounter against the party's encounter difficulty standard (EDS)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, NamedTuple

from pyrules.core.budget_views import DIFFICULTIES, Difficulty, shifted
from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Several, Text, Whole
from pyrules.core.play import Setup
from pyrules.systems.mcdm_playtest.creatures import MOST_CREATURES, WEIGHTS, Creature, Foe
from pyrules.systems.mcdm_playtest.heroes import VICTORIES, HouseRules, Party, mean_level

VICTORIES_EARNED: dict[Difficulty, int] = dict(zip(DIFFICULTIES, (0, 1, 1, 2, 2), strict=True))
EDS = Whole("EDS", 1, 9999)


@dataclass(frozen=True)
class Encounter(Checked, Setup):
    """The foes of one fight. `terrain` shifts its difficulty a step either way."""

    foes: Annotated[tuple[Foe, ...], Several("kinds of foe in an encounter", 200)] = ()
    intended: Difficulty = "standard"
    counts_victories: bool = True
    terrain: Annotated[int, Whole("The terrain shift", -1, 1)] = 0
    terrain_note: Annotated[str, Text("The terrain note", 200)] = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        creatures = sum(foe.count for foe in self.foes)
        if creatures > MOST_CREATURES:
            limit = f"An encounter can have {MOST_CREATURES:,} creatures"
            raise InvalidInputError(f"{limit}; this would make {creatures:,}.", "count")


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


def band(floors: Mapping[Difficulty, int], spent: int) -> Difficulty:
    """The band that so many points fall in."""
    return DIFFICULTIES[sum(spent >= floor for floor in floors.values()) - 1]


def crowd_line(group: Party) -> int:
    """The most foes that do not make a crowd."""
    return 2 * len(group.members)


def after_steps(by_points: Difficulty, is_crowded: bool, terrain: int) -> Difficulty:
    """A band after the crowd step and then the terrain shift."""
    return shifted(shifted(by_points, is_crowded), terrain)


def is_too_strong(creature: Creature, group: Party) -> bool:
    """Whether it is 3 or more levels above the heroes' mean."""
    return creature.level >= mean_level(group) + 3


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
    too_strong = tuple(foe for foe in foes if is_too_strong(foe, group))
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
