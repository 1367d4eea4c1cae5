"""Draw Steel: tests, group tests, montages, encounters and fights."""

from pyrules.systems.draw_steel.heroes import Hero, HouseRules, Party, Scores, party
from pyrules.systems.draw_steel.power_roll import PowerRoll, tier_chances

__all__ = [
    "Hero",
    "HouseRules",
    "Party",
    "PowerRoll",
    "Scores",
    "party",
    "tier_chances",
]
