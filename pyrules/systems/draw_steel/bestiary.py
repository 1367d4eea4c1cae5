"""Draw Steel's creatures, as the library lists them."""

from collections.abc import Iterable

from pyrules.core.bestiary import Bestiary, CreatureFacts, Library
from pyrules.systems.draw_steel.creatures import Creature, scaled, starters
from pyrules.systems.draw_steel.encounters import is_too_strong
from pyrules.systems.draw_steel.heroes import Party
from pyrules.systems.draw_steel.stat_blocks import creature_form, roll_power


def creature_facts(creature: Creature, group: Party) -> CreatureFacts:
    """A creature in a list."""
    is_warned = bool(group.heroes) and is_too_strong(creature, group)
    return {
        "kind": creature.kind,
        "level": str(creature.level),
        "cost": f"EV {creature.ev}{' for 4' * creature.is_minion}" if creature.ev else "no EV",
        "warning": "Too high a level for the party" if is_warned else "",
    }


BESTIARY = Bestiary(
    creature=Creature,
    starters=starters,
    outline=("level", "organization", "role", "keywords", "fixed_ev"),
    words=lambda each: f"{each.kind} level {each.level} {' '.join(each.keywords)}",
    cost=lambda creature: creature.ev,
    facts=creature_facts,
    view=creature_form,
    filters={
        "level": "Level",
        "organization": "Organization",
        "role": "Role",
        "keywords": "Keyword",
    },
    tools=(scaled,),
    jobs=(roll_power,),
    pack={
        "source": "Steel Compendium",
        "url": "https://raw.githubusercontent.com/SteelCompendium/data-bestiary-json"
        "/f8968fe8587ac0c7233abb03aa821b7842ac20c6/Monsters/statblocks.json",
        "size": 1_253_114,
    },
)


def library(creatures: Iterable[Creature] | None = None) -> Library[Creature]:
    """A library of these creatures, or of the starter set."""
    if creatures is None:
        return Library(BESTIARY.starter_listings)
    return Library(BESTIARY.listings(creatures, "pack"))
