"""Changes to an encounter that take more than editing a field."""

from collections.abc import Callable
from dataclasses import replace

from pyrules.core.bestiary import Library
from pyrules.core.budget_views import Difficulty
from pyrules.core.dice import Luck
from pyrules.core.encounters import with_foes, with_lot
from pyrules.core.errors import IllegalMoveError
from pyrules.core.jobs import finish
from pyrules.systems.mcdm_playtest.creatures import Creature, Foe, Level, Rank
from pyrules.systems.mcdm_playtest.encounters import Encounter
from pyrules.systems.mcdm_playtest.generator import generating
from pyrules.systems.mcdm_playtest.heroes import Party
from pyrules.systems.mcdm_playtest.shapes import SHAPES


def add_by_rank(
    encounter: Encounter, rank: Rank, level: Level, new_id: Callable[[], str]
) -> Encounter:
    """Add a nameless creature. Minions come five at a time."""
    return with_lot(encounter, Creature(rank, level), new_id)


def use_foes(
    encounter: Encounter, foes: tuple[Foe, ...], difficulty: Difficulty, new_id: Callable[[], str]
) -> Encounter:
    """Take one of the generator's proposals."""
    return with_foes(replace(encounter, intended=difficulty), foes, new_id)


def surprise(
    encounter: Encounter,
    group: Party,
    library: Library[Creature],
    luck: Luck,
    new_id: Callable[[], str],
) -> Encounter:
    """Replace the foes with any encounter of the intended difficulty."""
    shapes, base = list(SHAPES), replace(encounter, foes=())
    luck.shuffle(shapes)
    for shape in shapes:
        made = finish(generating(base, group, shape, "", library, luck, wanted=1))
        if made.encounters:
            return with_foes(encounter, made.encounters[0].foes, new_id)
    raise IllegalMoveError(f"No encounter is {encounter.intended} for this party.")
