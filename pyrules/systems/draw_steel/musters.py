"""Setting foes out for a fight: initiative groups, squads and their captains."""

from dataclasses import replace

from pyrules.core.musters import Muster, TurnGroup, Unit, split, units_of
from pyrules.systems.draw_steel.creatures import Foe
from pyrules.systems.draw_steel.encounters import Encounter
from pyrules.systems.draw_steel.heroes import Party
from pyrules.systems.draw_steel.initiative import initiative_groups

SQUAD = 8


def set_out(encounter: Encounter, group: Party) -> Muster:
    """The foes in their initiative groups, minions in squads."""
    groups, lines = initiative_groups(encounter, group), encounter.lines
    sizes: dict[str, list[tuple[str, int]]] = {key: [] for key in lines}
    turn_groups = []
    for place, each in enumerate(groups, 1):
        turns = max(lines[p.foe].turns for p in each.places)
        turn_groups.append(
            TurnGroup(f"group/{place}", f"Group {place}", turns, each.from_round, each.from_heroes)
        )
        for p in each.places:
            sizes[p.foe] += [(f"group/{place}", n) for n in _unit_sizes(lines[p.foe], p.count)]
    units = [
        unit for key, foe in lines.items() for unit in units_of(foe, key, sizes[key], foe.stamina)
    ]
    return Muster(tuple(turn_groups), tuple(units))


def _unit_sizes(foe: Foe, count: int) -> list[int]:
    return split(count, SQUAD if foe.is_minion else 1)


def with_reinforcements(muster: Muster, foe: Foe, key: str, count: int, in_round: int) -> Muster:
    """Those added in one round share a group, and minions added to it fill its squads."""
    turn_groups, units = muster.turn_groups, list(muster.units)
    late = f"late/{in_round}/{len(units) if foe.turns > 1 else ''}"
    if all(each.id != late for each in turn_groups):
        turn_groups += (TurnGroup(late, f"Group {len(turn_groups) + 1}", foe.turns),)
    for at, unit in enumerate(units):
        if unit.is_squad and (unit.turn_group, unit.foe) == (late, key):
            room = min(SQUAD - unit.size, count)
            units[at], count = replace(unit, size=unit.size + room), count - room
    sizes = [(late, size) for size in _unit_sizes(foe, count)]
    return Muster(turn_groups, (*units, *units_of(foe, key, sizes, foe.stamina, units)))


def led_by(squad: Unit, minion: Foe, captain: str) -> Unit:
    """A captain's Stamina comes and goes with them, and no minion dies or rises for it."""
    each = minion.stamina + (minion.captain_stamina if captain else 0)
    hurt = min(squad.lost - squad.fallen * squad.stamina, each - 1)
    return replace(squad, captain=captain, stamina=each, lost=squad.fallen * each + hurt)
