"""The encounter builder's views."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from pyrules.core.bestiary import Library
from pyrules.core.budget_views import (
    DIFFICULTIES,
    BudgetView,
    Difficulty,
    FoeView,
    GeneratorForm,
    Proposal,
    Proposals,
    QuickAddRow,
    WhatIf,
    aim,
    band_views,
    summary,
    what_if,
)
from pyrules.core.dice import Luck
from pyrules.core.fields import Bounds, bounds_of
from pyrules.core.fight_views import joins
from pyrules.core.jobs import Job
from pyrules.core.parties import VICTORIES, mean_level
from pyrules.core.views import Choice, Figure, Rule, Summary, choices, figure
from pyrules.core.wording import counted, number
from pyrules.systems.draw_steel import cautions, fight_rules
from pyrules.systems.draw_steel.bestiary import creature_facts
from pyrules.systems.draw_steel.creatures import Creature, Foe, scaled
from pyrules.systems.draw_steel.encounter_tools import Order, foe_in
from pyrules.systems.draw_steel.encounters import (
    Ally,
    Assessment,
    Encounter,
    InitiativeGroup,
    TerrainObject,
    assess,
    highest_level,
    strength_of,
)
from pyrules.systems.draw_steel.formulas import ORGANIZATIONS, ROLES, by_formula
from pyrules.systems.draw_steel.generator import SHAPES, Shape, picking
from pyrules.systems.draw_steel.heroes import Party, newcomer
from pyrules.systems.draw_steel.initiative import group_advice, initiative_groups, worth
from pyrules.systems.draw_steel.stat_blocks import CreatureForm, creature_form


class PlaceView(TypedDict):
    """Some of a line's creatures in a group. `moves` is how many of them one tap moves."""

    foe: str
    text: str
    moves: str


class GroupView(TypedDict):
    """An initiative group."""

    name: str
    detail: str
    places: list[PlaceView]
    from_heroes: int
    from_round: int
    is_away: bool


class InitiativeView(TypedDict):
    """The initiative groups."""

    groups: list[GroupView]
    advice: list[str]
    rules: list[Rule]
    is_by_hand: bool
    bounds: dict[str, Bounds]


class FormulaGrid(TypedDict):
    """Creatures by formula, one tap each."""

    rows: list[QuickAddRow]
    roles: list[Choice]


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


def _initiative(encounter: Encounter, group: Party) -> InitiativeView:
    lines, groups = encounter.lines, initiative_groups(encounter, group)

    def view(place: int, each: InitiativeGroup) -> GroupView:
        when = joins(each.from_round, each.from_heroes)
        return {
            "name": f"Group {place}",
            "detail": " · ".join(filter(None, (f"EV {number(worth(each, lines))}", when))),
            "places": [
                {
                    "foe": place.foe,
                    "text": f"{place.count} × {lines[place.foe].title}",
                    "moves": f"{min(place.count, lines[place.foe].lot)} × {lines[place.foe].title}",
                }
                for place in each.places
            ],
            "from_heroes": each.from_heroes,
            "from_round": each.from_round,
            "is_away": each.from_heroes > len(group.heroes),
        }

    return {
        "groups": [view(place, each) for place, each in enumerate(groups, 1)],
        "advice": group_advice(encounter, group, groups),
        "rules": fight_rules.GROUPS,
        "is_by_hand": any(not each.is_conditional for each in encounter.placed()[0]),
        "bounds": bounds_of(InitiativeGroup),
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
        "initiative": _initiative(encounter, group),
        "quick_add": quick_add(group),
        "generator": {"difficulties": choices(DIFFICULTIES), "shapes": choices(SHAPES.items())},
        "shifts": choices({-1: "Step easier", 0: "No shift", 1: "Step harder"}.items()),
        "bounds": bounds_of(Foe),
        "extra_bounds": bounds_of(Ally, TerrainObject),
    }


def foe_form(encounter: Encounter, foe: str) -> CreatureForm:
    """One line's stat block and editor."""
    return creature_form(foe_in(encounter, foe))


def proposals(
    encounter: Encounter,
    group: Party,
    library: Library[Creature],
    luck: Luck,
    difficulty: Difficulty,
    shape: Shape,
    family: str = "",
    keep: tuple[Order | Foe, ...] = (),
) -> Job[Proposals]:
    """The generator's answer. It reads no stat block in full."""

    def outlined(lines: Sequence[Order | Foe]) -> list[Foe]:
        return [
            scaled(library.listing(each.key).outline, each.level).times(each.count)
            if isinstance(each, Order)
            else each
            for each in lines
        ]

    def proposal(lines: list[Order | Foe]) -> Proposal:
        foes = outlined(lines)
        now = assess(replace(base, foes=tuple(foes)), group)
        families = dict.fromkeys(foe.family for foe in foes if foe.family)
        return {
            "lines": [foe_view(foe, group) for foe in foes],
            "detail": " · ".join([now.difficulty.capitalize(), f"EV {number(now.ev)}", *families]),
            "foes": list(lines),
        }

    base = replace(encounter, foes=tuple(outlined(keep)), groups=(), intended=difficulty)
    lineups, reason = yield from picking(base, group, shape, family, library, luck)
    orders = [
        [Order(p.listing.key, p.level, lots * p.listing.outline.lot) for p, lots in lineup]
        for lineup in lineups
    ]
    return {"proposals": [proposal([*keep, *each]) for each in orders], "reason": reason}
