"""The fight tracker's views, and the encounter on paper."""

from typing import TypedDict

from pyrules.core import fight_views
from pyrules.core.fields import Bounds
from pyrules.core.planning import Section
from pyrules.core.views import Choice, Figure, choices, figure
from pyrules.core.wording import capital
from pyrules.systems.draw_steel import fight_rules
from pyrules.systems.draw_steel.budget_views import FormulaGrid, budget_view, foe_view, quick_add
from pyrules.systems.draw_steel.creatures import Foe, modifier_amount
from pyrules.systems.draw_steel.encounters import Encounter
from pyrules.systems.draw_steel.fight import CONDITIONS, MALICE, Fight
from pyrules.systems.draw_steel.heroes import Party
from pyrules.systems.draw_steel.stat_blocks import StatBlock, printed_lines, stat_block

_UP_NEXT = {"heroes": "A hero acts", "foes": "A group of foes acts", None: "All have acted"}


class Modifier(TypedDict):
    """An immunity or a weakness. `is_usual` when it applies to all damage."""

    value: str
    label: str
    is_usual: bool


class FoeOptions(TypedDict):
    """What the keypad offers for one kind of creature."""

    modifiers: list[Modifier]
    with_captain: str


class FightView(fight_views.FightView):
    """The tracker."""

    has_begun: bool
    toss: str
    sides: list[Choice]
    malice: int
    malice_bounds: Bounds
    malice_figure: Figure
    objective: str
    terrain: list[str]
    durations: list[Choice]
    captains: list[Choice]
    options: dict[str, FoeOptions]
    quick_add: FormulaGrid


class LatestRoll(TypedDict):
    """The fight's last power roll, when this unit made it."""

    feature: int
    part: int
    tier: int
    text: str


class UnitBlock(TypedDict):
    """A unit's stat block. `obstacles` say why a `feature` or a `feature/part` cannot be used.

    `ranges` are for those on which more than the least Malice can be spent.
    """

    block: StatBlock
    obstacles: dict[str, str]
    ranges: dict[str, Bounds]
    roll: LatestRoll | None


def _options(foe: Foe) -> FoeOptions:
    return {
        "modifiers": [
            {
                "value": each,
                "label": f"{kind}: {capital(each)}",
                "is_usual": each.lower().startswith("damage"),
            }
            for kind, entries in (("Immunity", foe.immunities), ("Weakness", foe.weaknesses))
            for each in entries
            if modifier_amount(each)
        ],
        "with_captain": foe.with_captain,
    }


def _terrain(encounter: Encounter) -> list[str]:
    return [f"{each.count} × {each.name}" for each in encounter.terrain]


def fight_view(fight: Fight) -> FightView:
    """The tracker."""
    setup, group = fight.setup, fight.opposed
    foes = [foe_view(foe, group) for foe in setup.foes]
    budget = budget_view(fight.fought, group)
    shared = fight_views.fight_view(fight, budget, foes, CONDITIONS, _UP_NEXT[fight.side_to_act])
    coming = f"Next round: {fight.living_heroes} for heroes + {fight.round + 1} for the round"
    working = [f"This round: {fight.gain}", coming]
    leading = {unit.captain for unit in fight.muster.units if unit.standing}
    return {
        **shared,
        "has_begun": fight.has_begun,
        "toss": fight.toss.text if fight.toss else "",
        "sides": choices([("heroes", "Heroes first"), ("foes", "Foes first")]),
        "malice": fight.malice,
        "malice_bounds": MALICE.bounds,
        "malice_figure": figure("Malice", fight.malice, working, fight_rules.MALICE),
        "objective": setup.objective,
        "terrain": _terrain(setup),
        "durations": choices([("", "Until ended"), ("save ends", "Save ends"), ("EoT", "EoT")]),
        "captains": choices(
            (unit.id, f"{unit.name} (captain)" if unit.id in leading else unit.name)
            for unit in fight.muster.units
            if unit.standing
            and unit.turn_group not in fight.waiting
            and setup.lines[unit.foe].can_captain
        ),
        "options": {key: _options(foe) for key, foe in setup.lines.items()},
        "quick_add": quick_add(group),
    }


def unit_block(fight: Fight, unit: str) -> UnitBlock:
    """A unit's stat block, with what it can use now."""
    foe, roll = fight.foe_of(unit), fight.latest_roll
    obstacles, ranges = {}, dict[str, Bounds]()
    for at, feature in enumerate(foe.all_features):
        for part in (None, *range(len(feature.parts))):
            key = f"{at}" if part is None else f"{at}/{part}"
            least, can_rise = fight.cost_of(unit, at, part)
            if why := fight.obstacle_to(unit, at, part):
                obstacles[key] = why
            if can_rise and 0 < least <= fight.malice:
                most = fight.malice - fight.malice % least
                ranges[key] = {"label": f"Malice for {feature.name}", "min": least, "max": most}
    return {
        "block": stat_block(foe),
        "obstacles": obstacles,
        "ranges": ranges,
        "roll": {
            "feature": roll.feature,
            "part": roll.part,
            "tier": roll.tier,
            "text": roll.working,
        }
        if roll and roll.unit == unit
        else None,
    }


def printed(encounter: Encounter, group: Party) -> list[Section]:
    """The encounter on paper, with its Malice and every stat block."""
    fight = Fight.start(encounter, group)
    heroes = fight.living_heroes
    gains = ", ".join(f"+{heroes + later}" for later in (2, 3, 4))
    notes = [
        encounter.objective and f"Objective: {encounter.objective}",
        f"Malice: {fight.begin('heroes').malice} in round 1, then {gains} and so on.",
        *(f"Ally: {each.name}, level {each.level}" for each in encounter.allies),
        *(f"Terrain: {each}" for each in _terrain(encounter)),
    ]
    foes = [(foe_view(foe, group), printed_lines(foe)) for foe in encounter.foes]
    return fight_views.printed_fight(budget_view(encounter, group), fight.muster, foes, notes)
