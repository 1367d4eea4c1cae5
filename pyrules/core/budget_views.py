"""Views of an encounter against its budget, for any game that has one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil, inf
from typing import Any, Literal, TypedDict, get_args

from pyrules.core.bestiary import CreatureFacts
from pyrules.core.group import HEAD_COUNT, Group, Member
from pyrules.core.parties import VICTORIES, mean_level
from pyrules.core.views import Choice, Figure, Summary
from pyrules.core.wording import counted

Difficulty = Literal["trivial", "easy", "standard", "hard", "extreme"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


class BandView(TypedDict):
    """One band of the budget bar. `filled` is how much of it has been spent, from 0 to 1."""

    label: str
    span: str
    heat: int
    filled: float
    is_current: bool


class BudgetView(TypedDict):
    """An encounter against its budget."""

    difficulty: str
    heat: int
    aim: str
    bands: list[BandView]
    figures: list[Figure]
    warnings: list[str]
    advice: list[str]


class FoeView(TypedDict):
    """One line of an encounter."""

    id: str
    name: str
    count: int
    lot: int
    note: str
    facts: CreatureFacts
    total: str


class WhatIf(TypedDict):
    """The same encounter for another head count."""

    label: str
    difficulty: str
    heat: int
    detail: str


class QuickAdd(TypedDict):
    """One cell of the grid of ranks and levels."""

    level: str
    cost: str
    is_too_strong: bool


class QuickAddRow(TypedDict):
    """One rank's row of the grid."""

    rank: str
    label: str
    cells: list[QuickAdd]


class GeneratorForm(TypedDict):
    """What the generator can be asked for."""

    difficulties: list[Choice]
    shapes: list[Choice]


class Proposal(TypedDict):
    """A generated encounter. `foes` goes back to the game's `use_foes` tool as it is."""

    lines: list[FoeView]
    detail: str
    foes: list[object]


class Proposals(TypedDict):
    """The generator's answer: encounters, or why there are none."""

    proposals: list[Proposal]
    reason: str


def shifted(difficulty: Difficulty, steps: int) -> Difficulty:
    """A difficulty so many steps harder (or easier), within the scale."""
    return DIFFICULTIES[min(max(DIFFICULTIES.index(difficulty) + steps, 0), len(DIFFICULTIES) - 1)]


def band(floors: Mapping[Difficulty, int], spent: int) -> Difficulty:
    """The band that a total falls in."""
    return DIFFICULTIES[sum(spent >= floor for floor in floors.values()) - 1]


def span(floors: Mapping[Difficulty, int], difficulty: Difficulty) -> str:
    """A band's points in words, given the least total of each band."""
    low = floors[difficulty]
    if difficulty == "extreme":
        return f"{low}+"
    high = floors[shifted(difficulty, 1)] - 1
    return "none" if high < low else str(low) if high == low else f"{low}\u2013{high}"


def band_views(
    floors: Mapping[Difficulty, int], spent: int | Fraction, current: Difficulty
) -> list[BandView]:
    """The five bands of the budget bar."""
    views: list[BandView] = []
    for heat, band in enumerate(DIFFICULTIES):
        low = floors[band]
        width = (floors[shifted(band, 1)] if band != "extreme" else low * 3 // 2 + 1) - low
        filled = (spent - low + 1) / max(width, 1) if spent else 0
        views.append(
            {
                "label": band.capitalize(),
                "span": span(floors, band),
                "heat": heat,
                "filled": float(min(max(filled, 0), 1)),
                "is_current": band == current,
            }
        )
    return views


def summary(difficulty: Difficulty, detail: str) -> Summary:
    """An encounter in a list."""
    heat = DIFFICULTIES.index(difficulty)
    return {"difficulty": difficulty.capitalize(), "heat": heat, "detail": detail}


def headroom(
    floors: Mapping[Difficulty, int], bands: Sequence[Difficulty], spent: int | Fraction
) -> float:
    """What can be added before the total leaves the last of these bands; below 0 once it has."""
    if not bands:
        return 0
    return inf if bands[-1] == "extreme" else float(floors[shifted(bands[-1], 1)] - 1 - spent)


def aim(
    wanted: Difficulty,
    bands: Sequence[Difficulty],
    current: Difficulty,
    floors: Mapping[Difficulty, int],
    spent: int | Fraction,
    unit: tuple[str, str],
) -> str:
    """What to add, what is left or what to take away. `bands` are those that end up `wanted`."""
    left = headroom(floors, bands, spent)
    if not bands:
        return f"No total of {unit[1]} makes this {wanted}"
    if DIFFICULTIES.index(current) < DIFFICULTIES.index(bands[0]):
        return f"Add {counted(ceil(floors[bands[0]] - spent), *unit)} for {wanted}"
    if left == inf:
        return "Extreme has no upper limit"
    if current in bands:
        return f"{counted(max(int(left), 0), *unit)} left in {wanted}"
    return f"{counted(ceil(-left), *unit)} over {wanted}"


def what_if(
    group: Group[Any, Any], newcomer: Member, rate: Callable[[Group[Any, Any]], Summary]
) -> list[WhatIf]:
    """The encounter with one hero fewer, and with one more."""
    heroes, level = group.heroes, mean_level(group)
    others = []
    if heroes[1:]:
        most_typical = min(reversed(heroes), key=lambda hero: abs(hero.level - level))
        others.append(group.without(most_typical.id))
    if len(heroes) < HEAD_COUNT.high:
        holdings = {VICTORIES.key: int(group.mean(VICTORIES.key))}
        others.append(group.joined_by(replace(newcomer, id="latecomer"), holdings))
    return [
        {
            "label": f"With {counted(len(other.heroes), 'hero', 'heroes')}",
            "difficulty": (rated := rate(other))["difficulty"],
            "heat": rated["heat"] or 0,
            "detail": rated["detail"],
        }
        for other in others
    ]
