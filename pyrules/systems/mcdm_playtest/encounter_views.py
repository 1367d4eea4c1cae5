"""The encounter builder's views."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, TypedDict

from pyrules.core.bestiary import Library
from pyrules.core.budget_views import (
    DIFFICULTIES,
    BudgetView,
    Difficulty,
    FoeView,
    GeneratorForm,
    Proposal,
    Proposals,
    QuickAdd,
    QuickAddRow,
    WhatIf,
    aim,
    band_views,
    shifted,
    span,
    summary,
    what_if,
)
from pyrules.core.dice import Luck
from pyrules.core.fields import Bounds, bounds_of
from pyrules.core.jobs import Job
from pyrules.core.views import Choice, Figure, Summary, choices, figure
from pyrules.core.wording import counted, listed, number
from pyrules.systems.mcdm_playtest import reference
from pyrules.systems.mcdm_playtest.bestiary import (
    CreatureForm,
    creature_facts,
    creature_form,
    levels_near,
    points,
)
from pyrules.systems.mcdm_playtest.creatures import WEIGHTS, Creature, Foe
from pyrules.systems.mcdm_playtest.encounters import (
    EDS,
    Assessment,
    Encounter,
    assess,
    budget,
    crowd_line,
    eds,
    too_strong_from,
)
from pyrules.systems.mcdm_playtest.generator import generating
from pyrules.systems.mcdm_playtest.heroes import VICTORIES, Party, mean_level, newcomer
from pyrules.systems.mcdm_playtest.shapes import SHAPES, Shape


class EncounterView(TypedDict):
    """The builder."""

    encounter: Encounter
    budget: BudgetView
    foes: list[FoeView]
    what_if: list[WhatIf]
    eds: int
    quick_add: list[QuickAddRow]
    form: CreatureForm
    generator: GeneratorForm
    terrain: list[Choice]
    bounds: dict[str, Bounds]


class BudgetRow(TypedDict):
    """One EDS, and the points of each band."""

    eds: int
    spans: list[str]


def foe_view(foe: Foe, group: Party) -> FoeView:
    """One line of an encounter."""
    return {
        "id": foe.id,
        "name": foe.title,
        "count": foe.count,
        "lot": 1,
        "note": foe.note,
        "facts": creature_facts(foe, group),
        "total": points(foe.cost * foe.count),
    }


def _figures(encounter: Encounter, now: Assessment, group: Party) -> list[Figure]:
    levels = [member.level for member in group.members]
    mean = number(group.mean(VICTORIES.key))
    victories = f"Mean Victories {mean} ÷ 3, rounded down: +{now.eds - sum(levels)}"
    costs = [
        f"{foe.count} × {foe.title}, at {number(foe.cost)} each: {number(foe.cost * foe.count)}"
        for foe in encounter.foes
    ]
    heads = [
        f"{foe.count} × {foe.title}: {number(WEIGHTS[foe.rank] * foe.count)}"
        for foe in encounter.foes
    ]
    standard = [
        f"Levels: {' + '.join(map(str, levels))} = {sum(levels)}",
        victories if encounter.counts_victories else "Victories are left out.",
    ]
    crowd = f"More than 2 × {len(group.members)} = {crowd_line(group)} is a crowd."
    return [
        figure("EDS", now.eds, standard, reference.EDS),
        figure("Points", now.spent, [*costs, f"In all {number(now.cost)}"], reference.COSTS),
        figure("Foes", number(now.foe_count), [*heads, crowd], reference.CROWD),
        figure("Victories", now.victories, [f"The fight is {now.difficulty}."], reference.EARNED),
    ]


def _warnings(encounter: Encounter, now: Assessment, group: Party) -> list[str]:
    warnings = []
    if now.is_crowded:
        crowd = f"A crowd: {number(now.foe_count)} foes is more than {crowd_line(group)}"
        raised = shifted(now.by_points, 1)
        step = f", so {now.by_points} becomes {raised}" if raised != now.by_points else ""
        warnings.append(f"{crowd}{step}.")
    if now.too_strong:
        names = listed([foe.title for foe in now.too_strong])
        level = number(mean_level(group))
        warnings.append(
            f"{names}: 3 or more levels above the party's {level}. It may turn extreme."
        )
    if encounter.terrain and encounter.foes:
        way = "harder" if encounter.terrain > 0 else "easier"
        note = f": {encounter.terrain_note}" if encounter.terrain_note else "."
        warnings.append(f"Terrain makes it a step {way}{note}")
    return warnings


def budget_view(encounter: Encounter, group: Party) -> BudgetView:
    """The bar, the figures behind it and any warnings."""
    now = assess(encounter, group)
    floors = budget(now.eds, group.rules)
    bands = encounter.intended_bands(now, floors)
    return {
        "difficulty": now.difficulty.capitalize(),
        "heat": DIFFICULTIES.index(now.difficulty),
        "aim": aim(
            encounter.intended, bands, now.by_points, floors, now.spent, ("point", "points")
        ),
        "bands": band_views(floors, now.spent, now.by_points),
        "figures": _figures(encounter, now, group),
        "warnings": _warnings(encounter, now, group),
        "advice": [],
    }


def _what_if(encounter: Encounter, group: Party) -> list[WhatIf]:
    def rate(other: Party) -> Summary:
        now = assess(encounter, other)
        return summary(now.difficulty, f"EDS {now.eds}{', a crowd' if now.is_crowded else ''}")

    return what_if(group, newcomer(group), rate)


def quick_add(group: Party) -> list[QuickAddRow]:
    """The grid of ranks and levels."""
    return _grid(round(mean_level(group)), too_strong_from(group))


@lru_cache(maxsize=8)
def _grid(party_level: int, warning_level: Fraction) -> list[QuickAddRow]:
    rows: list[QuickAddRow] = []
    for rank, weight in WEIGHTS.items():
        lot = max(weight, Fraction(1))
        cells: list[QuickAdd] = [
            {
                "level": str(level),
                "cost": number(lot * level),
                "is_too_strong": level >= warning_level,
            }
            for level in levels_near(party_level)
        ]
        label = "5 minions" if rank == "minion" else rank.capitalize()
        rows.append({"rank": rank, "label": label, "cells": cells})
    return rows


def encounter_view(encounter: Encounter, group: Party) -> EncounterView:
    """The builder."""
    return {
        "encounter": encounter,
        "budget": budget_view(encounter, group),
        "foes": [foe_view(foe, group) for foe in encounter.foes],
        "what_if": _what_if(encounter, group),
        "eds": eds(group, counts_victories=encounter.counts_victories),
        "quick_add": quick_add(group),
        "form": creature_form(Creature(level=round(mean_level(group)))),
        "generator": {"difficulties": choices(DIFFICULTIES), "shapes": choices(SHAPES.items())},
        "terrain": choices({-1: "Step easier", 0: "No shift", 1: "Step harder"}.items()),
        "bounds": {**bounds_of(Foe), "eds": EDS.bounds},
    }


def encounter_summary(encounter: Encounter, group: Party) -> Summary:
    """The encounter in a list."""
    now = assess(encounter, group)
    creatures = counted(sum(foe.count for foe in encounter.foes), "creature")
    return summary(now.difficulty, f"{creatures} · {counted(now.spent, 'point')}")


def budget_table(_: Encounter, group: Party, eds: Annotated[int, EDS]) -> list[BudgetRow]:
    """The rows of the budget table around any EDS."""
    first = min(max(eds - 3, EDS.low), EDS.high - 6)
    return [
        {"eds": row, "spans": [span(budget(row, group.rules), each) for each in DIFFICULTIES]}
        for row in range(first, first + 7)
    ]


def proposals(
    encounter: Encounter,
    group: Party,
    library: Library[Creature],
    luck: Luck,
    difficulty: Difficulty,
    shape: Shape,
    family: str = "",
    keep: tuple[Foe, ...] = (),
) -> Job[Proposals]:
    """The generator's answer."""
    base = replace(encounter, foes=keep, intended=difficulty)
    made = yield from generating(base, group, shape, family, library, luck)

    def proposal(each: Encounter) -> Proposal:
        now = assess(each, group)
        crowd = ", a crowd" if now.is_crowded else ""
        return {
            "lines": [foe_view(foe, group) for foe in each.foes],
            "detail": f"{now.difficulty.capitalize()} · {counted(now.spent, 'point')}{crowd}",
            "foes": list(each.foes),
        }

    return {"proposals": [proposal(each) for each in made.encounters], "reason": made.reason}
