"""The MCDM RPG playtest of late 2023: encounters, Tests, Group Tests and Complex Tests."""

from pyrules.core.limit_tuning import Limits
from pyrules.systems.mcdm_playtest.bestiary import starter_library
from pyrules.systems.mcdm_playtest.complex_odds import complex_odds, rounds_odds
from pyrules.systems.mcdm_playtest.complex_play import ComplexPlay, Draft
from pyrules.systems.mcdm_playtest.complex_tests import Approach, ComplexTest, limits_for
from pyrules.systems.mcdm_playtest.creatures import Creature, Foe
from pyrules.systems.mcdm_playtest.encounters import Assessment, Encounter, assess, budget, eds
from pyrules.systems.mcdm_playtest.fight import Fight
from pyrules.systems.mcdm_playtest.generator import generate
from pyrules.systems.mcdm_playtest.group_play import GroupPlay
from pyrules.systems.mcdm_playtest.group_tests import (
    GroupOdds,
    GroupTest,
    SingleTest,
    group_odds,
    group_result,
)
from pyrules.systems.mcdm_playtest.heroes import Hero, HouseRules, Party, Scores, party
from pyrules.systems.mcdm_playtest.rolls import Attempt, Typical, success_chance

__all__ = [
    "Approach",
    "Assessment",
    "Attempt",
    "ComplexPlay",
    "ComplexTest",
    "Creature",
    "Draft",
    "Encounter",
    "Fight",
    "Foe",
    "GroupOdds",
    "GroupPlay",
    "GroupTest",
    "Hero",
    "HouseRules",
    "Limits",
    "Party",
    "Scores",
    "SingleTest",
    "Typical",
    "assess",
    "budget",
    "complex_odds",
    "eds",
    "generate",
    "group_odds",
    "group_result",
    "limits_for",
    "party",
    "rounds_odds",
    "starter_library",
    "success_chance",
]
