"""Changes to an encounter that take more than editing a field."""

from collections.abc import Callable
from dataclasses import replace

from pyrules.core.encounters import with_lot
from pyrules.core.errors import InvalidInputError
from pyrules.core.parties import mean_level
from pyrules.systems.draw_steel.creatures import Creature, Foe, Level, scaled
from pyrules.systems.draw_steel.encounters import Ally, Encounter
from pyrules.systems.draw_steel.formulas import STARS, Organization, Role
from pyrules.systems.draw_steel.heroes import Party


def foe_in(encounter: Encounter, foe: str) -> Foe:
    """The line with this id."""
    if foe not in encounter.lines:
        raise InvalidInputError("That creature is no longer in the encounter.", "foe")
    line: Foe = encounter.lines[foe]
    return line


def add_by_rank(
    encounter: Encounter,
    rank: Organization,
    level: Level,
    new_id: Callable[[], str],
    role: Role = "",
) -> Encounter:
    """Add a nameless creature by formula. Minions come four at a time."""
    return with_lot(encounter, Creature(level, rank, "" if rank in STARS else role), new_id)


def add_ally(encounter: Encounter, group: Party, new_id: Callable[[], str]) -> Encounter:
    """Add an ally of the party's level."""
    ally = Ally(round(mean_level(group)), f"Ally {len(encounter.allies) + 1}", new_id())
    return replace(encounter, allies=(*encounter.allies, ally))


def scale_foe(encounter: Encounter, foe: str, level: Level) -> Encounter:
    """Play one line at another level."""
    line = scaled(foe_in(encounter, foe), level)
    return replace(encounter, foes=tuple((encounter.lines | {foe: line}).values()))
