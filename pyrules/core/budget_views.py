"""Views of an encounter against its budget, for any game that has one."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal, TypedDict, get_args

from pyrules.core.bestiary import CreatureFacts
from pyrules.core.views import Choice, Figure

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


class FoeView(TypedDict):
    """One line of an encounter."""

    id: str
    name: str
    count: int
    note: str
    facts: CreatureFacts
    total: str


class WhatIf(TypedDict):
    """The same encounter for another head count."""

    label: str
    difficulty: str
    heat: int
    detail: str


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
