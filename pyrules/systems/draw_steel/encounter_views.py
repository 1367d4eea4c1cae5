"""The encounter builder's views."""

from typing import TypedDict

from pyrules.core.budget_views import (
    DIFFICULTIES,
    BudgetView,
    FoeView,
    GeneratorForm,
    WhatIf,
    summary,
    what_if,
)
from pyrules.core.fields import Bounds, bounds_of
from pyrules.core.views import Choice, Summary, choices
from pyrules.core.wording import counted, number
from pyrules.systems.draw_steel.budget_views import FormulaGrid, budget_view, foe_view, quick_add
from pyrules.systems.draw_steel.creatures import Foe
from pyrules.systems.draw_steel.encounter_tools import foe_in
from pyrules.systems.draw_steel.encounters import (
    Ally,
    Encounter,
    TerrainObject,
    assess,
)
from pyrules.systems.draw_steel.heroes import Party, newcomer
from pyrules.systems.draw_steel.initiative_views import InitiativeView, initiative_view
from pyrules.systems.draw_steel.shapes import SHAPES
from pyrules.systems.draw_steel.stat_blocks import CreatureForm, creature_form


class EncounterView(TypedDict):
    """The builder."""

    encounter: Encounter
    budget: BudgetView
    foes: list[FoeView]
    what_if: list[WhatIf]
    initiative: InitiativeView
    quick_add: FormulaGrid
    generator: GeneratorForm
    shifts: list[Choice]
    bounds: dict[str, Bounds]
    extra_bounds: dict[str, Bounds]


def encounter_summary(encounter: Encounter, group: Party) -> Summary:
    """The encounter in a list."""
    now = assess(encounter, group)
    creatures = counted(sum(foe.count for foe in now.foes), "creature")
    return summary(now.difficulty, f"{creatures} · EV {number(now.ev)}")


def encounter_view(encounter: Encounter, group: Party) -> EncounterView:
    """The builder."""

    def rate(other: Party) -> Summary:
        now = assess(encounter, other)
        return summary(now.difficulty, f"EV {number(now.ev)}, ES {number(now.budget.strength)}")

    return {
        "encounter": encounter,
        "budget": budget_view(encounter, group),
        "foes": [foe_view(foe, group) for foe in encounter.foes],
        "what_if": what_if(group, newcomer(group), rate),
        "initiative": initiative_view(encounter, group),
        "quick_add": quick_add(group),
        "generator": {"difficulties": choices(DIFFICULTIES), "shapes": choices(SHAPES.items())},
        "shifts": choices({-1: "Step easier", 0: "No shift", 1: "Step harder"}.items()),
        "bounds": bounds_of(Foe),
        "extra_bounds": bounds_of(Ally, TerrainObject),
    }


def foe_form(encounter: Encounter, foe: str) -> CreatureForm:
    """One line's stat block and editor."""
    return creature_form(foe_in(encounter, foe))
