"""Draw Steel, as the app sees it."""

from pyrules.core.foreign import any_of
from pyrules.core.game import Game
from pyrules.core.parties import LEVEL, NOUNS, VICTORIES, level_line
from pyrules.systems.draw_steel import challenge_kinds, challenge_samples, fight_rules, reference
from pyrules.systems.draw_steel.bestiary import BESTIARY
from pyrules.systems.draw_steel.creature_files import read_creatures
from pyrules.systems.draw_steel.encounter_kind import ENCOUNTER, ENCOUNTER_SAMPLE
from pyrules.systems.draw_steel.forge_heroes import read_hero
from pyrules.systems.draw_steel.forge_montages import read_montages
from pyrules.systems.draw_steel.forms import party_form
from pyrules.systems.draw_steel.heroes import (
    BANES_CARRIED,
    HERO_TOKENS,
    MALICE_OWED,
    Hero,
    HouseRules,
    newcomer,
)

GAME = Game(
    nouns=NOUNS,
    member=Hero,
    house_rules=HouseRules,
    newcomer=newcomer,
    describe=level_line,
    party_view=party_form,
    party_wide={"level": LEVEL},
    resources=(VICTORIES, HERO_TOKENS, MALICE_OWED, BANES_CARRIED),
    scenes=(
        ENCOUNTER,
        challenge_kinds.MONTAGE,
        challenge_kinds.GROUP_TEST,
        challenge_kinds.SINGLE_TEST,
    ),
    samples=(ENCOUNTER_SAMPLE, *challenge_samples.SAMPLES),
    bestiary=BESTIARY,
    read_json=any_of(read_hero, read_montages, read_creatures),
    reference=[*reference.TOPICS, *fight_rules.TOPICS],
    credit=reference.NOTICE,
)
