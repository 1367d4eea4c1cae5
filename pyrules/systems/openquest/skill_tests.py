"""The three kinds of test, as they are prepared.

A test names characters by id, and a scene can be played by any party, so whatever it says about
somebody who is not at the table does not count.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Literal, get_args

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Several, Text, Whole
from pyrules.core.play import Setup
from pyrules.systems.openquest.characters import (
    Character,
    HouseRules,
    Party,
    Percent,
    Rating,
    Skill,
    SkillName,
    refuse_repeats,
)

Difficulty = Literal["very_easy", "easy", "normal", "hard", "very_hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
Role = Literal["sit_out", "assist", "collaborate", "cooperate"]


class Modifier(Percent):
    """A named difficulty, which follows the party's steps, or a signed number."""

    def read(self, value: object) -> Any:
        return value if value in DIFFICULTIES else super().read(value)


MODIFIER = Modifier("Modifier", -500, 500)
TYPICAL: Whole = Percent("Typical skill", 0, 200, optional=True)
MemberId = Annotated[str, Text("A character's id", 80)]


def modifier_of(difficulty: Difficulty | int, rules: HouseRules) -> int:
    """What a difficulty adds to a skill."""
    if isinstance(difficulty, int):
        return difficulty
    steps = (rules.big_step, rules.step, 0, -rules.step, -rules.big_step)
    return steps[DIFFICULTIES.index(difficulty)]


def difficulty_name(difficulty: Difficulty | int, rules: HouseRules) -> Difficulty | None:
    """The named difficulty that this is, if any."""
    if not isinstance(difficulty, int):
        return difficulty
    return next((each for each in DIFFICULTIES if modifier_of(each, rules) == difficulty), None)


def is_same(skill: str, other: str) -> bool:
    """Whether two names are of one skill."""
    return skill.casefold() == other.casefold()


@dataclass(frozen=True)
class Typed(Rating):
    """A character's skill, typed in for one test."""

    member: MemberId


@dataclass(frozen=True)
class SkillTest(Checked, Setup):
    """A plain test. With no `lead`, the character with the highest skill makes it.

    `typical` stands in for every skill of a character whose sheet is empty. A sample has `lent`
    such characters some skills, which give way to the sheet's and are never kept on it.
    """

    skill: Skill = "Athletics"
    difficulty: Annotated[Difficulty | int, MODIFIER] = "normal"
    lead: MemberId = ""
    typical: Annotated[int | None, TYPICAL] = 50
    typed: Annotated[tuple[Typed, ...], Several("skills typed in", 600)] = ()
    lent: Annotated[tuple[Typed, ...], Several("skills lent", 600)] = field(
        default=(), kw_only=True
    )

    @cached_property
    def _typed(self) -> dict[tuple[str, str], Rating]:
        return {(each.member, each.skill.casefold()): each for each in self.typed}

    @cached_property
    def _lent(self) -> dict[tuple[str, str], Rating]:
        return {(each.member, each.skill.casefold()): each for each in self.lent}

    def rating(self, character: Character, skill: str) -> Rating | None:
        """What was typed in for a character's skill, or else what their sheet says, or was lent."""
        key = character.id, skill.casefold()
        return self._typed.get(key) or character.ratings.get(key[1]) or self._lent.get(key)

    def percent(self, character: Character, skill: str) -> int | None:
        """A character's skill; `None` when it is not known."""
        rating = self.rating(character, skill)
        return rating.percent if rating else None if character.skills else self.typical

    def learned(self, character: Character) -> Character:
        """The character, with what was typed in for them on their sheet."""
        own = (each for each in self.typed if each.member == character.id)
        typed = {each.skill.casefold(): Rating(each.skill, each.value) for each in own}
        return replace(character, skills=tuple((character.ratings | typed).values()))

    def lead_percent(self, character: Character) -> int:
        """The tested skill of somebody who has to roll it, known or not."""
        percent = self.percent(character, self.skill)
        return self.typical or 0 if percent is None else percent

    def highest(self, group: Party) -> Character:
        """The first of those with the highest skill."""

        def rank(character: Character) -> tuple[int, bool]:
            percent = self.percent(character, self.skill)
            return -1 if percent is None else percent, bool(self.rating(character, self.skill))

        return max(group.require_heroes(), key=rank)

    def leader(self, group: Party) -> Character:
        """Who makes the test."""
        return group.member(self.lead) if group.has(self.lead) else self.highest(group)


@dataclass(frozen=True)
class Relevant(Checked):
    """A skill that the referee accepts from a collaborator, and that collaborator's modifier."""

    skill: Skill
    modifier: Annotated[Difficulty | int, MODIFIER] = "normal"


@dataclass(frozen=True)
class Declaration(Checked):
    """What one character does. `skill` is a collaborator's.

    `assists` is whom they assist. Left empty, that is the lead for an assistant, and nobody for
    a collaborator or a cooperator.
    """

    member: MemberId
    role: Role
    skill: Annotated[str, SkillName("A skill's name", 40)] = ""
    assists: MemberId = ""
    is_overruled: bool = False


class _SeveralOrNone(Several):
    def read(self, value: object) -> Any:
        return None if value is None else super().read(value)


_RELEVANT = _SeveralOrNone("relevant skills", 40)


@dataclass(frozen=True)
class TeamworkTest(SkillTest):
    """A test with roles. Declarations are in the order in which they were made.

    While `relevant` is `None`, a collaborator can use only the tested skill.
    """

    relevant: Annotated[tuple[Relevant, ...] | None, _RELEVANT] = None
    declarations: Annotated[tuple[Declaration, ...], Several("declarations", 48)] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        refuse_repeats((each.skill for each in self.accepted_skills), "relevant")
        if len({each.member for each in self.declarations}) < len(self.declarations):
            raise InvalidInputError("A character makes only one declaration.", "declarations")

    @cached_property
    def accepted_skills(self) -> tuple[Relevant, ...]:
        """The skills that a collaborator may use."""
        return (Relevant(self.skill),) if self.relevant is None else self.relevant

    def accepted(self, skill: str) -> Relevant | None:
        """The relevant skill of this name."""
        return next((each for each in self.accepted_skills if is_same(each.skill, skill)), None)

    def declared(self, member: str) -> Declaration | None:
        """What this character has declared."""
        return next((each for each in self.declarations if each.member == member), None)


@dataclass(frozen=True)
class Complement(Checked):
    """A skill or an attribute that a character brings in."""

    member: MemberId
    skill: Skill


@dataclass(frozen=True)
class ComplementaryTest(SkillTest):
    """A test whose complements are rolled first, in this order."""

    complements: Annotated[tuple[Complement, ...], Several("complements", 48)] = ()
