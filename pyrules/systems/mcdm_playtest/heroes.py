"""Heroes, their party and its house rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Literal, get_args

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Several, Text, Whole
from pyrules.core.group import HEAD_COUNT, MEMBERS, Group, HouseRuleSet, Member
from pyrules.core.ledger import Resource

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

VICTORIES = Resource(
    "victories",
    "Victory",
    "Victories",
    per_member=True,
    after_respite=lambda _: 0,
    follows_party=True,
)
LEVEL = Whole("Level", 1, 30)
TN = Whole("A TN", 1, 60)
SUCCESS_LIMIT = Whole("Success Limit", 1, 150)
FAILURE_LIMIT = Whole("Failure Limit", 1, 75)
TIMER = Whole("Timer", 1, 75)
Skill = Annotated[str, Text("A skill", 40)]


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
class Hero(Member):
    """A hero or an ally. One with no `scores` makes the scene's typical test."""

    level: Annotated[int, LEVEL] = 1
    scores: Scores | None = None
    skills: Annotated[
        tuple[str, ...], Several("skills", 40, Text("A skill", 40, required=True))
    ] = ()

    def has_skill(self, skill: str) -> bool:
        """Whether the hero has this skill, in any letter case."""
        return skill.casefold() in map(str.casefold, self.skills)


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
    if isinstance(heroes, int):
        heroes = [Hero(level=level)] * HEAD_COUNT.read(heroes)
    named = [
        replace(hero, id=hero.id or f"hero-{seat}", name=hero.name or f"Hero {seat}")
        for seat, hero in enumerate(heroes, 1)
    ]
    HEAD_COUNT.read(len(named))
    earned = [victories] * len(named) if isinstance(victories, int) else victories
    if len(earned) != len(named):
        raise InvalidInputError("Give one number of Victories, or one for each hero.", "victories")
    held = {h.id: VICTORIES.amount.read(count) for h, count in zip(named, earned, strict=True)}
    helpers = [
        Hero(id=f"ally-{seat}", name=f"Ally {seat}", ally=True, level=ally_level)
        for seat, ally_level in enumerate(allies, 1)
    ]
    return Group(MEMBERS.read(named + helpers), rules or HouseRules(), {VICTORIES.key: held})


def mean_level(group: Party) -> Fraction:
    """The heroes' mean level, allies left out; 1 with no heroes."""
    levels = [hero.level for hero in group.heroes] or [1]
    return Fraction(sum(levels), len(levels))


def newcomer(group: Party) -> Hero:
    """A hero of the party's level."""
    return Hero(level=round(mean_level(group)))


def known_skills(group: Party) -> list[str]:
    """The usual skills, then the party's own."""
    skills = [skill for usual in USUAL_SKILLS.values() for skill in usual]
    skills += [skill for member in group.members for skill in member.skills]
    first_spellings = {skill.casefold(): skill for skill in reversed(skills)}
    return sorted(first_spellings.values(), key=str.casefold)
