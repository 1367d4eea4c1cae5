"""Generating encounters of a wanted difficulty, shape and family."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil

from pyrules.core.bestiary import Library
from pyrules.core.budget_views import DIFFICULTIES, Difficulty, band
from pyrules.core.dice import Luck
from pyrules.core.encounter_search import Slot, Taste, search
from pyrules.core.encounters import MOST_CREATURES, Generated, merged
from pyrules.core.fields import OneOf
from pyrules.core.jobs import Job, finish
from pyrules.core.wording import counted, listed
from pyrules.systems.mcdm_playtest.bestiary import starter_library
from pyrules.systems.mcdm_playtest.creatures import (
    WEIGHTS,
    Creature,
    Foe,
)
from pyrules.systems.mcdm_playtest.encounters import (
    Encounter,
    after_steps,
    assess,
    budget,
    crowd_line,
    price,
    price_unit,
    too_strong_from,
)
from pyrules.systems.mcdm_playtest.heroes import Party
from pyrules.systems.mcdm_playtest.shapes import SHAPES, Pattern, Shape, patterns

_WANTED = 4
_Cast = tuple[int, int | Fraction]
"""A creature, by its place in the list on offer, and the level that it is played at."""


class _Generator:
    """One request. It tries creatures at their own level before it plays them at another."""

    def __init__(
        self,
        base: Encounter,
        group: Party,
        shape: Shape,
        creatures: Sequence[Creature],
        luck: Luck,
        wanted: int,
    ) -> None:
        self.base, self.group, self.creatures, self.luck = base, group, creatures, luck
        self.patterns = patterns(shape, len(group.members), base.foes)
        self.kept = assess(base, group)
        self.floors = budget(self.kept.eds, group.rules)
        self.unit = price_unit([*creatures, *base.foes])
        self.judge = base.judge(group, self.unit)
        self.wanted, self.wants_variety = wanted, False
        self.top_level = ceil(too_strong_from(group)) - 1
        self.found: dict[frozenset[Foe], Encounter] = {}

    def slots(self, pattern: Pattern, family: str | None, reach: int) -> list[Slot[_Cast]]:
        """`reach` 0: own levels near the party's. 1: any level near it. 2: any level below."""
        near = range(max(1, self.top_level - 4), self.top_level + 1)
        slots = []
        for rank, counts in pattern:
            places = [
                place
                for place, creature in enumerate(self.creatures)
                if creature.rank == rank and family in (None, creature.family)
            ]
            levels: set[int | Fraction] = set(near)
            if reach == 2:
                levels.update(range(1, self.top_level))
                levels.update(() if rank == "solo" else [Fraction(1, 2)])
            if self.top_level <= 4 or reach == 2:
                levels.update(
                    c.level for c in map(self.creatures.__getitem__, places) if c.level < 1
                )
            candidates = {}
            for level in sorted(levels):
                cast = [(p, level) for p in places if reach or self.creatures[p].level == level]
                if cast:
                    candidates[price(rank, level, self.unit)] = cast
            slots.append(Slot(candidates, counts))
        return slots

    def is_varied(self, lineup: list[tuple[_Cast, int]]) -> bool:
        """No creature twice over, and never three or more of one standard creature alone."""
        places = [place for (place, _), _ in lineup]
        troops = [n for (place, _), n in lineup if self.creatures[place].rank == "standard"]
        is_uniform = len(lineup) == 1 and sum(troops) > 2 and not self.base.foes
        return not self.wants_variety or (len(set(places)) == len(places) and not is_uniform)

    def collect(
        self, shapes: list[Pattern], family: str | None, reach: int, wanted: int
    ) -> Job[None]:
        """Add up to `wanted` encounters to those found."""
        unit, target = self.unit, DIFFICULTIES.index(self.base.intended)
        kept_cost, kept_heads = int(self.kept.cost * unit), int(self.kept.foe_count * unit)
        # Extreme has no top, but a fight of many times the budget is a last resort.
        ceiling = 3 * self.kept.eds if reach < 2 else None

        def verdict(cost: int, heads: int) -> int:
            spent = (kept_cost + cost) // unit
            if ceiling and spent > ceiling:
                return 1
            return DIFFICULTIES.index(self.judge(kept_cost + cost, kept_heads + heads)) - target

        slots = [self.slots(pattern, family, reach) for pattern in shapes]
        taste = Taste[_Cast](lambda cast: cast[0], self.is_varied)
        for lineup in (yield from search(slots, verdict, wanted, self.luck, taste)):
            new = [
                replace(self.creatures[place], level=level).times(count)
                for (place, level), count in lineup
            ]
            foes = (*self.base.foes, *new)
            if len(self.found) < self.wanted and sum(foe.count for foe in foes) <= MOST_CREATURES:
                self.found.setdefault(frozenset(foes), replace(self.base, foes=merged(foes)))

    def attempts(self) -> Iterator[tuple[list[Pattern], str | None, int, int]]:
        """The searches to make, best first: one encounter a family, while families last."""
        families = sorted({creature.family for creature in self.creatures})
        for reach, self.wants_variety in ((0, True), (1, True), (1, False), (2, False)):
            for shapes in self.patterns:
                self.luck.shuffle(families)
                for family in families[:12]:
                    self.luck.shuffle(shapes)
                    yield shapes, family, reach, 1 if families[1:] else self.wanted
            if self.found and reach:
                return

    def run(self) -> Job[list[Encounter]]:
        """Varied encounters; none only when none exists."""
        every_shape = [pattern for shapes in self.patterns for pattern in shapes]
        yield from self.collect(every_shape, None, 2, 1)
        any_at_all, self.found = self.found, {}
        for attempt in self.attempts() if any_at_all else ():
            yield from self.collect(*attempt)
            if len(self.found) == self.wanted:
                break
        return list((self.found or any_at_all).values())

    def reason(self, shape: str, family: str) -> str:
        """Why nothing fits."""
        where = f"The {family} family" if family else "The library"
        shapes = [pattern for shapes in self.patterns for pattern in shapes]
        ranks = {creature.rank for creature in self.creatures}
        possible = [each for each in shapes if all(rank in ranks for rank, _ in each)]
        if not shapes:
            return "The kept creatures already outnumber the party, so this is no even match."
        if not possible:
            missing = min(([r for r, _ in each if r not in ranks] for each in shapes), key=len)
            return f"{where} has no {listed(sorted(set(missing)), 'or')} creature."
        ends = []
        for pattern in possible:
            for end, pick in ((0, min), (-1, max)):
                slots = self.slots(pattern, None, 2)
                casts = [(s.candidates[pick(s.candidates)][0], s.counts[end]) for s in slots]
                foes = [Foe(self.creatures[p].rank, level, n) for (p, level), n in casts if n]
                ends.append(self._rate([*self.base.foes, *foes]))
        wanted, kept = self.base.intended, " with the kept creatures" if self.base.foes else ""
        start = f"No “{shape}” is {wanted} for this party{kept}"
        for (heat, spent), word, sign in ((min(ends), "weakest", 1), (max(ends), "strongest", -1)):
            if (heat - DIFFICULTIES.index(wanted)) * sign > 0:
                limit = " that avoids the level warning" if sign < 0 else ""
                points = counted(spent, "point")
                return f"{start}: the {word}{limit} costs {points} and is {DIFFICULTIES[heat]}."
        return f"{start}: every possible total falls on one side of that band or the other."

    def _rate(self, foes: Sequence[Foe]) -> tuple[int, int]:
        spent = int(sum(foe.cost * foe.count for foe in foes))
        is_crowded = sum(WEIGHTS[foe.rank] * foe.count for foe in foes) > crowd_line(self.group)
        steps = after_steps(band(self.floors, spent), is_crowded, self.base.terrain)
        return DIFFICULTIES.index(steps), spent


def _a_few_of_each(library: Library[Creature], family: str, luck: Luck) -> list[Creature]:
    """Creatures of one family, rank and level fit alike, so a few of each will do for thousands."""
    few = []
    for alike in library.alike("rank", "level"):
        if family in ("", alike[0].family):
            at = luck.randint(0, len(alike) - 1)
            few += [alike[at - back].outline for back in range(min(len(alike), _WANTED))]
    return few


def generating(
    base: Encounter,
    group: Party,
    shape: Shape,
    family: str,
    library: Library[Creature],
    luck: Luck,
    wanted: int = _WANTED,
) -> Job[Generated[Encounter]]:
    """Complete `base`, whose foes are the ones to keep, to its intended difficulty."""
    creatures = _a_few_of_each(library, family, luck)
    generator = _Generator(base, group, shape, creatures, luck, wanted)
    encounters = yield from generator.run()
    return Generated(encounters, "" if encounters else generator.reason(SHAPES[shape], family))


def generate(
    group: Party,
    difficulty: Difficulty,
    shape: Shape,
    luck: Luck,
    *,
    family: str = "",
    keep: Sequence[Foe] = (),
    library: Library[Creature] | None = None,
) -> Generated[Encounter]:
    """Up to four encounters of this difficulty after the crowd step, or why there is none.

    No added creature sets off the level warning. `library` defaults to the starter set.
    """
    OneOf("Shape", list(SHAPES)).read(shape)
    base = Encounter(tuple(keep), difficulty)
    return finish(generating(base, group, shape, family, library or starter_library(), luck))
