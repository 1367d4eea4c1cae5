"""Heroes, their party and its house rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pyrules.core.fields import Checked, Whole
from pyrules.core.group import Group, HouseRuleSet
from pyrules.core.parties import LEVEL as LEVEL
from pyrules.core.parties import VICTORIES as VICTORIES
from pyrules.core.parties import Adventurer, assemble, skills_known
from pyrules.core.parties import Skill as Skill
from pyrules.core.parties import mean_level as mean_level

Characteristic = Literal["might", "agility", "endurance", "reason", "intuition", "presence"]
CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)
USUAL_SKILLS: dict[Characteristic, tuple[str, ...]] = {
    "might": ("Athletics", "Vigor"),
    "agility": ("Acrobatics", "Skulduggery", "Stealth"),
    "endurance": (),
    "reason": ("Craft", "Knowledge"),
    "intuition": ("Empathy", "Notice"),
    "presence": ("Charm", "Deceive", "Intimidate"),
}

TN = Whole("A TN", 1, 60)


@dataclass(frozen=True)
class Scores(Checked):
    """A hero's six characteristics."""

    might: Annotated[int, Whole("Might", -10, 20)] = 0
    agility: Annotated[int, Whole("Agility", -10, 20)] = 0
    endurance: Annotated[int, Whole("Endurance", -10, 20)] = 0
    reason: Annotated[int, Whole("Reason", -10, 20)] = 0
    intuition: Annotated[int, Whole("Intuition", -10, 20)] = 0
    presence: Annotated[int, Whole("Presence", -10, 20)] = 0


@dataclass(frozen=True, kw_only=True)
class Hero(Adventurer):
    """A hero or an ally. One with no `scores` makes the scene's typical test."""

    scores: Scores | None = None


@dataclass(frozen=True)
class LimitRow(Checked):
    """One row of the Complex Test table, for four or five heroes."""

    success_limit: Annotated[int, Whole("Success Limit", 2, 30)]
    failure_limit: Annotated[int, Whole("Failure Limit", 1, 15)]
    timer: Annotated[int, Whole("Timer", 1, 15)]


_EASY, _MODERATE, _HARD = LimitRow(6, 2, 2), LimitRow(9, 3, 3), LimitRow(12, 4, 4)


@dataclass(frozen=True)
class HouseRules(Checked, HouseRuleSet):
    """The figures that the articles lost or left out, which a table may set for itself."""

    easy_tn: Annotated[int, Whole("Easy TN", 2, 30)] = 7
    medium_tn: Annotated[int, Whole("Medium TN", 2, 30)] = 9
    hard_tn: Annotated[int, Whole("Hard TN", 2, 30)] = 12
    standard_percent: Annotated[int, Whole("Top of standard, % of EDS", 100, 195)] = 150
    easy: LimitRow = _EASY
    moderate: LimitRow = _MODERATE
    hard: LimitRow = _HARD


Party = Group[Hero, HouseRules]


def party(
    heroes: int | Sequence[Hero],
    *,
    level: int = 1,
    victories: int | Sequence[int] = 0,
    allies: Sequence[int] = (),
    rules: HouseRules | None = None,
) -> Party:
    """A party from a head count and a `level`, or from heroes. `allies` are their levels.

    `victories` is one number for all, or one for each hero. Heroes with no id get `hero-1`,
    `hero-2` and so on.
    """
    return assemble(Hero, heroes, level, victories, allies, rules or HouseRules())


def newcomer(group: Party) -> Hero:
    """A hero of the party's level."""
    return Hero(level=round(mean_level(group)))


def known_skills(group: Party) -> list[str]:
    """The usual skills, then the party's own."""
    return skills_known(USUAL_SKILLS.values(), group)
