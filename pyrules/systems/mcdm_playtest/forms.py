"""What the forms for heroes, house rules and Tests offer."""

from typing import TypedDict

from pyrules.core.fields import Bounds, bounds_of
from pyrules.core.views import Choice, Rule, choices
from pyrules.systems.mcdm_playtest import reference
from pyrules.systems.mcdm_playtest.heroes import (
    CHARACTERISTICS,
    TN,
    USUAL_SKILLS,
    Hero,
    HouseRules,
    LimitRow,
    Party,
    Scores,
    known_skills,
)
from pyrules.systems.mcdm_playtest.rolls import BANES, BONUS, BOONS, HARDNESSES, target_number


class RollForm(TypedDict):
    """The choices that describe a Test."""

    characteristics: list[Choice]
    skills: list[str]
    usual_skills: dict[str, list[str]]
    targets: list[Choice]
    target_numbers: dict[str, int]
    bounds: dict[str, Bounds]
    has_unscored: bool


class PartyForm(TypedDict):
    """The choices on a hero's sheet and in the house rules."""

    skills: list[str]
    bounds: dict[str, Bounds]
    standing: list[Rule]


def roll_form(group: Party) -> RollForm:
    """The form for this party, with its own skills and TNs."""
    numbers: dict[str, int] = {name: target_number(name, group.rules) for name in HARDNESSES}
    guards = {"tn": TN, "bonus": BONUS, "boons": BOONS, "banes": BANES}
    return {
        "characteristics": choices(CHARACTERISTICS),
        "skills": known_skills(group),
        "usual_skills": {name: list(skills) for name, skills in USUAL_SKILLS.items()},
        "targets": choices((name, f"{name.capitalize()} {tn}") for name, tn in numbers.items()),
        "target_numbers": numbers,
        "bounds": {name: guard.bounds for name, guard in guards.items()},
        "has_unscored": any(hero.scores is None for hero in group.heroes),
    }


def party_form(roster: Party) -> PartyForm:
    """The form for this roster."""
    return {
        "skills": known_skills(roster),
        "bounds": bounds_of(Hero, Scores, HouseRules, LimitRow),
        "standing": reference.HOUSE_RULES,
    }
