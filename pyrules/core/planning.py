"""What a scene tells an adventure: what it earns, how to refit it, and how it looks on paper."""

from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from pyrules.core.play import Setup
from pyrules.core.views import Track


class Earnings(NamedTuple):
    """What a scene adds to a resource: `least` if it goes badly. A fight is taken as won."""

    resource: str
    least: int
    most: int


class Refit(NamedTuple):
    """A set-up changed for another group, and each change in words."""

    setup: Setup
    changes: list[str]


class Section(TypedDict):
    """Part of a printed scene. Its tracks are printed empty, to be ticked with a pencil."""

    title: str
    lines: list[str]
    tracks: list[Track]


def section(title: str, lines: Iterable[str] = (), tracks: Iterable[Track] = ()) -> Section:
    """Part of a printed scene; empty lines are left out."""
    return {"title": title, "lines": [line for line in lines if line], "tracks": list(tracks)}
