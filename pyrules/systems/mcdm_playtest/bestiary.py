"""The playtest's creatures, as the library lists them."""

from fractions import Fraction
from typing import TypedDict

from pyrules.core.bestiary import Bestiary, CreatureFacts, Library
from pyrules.core.fields import Bounds, bounds_of
from pyrules.core.views import Choice, choices
from pyrules.core.wording import number
from pyrules.systems.mcdm_playtest.creatures import HIGHEST_LEVEL, WEIGHTS, Creature, starters
from pyrules.systems.mcdm_playtest.encounters import too_strong_from
from pyrules.systems.mcdm_playtest.heroes import Party


class CreatureForm(TypedDict):
    """What the forms for a creature offer."""

    ranks: list[Choice]
    levels: list[Choice]
    stamina: Bounds


def creature_facts(creature: Creature, group: Party) -> CreatureFacts:
    """A creature in a list."""
    is_warned = bool(group.heroes) and creature.level >= too_strong_from(group)
    return {
        "kind": creature.rank.capitalize(),
        "level": str(creature.level),
        "cost": points(creature.cost),
        "warning": "3 or more levels above the party" if is_warned else "",
    }


def creature_form(creature: Creature) -> CreatureForm:
    """The ranks, and the levels near this creature's own."""
    return {
        "ranks": choices(WEIGHTS),
        "levels": choices(map(str, levels_near(int(creature.level)))),
        "stamina": bounds_of(Creature)["stamina"],
    }


def levels_near(around: int) -> list[int | Fraction]:
    """Six levels to choose from."""
    top = min(max(around + 3, 5), HIGHEST_LEVEL)
    return [level or Fraction(1, 2) for level in range(top - 5, top + 1)]


def points(cost: int | Fraction) -> str:
    """`4 1/5 pts`."""
    return f"{number(cost)} {'pt' if cost <= 1 else 'pts'}"


BESTIARY = Bestiary(
    creature=Creature,
    starters=starters,
    outline=("rank", "level", "stamina", "note"),
    words=lambda creature: f"{creature.rank} level {creature.level}",
    cost=lambda creature: float(creature.cost * creature.lot),
    facts=creature_facts,
    view=creature_form,
    filters={"level": "Level", "rank": "Rank"},
)


def starter_library() -> Library[Creature]:
    """A library of the starter set alone."""
    return Library(BESTIARY.starter_listings)
