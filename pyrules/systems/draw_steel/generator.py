"""Generating encounters of a wanted difficulty, shape and family, with a mix of roles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import inf
from typing import Literal, NamedTuple, get_args

from pyrules.core.bestiary import Library, Listing
from pyrules.core.budget_views import DIFFICULTIES, Difficulty, headroom
from pyrules.core.dice import Luck
from pyrules.core.encounter_search import Lineup, Price, Slot, Taste, search
from pyrules.core.encounters import Generated
from pyrules.core.fields import OneOf
from pyrules.core.jobs import Job, finish
from pyrules.core.parties import mean_level
from pyrules.core.wording import listed, number
from pyrules.systems.draw_steel import bestiary
from pyrules.systems.draw_steel.cautions import MOST_A_HERO, MOST_A_HERO_WITHOUT_MINIONS, Census
from pyrules.systems.draw_steel.creatures import MINIONS_PER_EV, Creature, Foe, scaled
from pyrules.systems.draw_steel.encounters import Encounter, assess, highest_level
from pyrules.systems.draw_steel.formulas import STARS, Organization, by_formula
from pyrules.systems.draw_steel.heroes import Party

Shape = Literal["mixed", "leader", "horde", "solo"]
SHAPES: dict[Shape, str] = {
    "mixed": "Mixed band",
    "leader": "Leader and troops",
    "horde": "Minion horde",
    "solo": "Solo",
}
_PATTERNS: dict[Shape, tuple[list[str], list[str]]] = {
    "mixed": (
        ["troop troop minion", "troop troop troop", "troop troop"],
        ["troop minion", "troop"],
    ),
    "leader": (
        ["leader troop troop minion", "leader troop minion", "leader troop troop"],
        ["leader troop", "leader minion", "leader"],
    ),
    "horde": (
        ["minion minion troop", "minion minion minion troop", "minion minion"],
        ["minion troop troop", "minion troop", "minion"],
    ),
    "solo": (["solo"], ["solo minion", "solo troop", "solo troop minion"]),
}
"""For each shape, a kind of creature for each line: the truest patterns, then the others."""

_WANTED = 4
_MOST_FAMILIES = 12
_MOST_OF_A_KIND = 30


class Pick(NamedTuple):
    """A library creature at the level that it is played at, and its EV there."""

    listing: Listing[Creature]
    level: int
    ev: int

    @property
    def organization(self) -> str:
        """Read from the index, so that nothing is decoded."""
        return str(self.listing.fields["organization"])

    @property
    def role(self) -> str:
        """A leader's or a solo's role is to be one."""
        return str(self.listing.fields["role"] or self.organization)

    def times(self, lots: int) -> Foe:
        """The whole creature as a line of an encounter."""
        creature = self.listing.creature
        if creature.level != self.level:
            creature = scaled(creature, self.level)
        return creature.times(lots * creature.lot)


class _Pass(NamedTuple):
    """`reach` 0: own levels near the party's. 1: scaled to any level near it. 2: or far below."""

    reach: int
    tier: int
    is_strict: bool


_PASSES = [
    *(_Pass(reach, tier, True) for reach, tier in ((0, 0), (0, 1), (1, 0), (1, 1))),
    *(_Pass(reach, tier, False) for reach in (1, 2) for tier in (0, 1)),
]


def _kind(organization: str) -> str:
    return organization if organization in ("minion", *STARS) else "troop"


class _Generator:
    """One request. It follows the book's advice for as long as some encounter can."""

    def __init__(self, base: Encounter, group: Party, shape: Shape, luck: Luck) -> None:
        self.base, self.shape, self.luck, self.heroes = base, shape, luck, len(group.heroes)
        self.kept, self.difficulty = assess(base, group), base.pricing(group).difficulty
        self.kept_cost = int((self.kept.ev - base.terrain_ev) * MINIONS_PER_EV)
        self.kept_heads = sum(foe.count for foe in base.foes)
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
        for pattern in _PATTERNS[self.shape][tier]:
            kinds = pattern.split()
            for foe in self.base.foes:
                if _kind(foe.organization) in kinds:
                    kinds.remove(_kind(foe.organization))
            found.append(kinds)
        return found

    def slots(self, listings: Sequence[Listing[Creature]], reach: int) -> dict[str, Slot[Pick]]:
        """What each kind of line can be filled with."""
        by_kind: dict[str, list[Listing[Creature]]] = {}
        taken = {foe.name for foe in self.base.foes}
        for each in listings:
            if each.cost and each.name not in taken:
                by_kind.setdefault(_kind(each.fields["organization"]), []).append(each)
        slots = {}
        for kind, offered in by_kind.items():
            levels = range(
                max(self.level - 2, 1) if reach < 2 else 1, self.tops[kind == "solo"] + 1
            )
            offered = [each for each in offered if reach or each.fields["level"] in levels]
            if offered[_MOST_OF_A_KIND:]:
                at = self.luck.randint(0, len(offered) - 1)
                offered = (offered[at:] + offered[:at])[:: len(offered) // _MOST_OF_A_KIND + 1]
            candidates: dict[Price, list[Pick]] = {}
            for each in offered:
                own, step = each.fields["level"], _EV_A_LEVEL[each.fields["organization"]]
                for level in levels if reach else [own]:
                    ev = max(int(each.cost) + step * (level - own), 1)
                    price = Price(ev * MINIONS_PER_EV, MINIONS_PER_EV if kind == "minion" else 1)
                    candidates.setdefault(price, []).append(Pick(each, level, ev))
            if candidates:
                slots[kind] = Slot(candidates, self.counts(kind, reach))
        return slots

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
        for pick, lots in lineup:
            count = lots * MINIONS_PER_EV if pick.organization == "minion" else lots
            lines.append((pick.organization, pick.ev, count))
        return Census.of(lines)

    def accepts(self, lineup: Lineup[Pick], *, is_strict: bool) -> bool:
        """No creature twice and no new warning; if strict, a role a line and the book's advice."""
        census = self.census(lineup)
        if len({pick.listing.name for pick, _ in lineup}) < len(lineup) or len(
            census.warnings(self.heroes)
        ) > len(self.census([]).warnings(self.heroes)):
            return False
        ev = self.kept.ev + sum(pick.ev * lots for pick, lots in lineup)
        roles = {pick.role for pick, _ in lineup}
        is_alone = census.stat_blocks == 1 and self.shape != "solo"
        is_mixed = len(roles) >= min(len(lineup), 3) and not is_alone
        return not is_strict or (is_mixed and not census.advice(self.base.intended, ev))

    def lineups(
        self, listings: Sequence[Listing[Creature]], way: _Pass, wanted: int
    ) -> Job[list[Lineup[Pick]]]:
        """Up to `wanted` line-ups from one family."""
        low, high = self.window
        crowd = MOST_A_HERO * self.heroes - self.kept_heads
        # Extreme has no top, but a fight of many times the budget is a last resort.
        high = high if way.reach == 2 else min(high, self.ceiling)

        def verdict(cost: int, heads: int) -> int:
            return 1 if cost > high or heads > crowd else -(cost < low)

        yield 0
        slots = self.slots(listings, way.reach)
        if way.is_strict and self.base.intended == "hard":
            # A star too cheap for a third of the fight would only be refused later.
            for kind in slots.keys() & STARS:
                fit = {p: c for p, c in slots[kind].candidates.items() if 3 * p.cost >= low}
                slots[kind] = slots[kind]._replace(candidates=fit)
        shapes = [
            [slots[kind] for kind in kinds]
            for kinds in self.patterns(way.tier)
            if all(kind in slots for kind in kinds)
        ]
        self.luck.shuffle(shapes)
        accepts = partial(self.accepts, is_strict=way.is_strict)
        taste = Taste[Pick](lambda pick: pick.role, accepts, 150 if way == _PASSES[-1] else 8)
        return (yield from search(shapes, verdict, wanted, self.luck, taste))

    def families(
        self, library: Library[Creature], family: str
    ) -> Iterator[list[Listing[Creature]]]:
        """Each family's creatures, in a random order, the starter set's after all others."""
        every = library.by("family")
        names = [family] if family else list(every)
        self.luck.shuffle(names)
        pools = [
            [each for each in every.get(name, ()) if each.origin in origins]
            for origins in (("own", "pack"), ("own", "starter"))
            for name in names
            if any(each.origin == origins[1] for each in every.get(name, ()))
            or (origins[1] == "pack" and name in every)
        ]
        return filter(None, pools)

    def run(self, library: Library[Creature], family: str) -> Job[list[Lineup[Pick]]]:
        """Varied line-ups: one a family, while families last."""
        found: dict[frozenset[tuple[Pick, int]], Lineup[Pick]] = {}
        pools = list(self.families(library, family))
        needed = {"mixed": "troop", "horde": "minion"}.get(self.shape, self.shape)
        if all(_kind(foe.organization) != needed for foe in self.base.foes):
            pools = [p for p in pools if any(_kind(e.fields["organization"]) == needed for e in p)]
        for way in _PASSES:
            if found and not way.is_strict:
                break
            for pool in pools[: None if way.reach == 0 else _MOST_FAMILIES]:
                for lineup in (yield from self.lineups(pool, way, 1 if pools[2:] else _WANTED)):
                    found.setdefault(frozenset(lineup), lineup)
                if len(found) >= _WANTED:
                    return list(found.values())[:_WANTED]
        return list(found.values())

    def reason(self, library: Library[Creature], family: str) -> str:
        """Why nothing fits."""
        slots = self.slots(library.search(family=family), 2)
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


_EV_A_LEVEL = {
    kind: by_formula(1, kind).ev - by_formula(0, kind).ev for kind in get_args(Organization)
}


def picking(
    base: Encounter, group: Party, shape: Shape, family: str, library: Library[Creature], luck: Luck
) -> Job[tuple[list[Lineup[Pick]], str]]:
    """What to add to the foes of `base` for its intended difficulty, or why nothing will do."""
    generator = _Generator(replace(base, groups=()), group, shape, luck)
    lineups = yield from generator.run(library, family)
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
