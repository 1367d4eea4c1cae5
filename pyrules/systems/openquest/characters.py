"""Characters, their percentile skills, their party and its house rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Several, Text, Whole
from pyrules.core.group import HEAD_COUNT, Group, HouseRuleSet, Member

Edition = Literal["classic", "third"]
SKILLS = (
    *("Athletics", "Close Combat", "Craft", "Culture", "Deception", "Dodge", "Driving"),
    *("Engineering", "Healing", "Influence", "Language", "Lore", "Mechanisms", "Natural Lore"),
    *("Perception", "Performance", "Persistence", "Ranged Combat", "Religion", "Resilience"),
    *("Riding", "Sailing", "Streetwise", "Trade", "Unarmed Combat"),
)
ATTRIBUTES = ("Strength", "Constitution", "Dexterity", "Size", "Intelligence", "Power", "Charisma")
PERCENT_PER_POINT = 5
INCREMENT = 5
_SPELLINGS = {name.casefold(): name for name in (*SKILLS, *ATTRIBUTES)}


class SkillName(Text):
    """The name of a skill or an attribute. A standard one is respelled as the list has it."""

    def read(self, value: object) -> str:
        name = " ".join(super().read(value).split())
        return _SPELLINGS.get(name.casefold(), name)


class Percent(Whole):
    """A whole number that may be typed with a percent sign."""

    def read(self, value: object) -> Any:
        if isinstance(value, str) and any(map(str.isdigit, value)):
            value = value.strip().removesuffix("%")
        return super().read(value)


SKILL_NAME = SkillName("A skill's name", 40, required=True)
SKILL = Percent("A skill", 0, 999)
SCORE = Whole("An attribute's score", 0, 50)
Skill = Annotated[str, SKILL_NAME]


@dataclass(frozen=True)
class Rating(Checked):
    """A skill's percentage, or an attribute's score."""

    skill: Skill
    value: Annotated[int, SKILL]

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.skill in ATTRIBUTES and self.value > SCORE.high:
            raise InvalidInputError(
                f"{self.skill} is an attribute: give its score, up to {SCORE.high}, not"
                f" {self.value}. It counts {PERCENT_PER_POINT} times over.",
                "value",
            )

    @property
    def percent(self) -> int:
        """What is rolled against."""
        return self.value * PERCENT_PER_POINT if self.skill in ATTRIBUTES else self.value


def refuse_repeats(skills: Iterable[str], field: str) -> None:
    """Raise `InvalidInputError` if a skill is listed twice, in any letter case."""
    seen = set()
    for skill in skills:
        if skill.casefold() in seen:
            raise InvalidInputError(f"{skill} is already on the list.", field)
        seen.add(skill.casefold())


@dataclass(frozen=True, kw_only=True)
class Character(Member):
    """A player's character. One with no `skills` at all has each test's typical skill."""

    skills: Annotated[tuple[Rating, ...], Several("skills", 100)] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        refuse_repeats((each.skill for each in self.skills), "skills")

    @cached_property
    def ratings(self) -> dict[str, Rating]:
        """The sheet, by casefolded skill."""
        return {each.skill.casefold(): each for each in self.skills}


@dataclass(frozen=True)
class HouseRules(Checked, HouseRuleSet):
    """The edition, and steps of the table's own in place of that edition's."""

    edition: Edition = "classic"
    own_step: Annotated[int | None, Percent("Step", 5, 50, optional=True)] = None
    own_big_step: Annotated[int | None, Percent("Big step", 10, 100, optional=True)] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.step % INCREMENT or self.big_step % INCREMENT:
            raise InvalidInputError(f"A step must be a multiple of {INCREMENT}.")
        if self.step > self.big_step:
            raise InvalidInputError(
                f"The step ({self.step}) cannot be more than the big step ({self.big_step})."
            )

    @property
    def step(self) -> int:
        """What an assistant gives."""
        return self.own_step or (25 if self.edition == "classic" else 20)

    @property
    def big_step(self) -> int:
        """What a collaborator's critical gives."""
        return self.own_big_step or 50


CLASSIC = HouseRules()
Party = Group[Character, HouseRules]
Sheet = Mapping[str, int | str]


def party(
    sheets: int | Sequence[Sheet] | Mapping[str, Sheet], rules: HouseRules = CLASSIC
) -> Party:
    """A party from a head count, from sheets of `{skill: value}`, or from sheets by name.

    A character's id is their name: `Character 1`, `Character 2` and so on, where none is given.
    """
    if isinstance(sheets, int):
        sheets = [{}] * HEAD_COUNT.read(sheets)
    if not isinstance(sheets, Mapping):
        sheets = {f"Character {seat}": sheet for seat, sheet in enumerate(sheets, 1)}
    HEAD_COUNT.read(len(sheets))
    members = (
        Character(
            id=name,
            name=name,
            skills=tuple(Rating(skill, SKILL.read(value)) for skill, value in sheet.items()),
        )
        for name, sheet in sheets.items()
    )
    return Group(tuple(members), rules)


def known_skills(group: Party, also: Iterable[str] = ()) -> list[str]:
    """The standard skills and the party's own, in order, without the attributes."""
    skills = [*SKILLS, *also, *(each.skill for member in group.members for each in member.skills)]
    first_spellings = {skill.casefold(): skill for skill in reversed(skills)}
    return sorted(set(first_spellings.values()).difference(ATTRIBUTES), key=str.casefold)
