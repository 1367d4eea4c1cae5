"""Parties of heroes with levels, skills and Victories, as both MCDM games have them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, TypeVar

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Several, Text, Whole
from pyrules.core.game import Nouns
from pyrules.core.group import HEAD_COUNT, MEMBERS, Group, Member, R
from pyrules.core.ledger import Resource
from pyrules.core.wording import number

VICTORIES = Resource(
    "victories",
    "Victory",
    "Victories",
    per_member=True,
    after_respite=lambda _: 0,
    follows_party=True,
)
NOUNS: Nouns = {
    "gm": "Director",
    "party": "party",
    "hero": "hero",
    "heroes": "heroes",
    "ally": "ally",
    "allies": "allies",
    "respite": "respite",
}
LEVEL = Whole("Level", 1, 30)
Skill = Annotated[str, Text("A skill", 40)]
Skills = Annotated[tuple[str, ...], Several("skills", 80, Text("A skill", 40, required=True))]


@dataclass(frozen=True, kw_only=True)
class Adventurer(Member):
    """A hero or an ally with a level and skills."""

    level: Annotated[int, LEVEL] = 1
    skills: Skills = ()

    @cached_property
    def _folded_skills(self) -> frozenset[str]:
        return frozenset(map(str.casefold, self.skills))

    def has_skill(self, skill: str) -> bool:
        """Whether they have this skill, in any letter case."""
        return skill.casefold() in self._folded_skills


H = TypeVar("H", bound=Adventurer)


def assemble(
    kind: type[H],
    heroes: int | Sequence[H],
    level: int,
    victories: int | Sequence[int],
    allies: Sequence[int],
    rules: R,
) -> Group[H, R]:
    """A party for the Python API, in which everyone has an id and a name."""
    if isinstance(heroes, int):
        heroes = [kind(level=level)] * HEAD_COUNT.read(heroes)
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
        kind(id=f"ally-{seat}", name=f"Ally {seat}", ally=True, level=ally_level)
        for seat, ally_level in enumerate(allies, 1)
    ]
    return Group(MEMBERS.read(named + helpers), rules, {VICTORIES.key: held})


def mean_level(group: Group[H, Any]) -> Fraction:
    """The heroes' mean level, allies left out; 1 with no heroes."""
    levels = [hero.level for hero in group.heroes] or [1]
    return Fraction(sum(levels), len(levels))


def skills_known(usual: Iterable[Sequence[str]], group: Group[H, Any]) -> list[str]:
    """The game's lists of skills and the party's own, in order, each spelt one way."""
    skills = [skill for each in usual for skill in each]
    skills += [skill for member in group.members for skill in member.skills]
    first_spellings = {skill.casefold(): skill for skill in reversed(skills)}
    return sorted(first_spellings.values(), key=str.casefold)


def level_line(group: Group[H, Any]) -> str:
    """A party in a few words: `level 3`."""
    return f"level {number(mean_level(group))}"
