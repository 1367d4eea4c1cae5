"""Relics of the Moon (playtest v0.7.2): Challenges, Events, Tests and their exact odds."""

from pyrules.systems.relics.challenges import Challenge, Event, Trait, advice
from pyrules.systems.relics.event_odds import Forecast, forecast
from pyrules.systems.relics.members import (
    Character,
    Cohort,
    CohortTrait,
    HouseRules,
    Ranks,
    capacity,
    cohort,
)
from pyrules.systems.relics.modifiers import Modifier, Pool, build_pool, read_modifiers
from pyrules.systems.relics.notation import read_notation
from pyrules.systems.relics.notation_writer import write_notation
from pyrules.systems.relics.play import RelicsPlay
from pyrules.systems.relics.pools import Approach, challenge_pool, cohort_muster
from pyrules.systems.relics.reading_odds import odds_of_test
from pyrules.systems.relics.readings import Degree, Test
from pyrules.systems.relics.roll_odds import TooHeavyError, forget_odds, success_odds
from pyrules.systems.relics.rolls import Roll, resolve
from pyrules.systems.relics.what_ifs import cheapest_order

__all__ = [
    "Approach",
    "Challenge",
    "Character",
    "Cohort",
    "CohortTrait",
    "Degree",
    "Event",
    "Forecast",
    "HouseRules",
    "Modifier",
    "Pool",
    "Ranks",
    "RelicsPlay",
    "Roll",
    "Test",
    "TooHeavyError",
    "Trait",
    "advice",
    "build_pool",
    "capacity",
    "challenge_pool",
    "cheapest_order",
    "cohort",
    "cohort_muster",
    "forecast",
    "forget_odds",
    "odds_of_test",
    "read_modifiers",
    "read_notation",
    "resolve",
    "success_odds",
    "write_notation",
]
