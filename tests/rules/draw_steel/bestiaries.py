"""Stat blocks to test with: small ones of our own, and the real file where it is at hand."""

import json
from functools import cache

import pytest

from pyrules.systems import draw_steel
from tests.conftest import DEFAULT_CASES

STATBLOCKS = DEFAULT_CASES.parent / "data" / "statblocks.json"


def official_text():
    if not STATBLOCKS.is_file():
        pytest.skip(f"There is no {STATBLOCKS}")
    return STATBLOCKS.read_text(encoding="utf-8")


@cache
def official():
    return draw_steel.read_creatures(json.loads(official_text())).creatures


def ability(name, **more):
    roll = {"roll": "Power Roll + 2", "tier1": "3 damage", "tier2": "5 damage; M < 1 prone"}
    effects = [roll | {"tier3": "7 fire damage"}, {"cost": "2 Malice", "effect": "It hops away."}]
    basics = {"feature_type": "ability", "usage": "Main action", "keywords": ["Melee", "Strike"]}
    return {**basics, "name": name, "effects": effects, **more}


def block(name, roles, ev, stamina, **more):
    """A stat block in the Steel Compendium's older shape."""
    return {
        "type": "statblock",
        "name": name,
        "level": 1,
        "roles": [roles],
        "ancestry": ["Humanoid", "Toadfolk"],
        "ev": ev,
        "stamina": stamina,
        "speed": 4,
        "size": "1S",
        "stability": 0,
        "free_strike": 2,
        "might": 2,
        "agility": -1,
        "features": [ability("Bog Spear", ability_type="Signature Ability")],
        **more,
    }


TADPOLE = block(
    "Toad Tadpole",
    "Minion Harrier",
    "3 for four minions",
    "5",
    with_captain="+2 bonus to Stamina",
    immunities=["Poison 2"],
    weaknesses=["Fire 3"],
)
WARDEN = block("Toad Warden", "Platoon Defender", "6", "40")
SPITTER = block("Toad Spitter", "Horde Artillery", "4", "15", level=2)
KING = block(
    "Toad King",
    "Leader",
    "12",
    "80",
    features=[
        ability("Sceptre", ability_type="Signature Ability"),
        ability("Gulp", cost="3 Malice"),
        *(ability(f"Croak {n}", ability_type=f"Villain Action {n}") for n in (1, 2, 3)),
    ],
)
TOADS = json.dumps({"monsters": [TADPOLE, WARDEN, SPITTER, KING]})


def creature(data):
    return draw_steel.read_creatures(data).creatures[0]
