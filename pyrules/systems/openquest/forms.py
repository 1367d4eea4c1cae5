"""What the forms for characters, house rules and tests offer."""

from typing import TypedDict

from pyrules.core.fields import Bounds, bounds_of
from pyrules.core.views import Choice, Rule, choices
from pyrules.core.wording import signed
from pyrules.systems.openquest import reference
from pyrules.systems.openquest.characters import (
    ATTRIBUTES,
    INCREMENT,
    Character,
    HouseRules,
    Party,
    known_skills,
)
from pyrules.systems.openquest.skill_tests import (
    DIFFICULTIES,
    MODIFIER,
    TYPICAL,
    Difficulty,
    SkillTest,
    TeamworkTest,
    modifier_of,
)


class PartyForm(TypedDict):
    """The choices on a character's sheet and in the house rules."""

    skills: list[str]
    attributes: list[str]
    editions: list[Choice]
    increment: int
    step: int
    big_step: int
    bounds: dict[str, Bounds]
    standing: list[Rule]


class DifficultyChoice(TypedDict):
    """A named difficulty and its modifier."""

    value: str
    label: str
    modifier: str


class SkillForm(TypedDict):
    """The choices that describe a test."""

    skills: list[str]
    attributes: list[str]
    difficulties: list[DifficultyChoice]
    increment: int
    step: int
    modifier: Bounds
    typical: Bounds


class Cell(TypedDict):
    """One character's skill, to read or type over. `hint` shows while there is no `value`."""

    member: str
    skill: str
    label: str
    value: int | None
    hint: str
    is_score: bool


def difficulty_label(difficulty: Difficulty) -> str:
    """`Very hard`."""
    return difficulty.replace("_", " ").capitalize()


def party_form(roster: Party) -> PartyForm:
    """The form for this roster."""
    return {
        "skills": known_skills(roster),
        "attributes": list(ATTRIBUTES),
        "editions": choices([("classic", "Classic"), ("third", "Third edition")]),
        "increment": INCREMENT,
        "step": roster.rules.step,
        "big_step": roster.rules.big_step,
        "bounds": bounds_of(HouseRules),
        "standing": reference.EDITIONS[roster.rules.edition],
    }


def skill_form(test: SkillTest, group: Party) -> SkillForm:
    """The form for this test, with the party's own skills and steps."""
    relevant = test.accepted_skills if isinstance(test, TeamworkTest) else ()
    named = [test.skill, *(each.skill for each in relevant), *(each.skill for each in test.typed)]
    return {
        "skills": known_skills(group, named),
        "attributes": list(ATTRIBUTES),
        "difficulties": [
            {
                "value": each,
                "label": difficulty_label(each),
                "modifier": signed(modifier_of(each, group.rules)),
            }
            for each in DIFFICULTIES
        ],
        "increment": INCREMENT,
        "step": group.rules.step,
        "modifier": MODIFIER.bounds,
        "typical": TYPICAL.bounds,
    }


def cell(test: SkillTest, character: Character, skill: str) -> Cell:
    """The field for a character's skill in this test."""
    rating, percent = test.rating(character, skill), test.percent(character, skill)
    is_score = skill in ATTRIBUTES
    return {
        "member": character.id,
        "skill": skill,
        "label": f"{character.name}'s {skill}",
        "value": rating.value if rating else None,
        "hint": "?" if percent is None or is_score else f"{percent}?",
        "is_score": is_score,
    }


def skill_words(test: SkillTest, character: Character, skill: str) -> str:
    """`Craft 60%`, saying so where that is only assumed."""
    percent = test.percent(character, skill)
    if percent is None:
        return f"{skill} not known"
    return f"{skill} {percent}%{'' if test.rating(character, skill) else ' assumed'}"
