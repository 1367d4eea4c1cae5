"""Pricing an encounter against the party's encounter strength (ES)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor
from typing import Annotated, NamedTuple

from pyrules.core.budget_views import DIFFICULTIES, Difficulty, band, headroom, shifted, span
from pyrules.core.encounter_search import Price
from pyrules.core.encounters import COUNT, FOES, MOST_CREATURES, BaseEncounter, Pricing
from pyrules.core.fields import Checked, Name, Several, Text, Whole
from pyrules.core.group import HEAD_COUNT
from pyrules.core.parties import LEVEL, VICTORIES, mean_level
from pyrules.systems.draw_steel.creatures import EV, MINIONS_PER_EV, Creature, Foe
from pyrules.systems.draw_steel.heroes import Party

VICTORIES_EARNED: dict[Difficulty, int] = dict(zip(DIFFICULTIES, (0, 1, 1, 2, 2), strict=True))


@dataclass(frozen=True)
class Ally(Checked):
    """Somebody who sides with the heroes for this fight only."""

    level: Annotated[int, LEVEL] = 1
    name: Name = "Ally"
    id: str = ""


@dataclass(frozen=True)
class TerrainObject(Checked):
    """A hazard, a trap or a siege engine, bought with EV."""

    ev: Annotated[int, EV] = 2
    count: Annotated[int, Whole("How many", 1, 99)] = 1
    name: Name = "Terrain object"
    id: str = ""


@dataclass(frozen=True)
class Place(Checked):
    """So many of the line with the id `foe`."""

    foe: str
    count: Annotated[int, COUNT]


@dataclass(frozen=True)
class InitiativeGroup(Checked):
    """Creatures that act together. With fewer than `from_heroes` heroes they stay away."""

    places: tuple[Place, ...] = ()
    from_heroes: Annotated[int, Whole("Joins from this many heroes", 1, HEAD_COUNT.high)] = 1
    from_round: Annotated[int, Whole("Joins in round", 1, 20)] = 1

    @property
    def is_conditional(self) -> bool:
        """Whether it may be missing at the start."""
        return self.from_heroes > 1 or self.from_round > 1


@dataclass(frozen=True)
class Encounter(BaseEncounter):
    """One fight. `groups` are those set by hand; every other creature is grouped automatically."""

    foes: Annotated[tuple[Foe, ...], FOES] = ()
    groups: Annotated[
        tuple[InitiativeGroup, ...], Several("initiative groups", MOST_CREATURES)
    ] = ()
    allies: Annotated[tuple[Ally, ...], Several("allies", 24)] = ()
    terrain: Annotated[tuple[TerrainObject, ...], Several("terrain objects", 50)] = ()
    objective: Annotated[str, Text("The objective", 200)] = ""
    shift: Annotated[int, Whole("The objective's shift", -1, 1)] = 0

    @property
    def terrain_ev(self) -> int:
        """The EV of all the terrain objects."""
        return sum(each.ev * each.count for each in self.terrain)

    def placed(self) -> tuple[list[InitiativeGroup], dict[str, int]]:
        """The groups set by hand, cut down to the creatures that there are; and who is left."""
        left = {key: foe.count for key, foe in self.lines.items()}
        groups = dict(enumerate(self.groups))
        # Conditional groups are filled first, so that a change of count is felt at once.
        for at in sorted(groups, key=lambda at: not groups[at].is_conditional):
            places = []
            for place in groups[at].places:
                if count := min(place.count, left.get(place.foe, 0)):
                    left[place.foe] -= count
                    places.append(Place(place.foe, count))
            groups[at] = replace(groups[at], places=tuple(places))
        return [each for each in groups.values() if each.places], left

    def present(self, group: Party) -> list[Foe]:
        away = dict.fromkeys(self.lines, 0)
        for each in self.placed()[0]:
            for place in each.places if each.from_heroes > len(group.heroes) else ():
                away[place.foe] += place.count
        return [
            replace(foe, count=foe.count - away[key]) if away[key] else foe
            for key, foe in self.lines.items()
            if foe.count > away[key]
        ]

    def budget(self, group: Party) -> "Budget":
        """The party's budget, with this fight's own allies."""
        return budget(group, [ally.level for ally in self.allies])

    def intended_bands(self, floors: dict[Difficulty, int]) -> list[Difficulty]:
        """The bands that the objective turns into the intended difficulty."""
        return [
            each
            for each in DIFFICULTIES
            if shifted(each, self.shift) == self.intended and span(floors, each) != "none"
        ]

    def pricing(self, group: Party) -> Pricing:
        floors = self.budget(group).floors(MINIONS_PER_EV)
        fixed = self.terrain_ev * MINIONS_PER_EV

        def difficulty(quarters: int, _heads: int) -> Difficulty:
            return shifted(band(floors, fixed + quarters), self.shift)

        prices = [Price(int(foe.cost * MINIONS_PER_EV), 1) for foe in self.present(group)]
        return Pricing(prices, difficulty)

    def room(self, group: Party) -> float:
        now = assess(self, group)
        floors = now.budget.floors()
        return headroom(floors, self.intended_bands(floors), now.ev)

    def victories(self, group: Party) -> int:
        return assess(self, group).victories


class Budget(NamedTuple):
    """The party's ES, and the strength of one hero."""

    strength: Fraction
    hero: Fraction

    def difficulty(self, ev: int | Fraction) -> Difficulty:
        """The band of any total EV."""
        total = Fraction(ev)
        return band(self.floors(total.denominator), total.numerator)

    def floors(self, parts: int = 1) -> dict[Difficulty, int]:
        """The least total of each band, counted in so many parts to one EV."""
        strength, hero = self.strength * parts, self.hero * parts
        edges = ceil(strength - hero), ceil(strength), floor(strength + hero) + 1
        return dict(zip(DIFFICULTIES, (0, *edges, floor(strength + 3 * hero) + 1), strict=True))


class Assessment(NamedTuple):
    """How an encounter stands against a party."""

    budget: Budget
    foes: list[Foe]
    """Those who are present for this head count."""
    ev: Fraction
    by_ev: Difficulty
    """The band of `ev`, before the objective's shift."""
    difficulty: Difficulty
    victories: int


def strength_of(level: int) -> int:
    """The encounter strength of one hero or ally."""
    return 4 + 2 * level


def budget(group: Party, allies: Sequence[int] = ()) -> Budget:
    """The ES of a party, and of any more allies of these levels."""
    heroes = group.require_heroes()
    hero = Fraction(sum(strength_of(each.level) for each in heroes), len(heroes))
    levels = [member.level for member in group.members] + list(allies)
    return Budget(sum(map(strength_of, levels)) + hero * (group.mean(VICTORIES.key) // 2), hero)


def total_ev(foes: Sequence[Foe]) -> Fraction:
    """The EV of these foes. A minion costs a quarter of its EV."""
    return Fraction(
        sum(foe.ev * foe.count * (MINIONS_PER_EV // foe.lot) for foe in foes), MINIONS_PER_EV
    )


def highest_level(group: Party, *, is_solo: bool = False) -> int:
    """The highest level of creature that sets off no warning."""
    return floor(mean_level(group)) + (1 if is_solo else 3 if group.mean(VICTORIES.key) >= 6 else 2)


def is_too_strong(creature: Creature, group: Party) -> bool:
    """Whether its level is more than these heroes should meet."""
    return creature.level > highest_level(group, is_solo=creature.organization == "solo")


def assess(encounter: Encounter | Sequence[Foe], group: Party) -> Assessment:
    """Price an encounter, or a list of foes. With nothing in it, it is trivial."""
    if not isinstance(encounter, Encounter):
        encounter = Encounter(tuple(encounter))
    allowed, foes = encounter.budget(group), encounter.present(group)
    ev = total_ev(foes) + encounter.terrain_ev
    by_ev = allowed.difficulty(ev) if ev else "trivial"
    difficulty = shifted(by_ev, encounter.shift if ev else 0)
    return Assessment(allowed, foes, ev, by_ev, difficulty, VICTORIES_EARNED[difficulty])
