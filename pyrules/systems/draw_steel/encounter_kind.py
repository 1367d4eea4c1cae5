"""Encounters, as the app sees them."""

from collections.abc import Callable

from pyrules.core import encounters
from pyrules.core.dice import Luck
from pyrules.core.encounter_kind import encounter_kind
from pyrules.core.game import Sample
from pyrules.systems.draw_steel import (
    encounter_tools,
    encounter_views,
    fight_views,
    initiative,
    proposals,
)
from pyrules.systems.draw_steel.encounters import Encounter
from pyrules.systems.draw_steel.fight import Fight
from pyrules.systems.draw_steel.generator import generate
from pyrules.systems.draw_steel.heroes import Party

ENCOUNTER = encounter_kind(
    Encounter,
    Fight,
    summary=encounter_views.encounter_summary,
    view=encounter_views.encounter_view,
    tools=(
        encounter_tools.add_by_rank,
        encounter_tools.add_ally,
        encounter_tools.scale_foe,
        proposals.use_foes,
        proposals.surprise,
        initiative.regroup,
        initiative.set_arrival,
        initiative.arrange,
    ),
    jobs=(proposals.proposals, encounter_views.foe_form),
    run_view=fight_views.fight_view,
    run_jobs=(fight_views.unit_block,),
    printed=fight_views.printed,
)


def _barrow(group: Party, luck: Luck, new_id: Callable[[], str]) -> Encounter:
    blank = Encounter(objective="Get the stolen crown back onto the bier.")
    for shape in ("leader", "mixed"):
        for made in generate(group, "standard", shape, luck, family="Undead").encounters:
            return encounters.with_foes(blank, made.foes, new_id)
    return blank


ENCOUNTER_SAMPLE = Sample(
    "The opened barrow",
    "encounter",
    "Somebody took the crown, and the household has got up to look for it.",
    _barrow,
)
