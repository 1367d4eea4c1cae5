"""Changes to an encounter that take more than editing a field."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated

from pyrules.core.bestiary import Library
from pyrules.core.budget_views import Difficulty
from pyrules.core.dice import Luck
from pyrules.core.encounters import COUNT, with_foes, with_lot
from pyrules.core.errors import IllegalMoveError, InvalidInputError
from pyrules.core.fields import Checked
from pyrules.core.jobs import finish
from pyrules.core.parties import mean_level
from pyrules.systems.draw_steel.creatures import Creature, Foe, Level, scaled
from pyrules.systems.draw_steel.encounters import Ally, Encounter
from pyrules.systems.draw_steel.formulas import STARS, Organization, Role
from pyrules.systems.draw_steel.generator import SHAPES, picking
from pyrules.systems.draw_steel.heroes import Party


@dataclass(frozen=True)
class Order(Checked):
    """So many of a library creature at a level: a proposed line, not yet read in full."""

    key: str
    level: Level
    count: Annotated[int, COUNT]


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


def use_foes(
    encounter: Encounter,
    foes: tuple[Order | Foe, ...],
    difficulty: Difficulty,
    library: Library[Creature],
    new_id: Callable[[], str],
) -> Encounter:
    """Take one of the generator's proposals."""
    lines = [
        scaled(library.creature(each.key), each.level).times(each.count)
        if isinstance(each, Order)
        else each
        for each in foes
    ]
    return with_foes(replace(encounter, intended=difficulty, groups=()), lines, new_id)


def surprise(
    encounter: Encounter,
    group: Party,
    library: Library[Creature],
    luck: Luck,
    new_id: Callable[[], str],
) -> Encounter:
    """Replace the foes with any encounter of the intended difficulty."""
    shapes, base = list(SHAPES), replace(encounter, foes=(), groups=())
    luck.shuffle(shapes)
    for shape in shapes:
        for lineup in finish(picking(base, group, shape, "", library, luck))[0]:
            return with_foes(base, [pick.times(lots) for pick, lots in lineup], new_id)
    raise IllegalMoveError(f"No encounter is {encounter.intended} for this party.")
