"""What the forms for heroes, house rules and tests offer."""

from typing import TypedDict

from pyrules.core.fields import Bounds, bounds_of
from pyrules.core.parties import skills_known
from pyrules.core.views import Choice, Rule, choices
from pyrules.systems.draw_steel import reference
from pyrules.systems.draw_steel.heroes import CHARACTERISTICS, Hero, HouseRules, Party, Scores
from pyrules.systems.draw_steel.power_roll import BANES, BONUS, DOUBLE, EDGES
from pyrules.systems.draw_steel.rolls import CHARACTERISTIC, DIFFICULTIES
from pyrules.systems.draw_steel.skills import SKILL_GROUPS


class PartyForm(TypedDict):
    """The choices on a hero's sheet and in the house rules."""

    skills: list[str]
    bounds: dict[str, Bounds]
    standing: list[Rule]


class RollForm(TypedDict):
    """The choices that describe a test."""

    characteristics: list[Choice]
    difficulties: list[Choice]
    skills: list[str]
    bounds: dict[str, Bounds]
    has_unscored: bool


def roll_form(group: Party) -> RollForm:
    """The form for this party, with its own skills. Edges and banes stop at their cap."""
    return {
        "characteristics": choices(CHARACTERISTICS),
        "difficulties": choices(DIFFICULTIES),
        "skills": skills_known(SKILL_GROUPS.values(), group),
        "bounds": {
            "score": CHARACTERISTIC.bounds,
            "bonus": BONUS.bounds,
            "edges": {**EDGES.bounds, "max": DOUBLE},
            "banes": {**BANES.bounds, "max": DOUBLE},
        },
        "has_unscored": any(hero.scores is None for hero in group.heroes),
    }


def party_form(roster: Party) -> PartyForm:
    """The form for this roster."""
    return {
        "skills": skills_known(SKILL_GROUPS.values(), roster),
        "bounds": bounds_of(Hero, Scores, HouseRules),
        "standing": reference.HOUSE_RULES,
    }
