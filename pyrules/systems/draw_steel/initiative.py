"""Initiative groups, arranged automatically and by hand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Whole
from pyrules.core.musters import split
from pyrules.core.parties import VICTORIES
from pyrules.core.wording import counted, listed, number
from pyrules.systems.draw_steel.creatures import MINIONS_PER_EV, Foe
from pyrules.systems.draw_steel.encounters import Encounter, InitiativeGroup, Place
from pyrules.systems.draw_steel.heroes import Party

_Position = Annotated[int, Whole("The group", 0, 9999)]


def _places(counts: Mapping[str, int]) -> tuple[Place, ...]:
    return tuple(Place(key, count) for key, count in counts.items() if count)


def initiative_groups(encounter: Encounter, group: Party) -> list[InitiativeGroup]:
    """Those set by hand, then the rest: about one a hero, each worth one to two heroes.

    Creatures of a kind stay together, and minions in their fours.
    """
    by_hand, left = encounter.placed()
    lines, hero = encounter.lines, float(encounter.budget(group).hero)
    lots = [
        (lines[key].ev * count / lines[key].lot, key, count)
        for key in sorted(left, key=lambda key: (not lines[key].is_star, -lines[key].ev))
        for count in split(left[key], lines[key].lot)
    ]
    wanted = len(group.heroes) - sum(each.from_heroes <= len(group.heroes) for each in by_hand)
    made: list[Counter[str]] = []
    remaining, worth, share, is_closed = sum(lot[0] for lot in lots), 0.0, 0.0, True
    for ev, key, count in lots:
        is_alone = lines[key].is_star or lines[key].turns > 1
        is_full = worth + ev > 2 * hero or (worth >= hero and worth + ev / 2 > share)
        if is_closed or is_alone or is_full:
            share = remaining / max(wanted - len(made), 1)
            made.append(Counter())
            worth = 0
        made[-1][key] += count
        remaining, worth = remaining - ev, worth + ev
        is_closed = lines[key].turns > 1 or (is_alone and ev >= hero)
    return by_hand + [InitiativeGroup(_places(counts)) for counts in made]


def worth(each: InitiativeGroup, lines: Mapping[str, Foe]) -> Fraction:
    """A group's EV."""
    quarters = (lines[p.foe].ev * p.count * MINIONS_PER_EV // lines[p.foe].lot for p in each.places)
    return Fraction(sum(quarters), MINIONS_PER_EV)


def group_advice(
    encounter: Encounter, group: Party, groups: Sequence[InitiativeGroup]
) -> list[str]:
    """Where these groups stray from the book's guidance."""
    lines, hero, heads = encounter.lines, encounter.budget(group).hero, len(group.heroes)
    here = {str(at): each for at, each in enumerate(groups, 1) if each.from_heroes <= heads}
    worths = {name: worth(each, lines) for name, each in here.items()}
    weak = [name for name in here if worths[name] < hero]
    strong = [
        name
        for name, each in here.items()
        if worths[name] > 2 * hero and sum(place.count for place in each.places) > 1
    ]
    found = []
    if weak[1:]:
        found.append(f"Groups {listed(weak)} are worth less than a hero (EV {number(hero)}).")
    if strong:
        excuse = ", which Victories may excuse" if group.mean(VICTORIES.key) >= 2 else ""
        names = f"Groups {listed(strong)} are" if strong[1:] else f"Group {strong[0]} is"
        found.append(f"{names} worth more than two heroes (EV {number(2 * hero)}){excuse}.")
    has_solo = any(foe.organization == "solo" for foe in encounter.present(group))
    if here and not has_solo and abs(len(here) - heads) > 2:
        found.append(f"Aim for {counted(heads, 'group')}, give or take two; this has {len(here)}.")
    return found


def _at(groups: Sequence[InitiativeGroup], position: int) -> InitiativeGroup:
    if position >= len(groups):
        raise InvalidInputError("That group is no longer in the encounter.")
    return groups[position]


def regroup(
    encounter: Encounter, group: Party, foe: str, source: _Position, to: _Position
) -> Encounter:
    """Move a creature, or four minions, between groups. Past the last group is a new one."""
    groups = initiative_groups(encounter, group)
    held = Counter({place.foe: place.count for place in _at(groups, source).places})
    if not held[foe]:
        raise InvalidInputError("That creature is no longer in this group.", "foe")
    moved = Counter({foe: min(held[foe], encounter.lines[foe].lot)})
    groups[source] = replace(groups[source], places=_places(held - moved))
    groups.append(InitiativeGroup())
    to = min(to, len(groups) - 1)
    there = Counter({place.foe: place.count for place in groups[to].places})
    groups[to] = replace(groups[to], places=_places(there + moved))
    return replace(encounter, groups=tuple(each for each in groups if each.places))


def set_arrival(
    encounter: Encounter, group: Party, position: _Position, from_heroes: object, from_round: object
) -> Encounter:
    """Say from what head count, and in which round, a group joins."""
    groups = initiative_groups(encounter, group)
    arrival: dict[str, Any] = {"from_heroes": from_heroes, "from_round": from_round}
    groups[position] = replace(_at(groups, position), **arrival)
    return replace(encounter, groups=tuple(groups))


def arrange(encounter: Encounter) -> Encounter:
    """Go back to automatic groups, keeping those that join later or only for a larger party."""
    kept = tuple(each for each in encounter.placed()[0] if each.is_conditional)
    return replace(encounter, groups=kept)
