"""Foes against the budget, as both the builder and the fight show them."""

from typing import TypedDict

from pyrules.core.budget_views import (
    DIFFICULTIES,
    BudgetView,
    FoeView,
    QuickAddRow,
    aim,
    band_views,
)
from pyrules.core.parties import VICTORIES, mean_level
from pyrules.core.views import Choice, Figure, choices, figure
from pyrules.core.wording import counted, number
from pyrules.systems.draw_steel import cautions, fight_rules
from pyrules.systems.draw_steel.bestiary import creature_facts
from pyrules.systems.draw_steel.creatures import Foe
from pyrules.systems.draw_steel.encounters import (
    Assessment,
    Encounter,
    assess,
    highest_level,
    strength_of,
)
from pyrules.systems.draw_steel.formulas import ORGANIZATIONS, ROLES, by_formula
from pyrules.systems.draw_steel.heroes import Party


class FormulaGrid(TypedDict):
    """Creatures by formula, one tap each."""

    rows: list[QuickAddRow]
    roles: list[Choice]


def foe_view(foe: Foe, group: Party) -> FoeView:
    """One line of an encounter."""
    return {
        "id": foe.id,
        "name": foe.title,
        "count": foe.count,
        "lot": foe.lot,
        "note": foe.note,
        "facts": creature_facts(foe, group),
        "total": f"EV {number(foe.cost * foe.count)}",
    }


def _figures(encounter: Encounter, now: Assessment, group: Party) -> list[Figure]:
    strengths = [strength_of(each.level) for each in group.members]
    strengths += [strength_of(each.level) for each in encounter.allies]
    strength, hero = now.budget
    party = [
        f"Heroes and allies: {' + '.join(map(str, strengths))} = {sum(strengths)}",
        f"One hero: {number(hero)}",
        f"Mean Victories {number(group.mean(VICTORIES.key))} ÷ 2, rounded down, × one hero:"
        f" +{number(strength - sum(strengths))}",
    ]
    costs = [
        *(
            f"{f.count} × {f.title}, at {number(f.cost)} each: {number(f.cost * f.count)}"
            for f in now.foes
        ),
        *(f"{t.count} × {t.name}, at {t.ev} each: {t.ev * t.count}" for t in encounter.terrain),
    ]
    creatures = sum(foe.count for foe in now.foes)
    minions = counted(sum(foe.count for foe in now.foes if foe.is_minion), "minion")
    crowd = f"{minions}; {counted(len(now.foes), 'stat block')}."
    return [
        figure("ES", number(strength), party, fight_rules.STRENGTH),
        figure("EV", number(now.ev), costs, fight_rules.COSTS),
        figure("Foes", creatures, [crowd], fight_rules.CAUTIONS),
        figure("Victories", now.victories, [f"The fight is {now.difficulty}."], fight_rules.EARNED),
    ]


def budget_view(encounter: Encounter, group: Party) -> BudgetView:
    """The bar, the figures behind it and any warnings."""
    now = assess(encounter, group)
    floors = now.budget.floors()
    bands, advice = encounter.intended_bands(floors), cautions.advice(now)
    if away := sum(foe.count for foe in encounter.foes) - sum(foe.count for foe in now.foes):
        advice.append(f"Left out at this head count: {counted(away, 'creature')}.")
    if now.difficulty != now.by_ev:
        advice.append(f"The objective makes it {now.difficulty}; by EV it is {now.by_ev}.")
    return {
        "difficulty": now.difficulty.capitalize(),
        "heat": DIFFICULTIES.index(now.difficulty),
        "aim": aim(encounter.intended, bands, now.by_ev, floors, now.ev, ("EV", "EV")),
        "bands": band_views(floors, now.ev, now.by_ev),
        "figures": _figures(encounter, now, group),
        "warnings": cautions.warnings(now, group),
        "advice": advice,
    }


def quick_add(group: Party) -> FormulaGrid:
    """Each organization at six levels near the party's."""
    top = max(round(mean_level(group)) + 3, 6)
    highest = highest_level(group), highest_level(group, is_solo=True)
    rows: list[QuickAddRow] = [
        {
            "rank": organization,
            "label": "4 minions" if organization == "minion" else organization.capitalize(),
            "cells": [
                {
                    "level": str(level),
                    "cost": str(by_formula(level, organization).ev),
                    "is_too_strong": level > highest[organization == "solo"],
                }
                for level in range(top - 5, top + 1)
            ],
        }
        for organization in ORGANIZATIONS
    ]
    return {"rows": rows, "roles": choices([("", "No role"), *ROLES])}
