"""Draw Steel: tests, group tests, montages, encounters and fights."""

from pyrules.core.dice import Called
from pyrules.core.limit_tuning import Limits
from pyrules.systems.draw_steel.bestiary import library
from pyrules.systems.draw_steel.cautions import advice, warnings
from pyrules.systems.draw_steel.creature_files import read_creatures
from pyrules.systems.draw_steel.creatures import Creature, Foe, scaled
from pyrules.systems.draw_steel.encounters import (
    Ally,
    Assessment,
    Budget,
    Encounter,
    InitiativeGroup,
    Place,
    TerrainObject,
    assess,
    budget,
    total_ev,
)
from pyrules.systems.draw_steel.features import Feature, Part
from pyrules.systems.draw_steel.fight import Fight
from pyrules.systems.draw_steel.forge_heroes import read_hero
from pyrules.systems.draw_steel.forge_montages import read_montages
from pyrules.systems.draw_steel.formulas import by_formula
from pyrules.systems.draw_steel.generator import generate
from pyrules.systems.draw_steel.group_play import GroupPlay
from pyrules.systems.draw_steel.group_tests import (
    GroupOdds,
    GroupTest,
    SingleTest,
    group_odds,
    group_result,
)
from pyrules.systems.draw_steel.heroes import Hero, HouseRules, Party, Scores, party
from pyrules.systems.draw_steel.initiative import initiative_groups
from pyrules.systems.draw_steel.montage_drafts import Draft
from pyrules.systems.draw_steel.montage_plans import MontageOdds, montage_odds, rounds_odds
from pyrules.systems.draw_steel.montage_play import MontagePlay
from pyrules.systems.draw_steel.montages import Montage, Obstacle, montage_limits
from pyrules.systems.draw_steel.power_roll import PowerRoll, tier_chances
from pyrules.systems.draw_steel.rolls import (
    Attempt,
    Roll,
    Typical,
    outcome_chances,
    resolve,
    success_chance,
)
from pyrules.systems.draw_steel.stat_blocks import stat_block

__all__ = [
    "Ally",
    "Assessment",
    "Attempt",
    "Budget",
    "Called",
    "Creature",
    "Draft",
    "Encounter",
    "Feature",
    "Fight",
    "Foe",
    "GroupOdds",
    "GroupPlay",
    "GroupTest",
    "Hero",
    "HouseRules",
    "InitiativeGroup",
    "Limits",
    "Montage",
    "MontageOdds",
    "MontagePlay",
    "Obstacle",
    "Part",
    "Party",
    "Place",
    "PowerRoll",
    "Roll",
    "Scores",
    "SingleTest",
    "TerrainObject",
    "Typical",
    "advice",
    "assess",
    "budget",
    "by_formula",
    "generate",
    "group_odds",
    "group_result",
    "initiative_groups",
    "library",
    "montage_limits",
    "montage_odds",
    "outcome_chances",
    "party",
    "read_creatures",
    "read_hero",
    "read_montages",
    "resolve",
    "rounds_odds",
    "scaled",
    "stat_block",
    "success_chance",
    "tier_chances",
    "total_ev",
    "warnings",
]
