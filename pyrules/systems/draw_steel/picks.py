"""What the generator picks from: a family's creatures, by the library's index alone."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, get_args

from pyrules.core.bestiary import Library, Listing
from pyrules.core.dice import Luck
from pyrules.core.encounter_search import Price
from pyrules.systems.draw_steel.creatures import MINIONS_PER_EV, Creature, Foe, scaled
from pyrules.systems.draw_steel.formulas import Organization, by_formula
from pyrules.systems.draw_steel.shapes import kind_of

Pool = dict[str, list[Listing[Creature]]]
"""Creatures that can be bought, by kind."""

_MOST_OF_A_KIND = 30
_EV_A_LEVEL = {
    kind: by_formula(1, kind).ev - by_formula(0, kind).ev for kind in get_args(Organization)
}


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

    def heads(self, lots: int) -> int:
        """How many creatures so many lots are."""
        return lots * MINIONS_PER_EV if self.organization == "minion" else lots

    def times(self, lots: int) -> Foe:
        """The whole creature as a line of an encounter."""
        return scaled(self.listing.creature, self.level).times(self.heads(lots))


def pool_of(sets: Iterable[list[Listing[Creature]]]) -> Pool:
    """From sets that are alike in organization and in cost."""
    pool: Pool = {}
    for alike in sets:
        if alike[0].cost:
            pool.setdefault(kind_of(alike[0].fields["organization"]), []).extend(alike)
    return pool


def family_sets(library: Library[Creature], family: str) -> list[list[Listing[Creature]]]:
    """What `pool_of` takes, for one family or for all."""
    sets = library.alike("organization", "level", "fixed_ev")
    return [alike for alike in sets if family in ("", alike[0].family)]


def family_pools(library: Library[Creature], family: str, luck: Luck) -> list[Pool]:
    """A pool for each family, in a random order, the starter set's after all others.

    The user's own creatures join both the official family and the starter family of their name.
    """
    families: dict[str, list[list[Listing[Creature]]]] = {}
    for alike in family_sets(library, family):
        families.setdefault(alike[0].family, []).append(alike)
    shuffled = list(families.values())
    luck.shuffle(shuffled)
    pools = [pool_of(s for s in sets if s[0].origin != "starter") for sets in shuffled]
    pools += [
        pool_of(s for s in sets if s[0].origin != "pack")
        for sets in shuffled
        if any(s[0].origin == "starter" for s in sets)
    ]
    return list(filter(None, pools))


def priced(
    offered: list[Listing[Creature]], levels: Collection[int], luck: Luck, *, is_scaled: bool
) -> dict[Price, list[Pick]]:
    """Some of these creatures, by the price of a lot: scaled to each level, or those of one."""
    if not is_scaled:
        offered = [each for each in offered if each.fields["level"] in levels]
    if offered[_MOST_OF_A_KIND:]:
        at = luck.randint(0, len(offered) - 1)
        offered = (offered[at:] + offered[:at])[:: len(offered) // _MOST_OF_A_KIND + 1]
    picks: dict[Price, list[Pick]] = {}
    for each in offered:
        own, step = each.fields["level"], _EV_A_LEVEL[each.fields["organization"]]
        for level in levels if is_scaled else [own]:
            pick = Pick(each, level, max(int(each.cost) + step * (level - own), 1))
            picks.setdefault(Price(pick.ev * MINIONS_PER_EV, pick.heads(1)), []).append(pick)
    return picks
