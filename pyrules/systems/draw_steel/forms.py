"""What the forms for heroes, house rules and tests offer."""

from typing import TypedDict

from pyrules.core.fields import Bounds, bounds_of
from pyrules.core.parties import skills_known
from pyrules.systems.draw_steel.heroes import Hero, HouseRules, Party, Scores
from pyrules.systems.draw_steel.skills import SKILL_GROUPS


class PartyForm(TypedDict):
    """The choices on a hero's sheet and in the house rules."""

    skills: list[str]
    bounds: dict[str, Bounds]


def party_form(roster: Party) -> PartyForm:
    """The form for this roster."""
    return {
        "skills": skills_known(SKILL_GROUPS.values(), roster),
        "bounds": bounds_of(Hero, Scores, HouseRules),
    }
