"""Pieces of views that any game can use, and that the shared components can draw."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, TypedDict

from pyrules.core.wording import capital, percent

Standing = Literal["source", "reported", "ruling"]
Tone = Literal["good", "mixed", "bad", "plain"]


class Rule(TypedDict):
    """A rule in our own words, with its standing."""

    text: str
    standing: Standing


class Topic(TypedDict):
    """A section of a game's rules reference."""

    title: str
    rules: list[Rule]


class Figure(TypedDict):
    """A figure that opens to its arithmetic and its rules."""

    label: str
    value: str
    working: list[str]
    rules: list[Rule]


class Choice(TypedDict):
    """One chip of a row."""

    value: str | int
    label: str


class Chance(TypedDict):
    """One outcome's chance: to read, to draw, and exactly."""

    label: str
    tone: Tone
    text: str
    share: float
    exact: str


class Bar(TypedDict):
    """One column of a chart of totals."""

    total: int
    share: float
    tone: Tone


class Marker(TypedDict):
    """A line on a chart, just below the total `at`."""

    at: int
    label: str


class Chart(TypedDict):
    """A distribution of totals and what each means."""

    bars: list[Bar]
    markers: list[Marker]


class Track(TypedDict):
    """A row of boxes that fill up."""

    label: str
    filled: int
    length: int
    tone: Tone
    is_secret: bool


class Summary(TypedDict):
    """A scene in a list: its difficulty for this group, where on the scale that is, and more."""

    difficulty: str
    heat: int | None
    detail: str


def rule(text: str, standing: Standing = "source") -> Rule:
    """A rule for the reference."""
    return {"text": text, "standing": standing}


def rule_line(each: Rule) -> str:
    """A rule as plain text, with its standing."""
    marks = {"source": "", "reported": " (Reported.)", "ruling": " (Our ruling.)"}
    return each["text"] + marks[each["standing"]]


def figure(label: str, value: object, working: Iterable[str], rules: Iterable[Rule]) -> Figure:
    """A figure with its working; empty lines are left out."""
    lines = [line for line in working if line]
    return {"label": label, "value": str(value), "working": lines, "rules": list(rules)}


def chance(label: str, tone: Tone, value: Fraction) -> Chance:
    """The view of an exact chance."""
    return {
        "label": label,
        "tone": tone,
        "text": percent(value),
        "share": float(value),
        "exact": str(value),
    }


def choices(values: Iterable[str | tuple[str | int, str]]) -> list[Choice]:
    """Chips from (value, label) pairs, or from plain values, capitalised."""
    pairs = ((v, capital(v)) if isinstance(v, str) else v for v in values)
    return [{"value": value, "label": label} for value, label in pairs]
