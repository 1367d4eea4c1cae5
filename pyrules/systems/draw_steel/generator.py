"""Generating encounters of a wanted difficulty, shape and family, with a mix of roles."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import chain
from math import inf
from typing import NamedTuple

from pyrules.core.bestiary import Library
from pyrules.core.budget_views import DIFFICULTIES, Difficulty, headroom
from pyrules.core.dice import Luck
from pyrules.core.encounter_search import Lineup, Slot, Taste, search
from pyrules.core.encounters import Generated
from pyrules.core.fields import OneOf
from pyrules.core.jobs import Job, finish
from pyrules.core.parties import mean_level
from pyrules.core.wording import listed, number
from pyrules.systems.draw_steel import bestiary
from pyrules.systems.draw_steel.cautions import MOST_A_HERO, MOST_A_HERO_WITHOUT_MINIONS, Census
from pyrules.systems.draw_steel.creatures import MINIONS_PER_EV, Creature, Foe
from pyrules.systems.draw_steel.encounters import Encounter, assess, highest_level
from pyrules.systems.draw_steel.formulas import STARS
from pyrules.systems.draw_steel.heroes import Party
from pyrules.systems.draw_steel.picks import Pick, Pool, family_pools, family_sets, pool_of, priced
from pyrules.systems.draw_steel.shapes import NEEDS, PATTERNS, SHAPES, Shape, kind_of

_WANTED = 4
_MOST_FAMILIES = 12


class _Pass(NamedTuple):
    """`reach` 0: own levels near the party's. 1: scaled to any level near it. 2: or far below."""

    reach: int
    tier: int
    is_strict: bool


_PASSES = [
    *(_Pass(reach, tier, True) for reach, tier in ((0, 0), (0, 1), (1, 0), (1, 1))),
    *(_Pass(reach, tier, False) for reach in (1, 2) for tier in (0, 1)),
]


class _Generator:
    """One request. It follows the book's advice for as long as some encounter can."""

    def __init__(self, base: Encounter, group: Party, shape: Shape, luck: Luck) -> None:
        self.base, self.shape, self.luck, self.heroes = base, shape, luck, len(group.heroes)
        self.kept, self.difficulty = assess(base, group), base.pricing(group).difficulty
        self.kept_cost = int((self.kept.ev - base.terrain_ev) * MINIONS_PER_EV)
        self.kept_heads = sum(foe.count for foe in base.foes)
        self.kept_warnings = len(self.census([]).warnings(self.heroes))
        self.level = round(mean_level(group))
        self.tops = highest_level(group), highest_level(group, is_solo=True)
        strength, hero = self.kept.budget
        spent = int(self.kept.ev * MINIONS_PER_EV)
        self.ceiling = int((strength + 6 * hero) * MINIONS_PER_EV) - spent
        floors = self.kept.budget.floors(MINIONS_PER_EV)
        bands = base.intended_bands(floors)
        self.window = floors[bands[0]] - spent if bands else inf, headroom(floors, bands, spent)
        """The least and the most to add, in quarters of an EV."""

    def patterns(self, tier: int) -> list[list[str]]:
        """The lines still to fill, once the kept foes have taken theirs."""
        found = []
        for pattern in PATTERNS[self.shape][tier]:
            kinds = pattern.split()
            for foe in self.base.foes:
                if kind_of(foe.organization) in kinds:
                    kinds.remove(kind_of(foe.organization))
            found.append(kinds)
        return found

    def slot(self, pool: Pool, kind: str, reach: int) -> Slot[Pick]:
        """What one kind of line can be filled with."""
        levels = range(max(self.level - 2, 1) if reach < 2 else 1, self.tops[kind == "solo"] + 1)
        offered = pool.get(kind, [])
        if taken := {foe.name for foe in self.base.foes}:
            offered = [each for each in offered if each.name not in taken]
        return Slot(
            priced(offered, levels, self.luck, is_scaled=reach > 0), self.counts(kind, reach)
        )

    def counts(self, kind: str, reach: int) -> range:
        """How many of one creature, or how many fours of one minion."""
        if kind in STARS:
            return range(1, 2)
        if kind == "minion":
            return range(1, (2 if reach == 2 else 1) * self.heroes + 2)
        most = MOST_A_HERO_WITHOUT_MINIONS if reach == 2 else 1
        return range(1, most * self.heroes + 1)

    def census(self, lineup: Lineup[Pick]) -> Census:
        """The kept foes and these together."""
        lines = [(str(foe.organization), foe.ev, foe.count) for foe in self.base.foes]
        return Census.of(lines + [(p.organization, p.ev, p.heads(lots)) for p, lots in lineup])

    def accepts(self, lineup: Lineup[Pick], *, is_strict: bool) -> bool:
        """No creature twice and no new warning; if strict, a role a line and the book's advice."""
        census = self.census(lineup)
        is_twice = len({pick.listing.name for pick, _ in lineup}) < len(lineup)
        if is_twice or len(census.warnings(self.heroes)) > self.kept_warnings:
            return False
        ev = self.kept.ev + sum(pick.ev * lots for pick, lots in lineup)
        roles = {pick.role for pick, _ in lineup}
        is_alone = census.stat_blocks == 1 and self.shape != "solo"
        is_mixed = len(roles) >= min(len(lineup), 3) and not is_alone
        return not is_strict or (is_mixed and not census.advice(self.base.intended, ev))

    def lineups(self, pool: Pool, way: _Pass, wanted: int) -> Job[list[Lineup[Pick]]]:
        """Up to `wanted` line-ups from one family."""
        low, high = self.window
        crowd = MOST_A_HERO * self.heroes - self.kept_heads
        # Extreme has no top, but a fight of many times the budget is a last resort.
        high = high if way.reach == 2 else min(high, self.ceiling)

        def verdict(cost: int, heads: int) -> int:
            return 1 if cost > high or heads > crowd else -(cost < low)

        yield 0
        patterns = [kinds for kinds in self.patterns(way.tier) if pool.keys() >= set(kinds)]
        slots = {kind: self.slot(pool, kind, way.reach) for kind in dict.fromkeys(chain(*patterns))}
        if way.is_strict and self.base.intended == "hard":
            # A star too cheap for a third of the fight would only be refused later.
            for kind in slots.keys() & STARS:
                fit = {p: c for p, c in slots[kind].candidates.items() if 3 * p.cost >= low}
                slots[kind] = slots[kind]._replace(candidates=fit)
        shapes = [[slots[kind] for kind in kinds] for kinds in patterns]
        self.luck.shuffle(shapes)
        accepts = partial(self.accepts, is_strict=way.is_strict)
        taste = Taste[Pick](lambda pick: pick.role, accepts, 150 if way == _PASSES[-1] else 8)
        return (yield from search(shapes, verdict, wanted, self.luck, taste))

    def run(self, library: Library[Creature], family: str, wanted: int) -> Job[list[Lineup[Pick]]]:
        """Varied line-ups: one a family, while families last."""
        found: dict[frozenset[tuple[Pick, int]], Lineup[Pick]] = {}
        pools = family_pools(library, family, self.luck)
        if all(kind_of(foe.organization) != NEEDS[self.shape] for foe in self.base.foes):
            pools = [pool for pool in pools if NEEDS[self.shape] in pool]
        for way in _PASSES:
            if found and not way.is_strict:
                break
            for pool in pools[: None if way.reach == 0 else _MOST_FAMILIES]:
                for lineup in (yield from self.lineups(pool, way, 1 if pools[2:] else wanted)):
                    found.setdefault(frozenset(lineup), lineup)
                if len(found) >= wanted:
                    return list(found.values())[:wanted]
        return list(found.values())

    def reason(self, library: Library[Creature], family: str) -> str:
        """Why nothing fits."""
        pool = pool_of(family_sets(library, family))
        slots = {kind: slot for kind in pool if (slot := self.slot(pool, kind, 2)).candidates}
        patterns = [*self.patterns(0), *self.patterns(1)]
        possible = [kinds for kinds in patterns if all(kind in slots for kind in kinds)]
        if not possible:
            missing = min(([k for k in kinds if k not in slots] for kinds in patterns), key=len)
            names = [k.replace("troop", "horde, platoon or elite") for k in sorted(set(missing))]
            where = f"The {family} family" if family else "The library"
            return f"{where} has no {listed(names, 'or')} creature."
        least = self.kept_cost + min(
            sum(min(slots[kind].candidates).cost for kind in kinds) for kinds in possible
        )
        kept = " with the kept creatures" if self.base.foes else ""
        start = f"No “{SHAPES[self.shape]}” is {self.base.intended} for this party{kept}"
        weakest = self.difficulty(least, 0)
        if DIFFICULTIES.index(weakest) > DIFFICULTIES.index(self.base.intended):
            ev = number(Fraction(least, MINIONS_PER_EV) + self.base.terrain_ev)
            return f"{start}: the weakest costs EV {ev} and is {weakest}."
        return f"{start}: none was found in that band that keeps within the book's warnings."


def picking(
    base: Encounter,
    group: Party,
    shape: Shape,
    family: str,
    library: Library[Creature],
    luck: Luck,
    wanted: int = _WANTED,
) -> Job[tuple[list[Lineup[Pick]], str]]:
    """What to add to the foes of `base` for its intended difficulty, or why nothing will do."""
    generator = _Generator(replace(base, groups=()), group, shape, luck)
    lineups = yield from generator.run(library, family, wanted)
    return lineups, "" if lineups else generator.reason(library, family)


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
    """Up to four encounters of this difficulty, each of one family, or why there is none.

    Nothing that is added sets off a warning. `library` defaults to the starter set.
    """
    OneOf("Shape", list(SHAPES)).read(shape)
    base = Encounter(tuple(keep), difficulty)
    lineups, reason = finish(
        picking(base, group, shape, family, library or bestiary.library(), luck)
    )
    made = [(*keep, *(pick.times(lots) for pick, lots in lineup)) for lineup in lineups]
    return Generated([replace(base, foes=foes) for foes in made], reason)
