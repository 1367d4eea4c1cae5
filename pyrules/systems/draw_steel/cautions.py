"""The book's warnings and advice about a line-up."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple, Self

from pyrules.core.budget_views import Difficulty
from pyrules.core.wording import listed, number
from pyrules.systems.draw_steel.creatures import MINIONS_PER_EV
from pyrules.systems.draw_steel.encounters import Assessment, highest_level, is_too_strong
from pyrules.systems.draw_steel.formulas import STARS
from pyrules.systems.draw_steel.heroes import Party

MOST_A_HERO = 8
MOST_A_HERO_WITHOUT_MINIONS = 3
_MOST_STAT_BLOCKS = 6
_LEAST_MINIONS = 8


class Census(NamedTuple):
    """A line-up in the numbers that the cautions go by."""

    creatures: int
    minions: int
    leaders: int
    stat_blocks: int
    star_ev: int

    @classmethod
    def of(cls, lines: Iterable[tuple[str, int, int]]) -> Self:
        """From each line's organization, EV and count."""
        every = list(lines)
        return cls(
            sum(count for _, _, count in every),
            sum(count for kind, _, count in every if kind == "minion"),
            sum(count for kind, _, count in every if kind == "leader"),
            len(every),
            max((ev for kind, ev, _ in every if kind in STARS), default=0),
        )

    def warnings(self, heroes: int) -> list[str]:
        """Too many creatures to fight, or to run."""
        found = []
        if self.creatures > MOST_A_HERO * heroes:
            found.append(f"{self.creatures} creatures is more than {MOST_A_HERO} a hero.")
        if self.creatures > max(MOST_A_HERO_WITHOUT_MINIONS * heroes, 2 * self.minions):
            found.append(
                f"{self.creatures} creatures is more than {MOST_A_HERO_WITHOUT_MINIONS} a hero,"
                " and fewer than half are minions."
            )
        if self.stat_blocks > _MOST_STAT_BLOCKS:
            found.append(f"{self.stat_blocks} stat blocks is more than {_MOST_STAT_BLOCKS} to run.")
        return found

    def advice(self, difficulty: Difficulty, ev: Fraction) -> list[str]:
        """Where the book would build it otherwise."""
        found = []
        if 0 < self.minions < _LEAST_MINIONS:
            found.append(f"The book advises at least {_LEAST_MINIONS} minions where there are any.")
        if self.leaders > 1:
            found.append("The book advises one leader at most.")
        if difficulty == "hard" and 0 < 3 * self.star_ev < ev:
            found.append(
                f"The star villain of a hard fight should cost a third of it: EV {number(ev / 3)},"
                f" not {self.star_ev}."
            )
        return found


def _census(now: Assessment) -> Census:
    return Census.of((foe.organization, foe.ev, foe.count) for foe in now.foes)


def warnings(now: Assessment, group: Party) -> list[str]:
    """What may make the fight deadlier, or slower, than its EV says."""
    found = []
    for is_solo in (False, True):
        names = [
            foe.title
            for foe in now.foes
            if (foe.organization == "solo") == is_solo and is_too_strong(foe, group)
        ]
        if names:
            limit = f"level {highest_level(group, is_solo=is_solo)}"
            found.append(
                f"{listed(names)}: above {limit}, the highest {'solo ' * is_solo}for this party."
            )
    return found + _census(now).warnings(len(group.heroes))


def advice(now: Assessment) -> list[str]:
    """The book's softer guidance, and a note on minions that are not in fours."""
    odd = [foe.title for foe in now.foes if foe.is_minion and foe.count % MINIONS_PER_EV]
    note = [f"{listed(odd)}: not in fours, so each costs a quarter of the EV."] if odd else []
    return note + _census(now).advice(now.difficulty, now.ev)
