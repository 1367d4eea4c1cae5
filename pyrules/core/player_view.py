"""What the players may see of a run. A game builds it from what is public, and nothing else."""

from collections.abc import Iterable
from typing import TypedDict

from pyrules.core.views import Tone


class PublicTrack(TypedDict):
    """A tally. Its `length` is `None` when the limit is secret."""

    label: str
    filled: int
    length: int | None
    tone: Tone


class PublicSeat(TypedDict):
    """One character, and whether they have had their turn."""

    name: str
    note: str
    is_done: bool


class PlayerView(TypedDict):
    """A run as the players see it. It has no odds, log or notes: each could give a secret away."""

    headline: str
    tracks: list[PublicTrack]
    seats: list[PublicSeat]
    lines: list[str]


def public_track(label: str, filled: int, length: int | None, tone: Tone) -> PublicTrack:
    """A tally for the players."""
    return {"label": label, "filled": filled, "length": length, "tone": tone}


def public_seat(name: str, note: str = "", *, is_done: bool = False) -> PublicSeat:
    """A character for the players."""
    return {"name": name, "note": note, "is_done": is_done}


def player_view(
    headline: str,
    tracks: Iterable[PublicTrack] = (),
    seats: Iterable[PublicSeat] = (),
    lines: Iterable[str] = (),
) -> PlayerView:
    """The whole view; empty lines are left out."""
    shown = [line for line in lines if line]
    return {"headline": headline, "tracks": list(tracks), "seats": list(seats), "lines": shown}
