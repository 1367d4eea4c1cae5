"""Draw Steel: tests, group tests, montages, encounters and fights."""

from pyrules.core.dice import Called
from pyrules.core.limit_tuning import Limits
from pyrules.systems.draw_steel.forge_heroes import read_hero
from pyrules.systems.draw_steel.forge_montages import read_montages
from pyrules.systems.draw_steel.group_play import GroupPlay
from pyrules.systems.draw_steel.group_tests import (
    GroupOdds,
    GroupTest,
    SingleTest,
    group_odds,
    group_result,
)
from pyrules.systems.draw_steel.heroes import Hero, HouseRules, Party, Scores, party
from pyrules.systems.draw_steel.montage_plans import MontageOdds, montage_odds, rounds_odds
from pyrules.systems.draw_steel.montage_play import Draft, MontagePlay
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

__all__ = [
    "Attempt",
    "Called",
    "Draft",
    "GroupOdds",
    "GroupPlay",
    "GroupTest",
    "Hero",
    "HouseRules",
    "Limits",
    "Montage",
    "MontageOdds",
    "MontagePlay",
    "Obstacle",
    "Party",
    "PowerRoll",
    "Roll",
    "Scores",
    "SingleTest",
    "Typical",
    "group_odds",
    "group_result",
    "montage_limits",
    "montage_odds",
    "outcome_chances",
    "party",
    "read_hero",
    "read_montages",
    "resolve",
    "rounds_odds",
    "success_chance",
    "tier_chances",
]
