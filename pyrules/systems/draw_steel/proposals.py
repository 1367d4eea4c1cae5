"""The generator's proposals, and taking one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from pyrules.core.bestiary import Library
from pyrules.core.budget_views import Difficulty, Proposal, Proposals
from pyrules.core.dice import Luck
from pyrules.core.encounters import COUNT, with_foes
from pyrules.core.errors import IllegalMoveError
from pyrules.core.fields import Checked
from pyrules.core.jobs import Job, finish
from pyrules.core.wording import number
from pyrules.systems.draw_steel.budget_views import foe_view
from pyrules.systems.draw_steel.creatures import Creature, Foe, Level, scaled
from pyrules.systems.draw_steel.encounters import Encounter, assess
from pyrules.systems.draw_steel.generator import picking
from pyrules.systems.draw_steel.heroes import Party
from pyrules.systems.draw_steel.shapes import SHAPES, Shape


@dataclass(frozen=True)
class Order(Checked):
    """So many of a library creature at a level: a proposed line, not yet read in full."""

    key: str
    level: Level
    count: Annotated[int, COUNT]


def _filled(line: Order | Foe, read: Callable[[str], Creature]) -> Foe:
    return scaled(read(line.key), line.level).times(line.count) if isinstance(line, Order) else line


def proposals(
    encounter: Encounter,
    group: Party,
    library: Library[Creature],
    luck: Luck,
    difficulty: Difficulty,
    shape: Shape,
    family: str = "",
    keep: tuple[Order | Foe, ...] = (),
) -> Job[Proposals]:
    """The generator's answer. It reads no stat block in full."""

    def outlined(line: Order | Foe) -> Foe:
        return _filled(line, lambda key: library.listing(key).outline)

    base = replace(encounter, foes=tuple(map(outlined, keep)), groups=(), intended=difficulty)
    lineups, reason = yield from picking(base, group, shape, family, library, luck)
    made: list[Proposal] = []
    for lineup in lineups:
        yield 1
        orders = [Order(pick.listing.key, pick.level, pick.heads(lots)) for pick, lots in lineup]
        foes = (*base.foes, *map(outlined, orders))
        now = assess(replace(base, foes=foes), group)
        families = dict.fromkeys(foe.family for foe in foes if foe.family)
        made.append(
            {
                "lines": [foe_view(foe, group) for foe in foes],
                "detail": " · ".join([now.difficulty.title(), f"EV {number(now.ev)}", *families]),
                "foes": [*keep, *orders],
            }
        )
    return {"proposals": made, "reason": reason}


def use_foes(
    encounter: Encounter,
    foes: tuple[Order | Foe, ...],
    difficulty: Difficulty,
    library: Library[Creature],
    new_id: Callable[[], str],
) -> Encounter:
    """Take one of the generator's proposals."""
    lines = [_filled(each, library.creature) for each in foes]
    return with_foes(replace(encounter, intended=difficulty, groups=()), lines, new_id)


def surprise(
    encounter: Encounter, group: Party, library: Library[Creature], new_id: Callable[[], str]
) -> Encounter:
    """Replace the foes with any encounter of the intended difficulty."""
    # A request is repeated once the creatures it chose are fetched, and must choose them again.
    luck = Random(int.from_bytes(new_id().encode()))
    shapes, base = list(SHAPES), replace(encounter, foes=(), groups=())
    luck.shuffle(shapes)
    for shape in shapes:
        for lineup in finish(picking(base, group, shape, "", library, luck, wanted=1))[0]:
            return with_foes(base, [pick.times(lots) for pick, lots in lineup], new_id)
    raise IllegalMoveError(f"No encounter is {encounter.intended} for this party.")
