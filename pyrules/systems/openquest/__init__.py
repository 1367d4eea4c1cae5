"""OpenQuest: d100 tests, teamwork with roles, and complementary skills."""

from pyrules.systems.openquest.characters import Character, HouseRules, Party, Rating, party
from pyrules.systems.openquest.complementary_play import ComplementaryPlay
from pyrules.systems.openquest.lineups import declared_odds
from pyrules.systems.openquest.odds import (
    EveryoneRolls,
    Odds,
    Roller,
    complementary_odds,
    everyone_rolls,
    teamwork_odds,
)
from pyrules.systems.openquest.plans import Plan, best_plan
from pyrules.systems.openquest.rolls import Grade, grade_of, read_roll
from pyrules.systems.openquest.skill_play import SkillPlay
from pyrules.systems.openquest.skill_tests import (
    Complement,
    ComplementaryTest,
    Declaration,
    Relevant,
    SkillTest,
    TeamworkTest,
)
from pyrules.systems.openquest.teamwork_play import TeamworkPlay
from pyrules.systems.openquest.tools import accept, add_complement, best_order, declare, rate

__all__ = [
    "Character",
    "Complement",
    "ComplementaryPlay",
    "ComplementaryTest",
    "Declaration",
    "EveryoneRolls",
    "Grade",
    "HouseRules",
    "Odds",
    "Party",
    "Plan",
    "Rating",
    "Relevant",
    "Roller",
    "SkillPlay",
    "SkillTest",
    "TeamworkPlay",
    "TeamworkTest",
    "accept",
    "add_complement",
    "best_order",
    "best_plan",
    "complementary_odds",
    "declare",
    "declared_odds",
    "everyone_rolls",
    "grade_of",
    "party",
    "rate",
    "read_roll",
    "teamwork_odds",
]
