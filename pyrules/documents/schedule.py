"""Whether a table will finish an adventure in time, and what to drop if not."""

from typing import NamedTuple

from pyrules.documents.itinerary import Leg

_MINUTE = 60_000
_STALE = 12 * 60
"""Minutes after which an end time is taken to be from another day's game."""


class Pace(NamedTuple):
    """Minutes of play to come, minutes until the end, and the optional stops best dropped."""

    needed: int
    left: int | None
    drop: list[Leg]


def _minutes_to_come(leg: Leg, now: int) -> int:
    if leg.state == "open" and leg.run:
        return max(0, leg.stop.minutes - max(0, now - int(leg.run["card"]["started"])) // _MINUTE)
    return leg.stop.minutes if leg.is_to_come else 0


def pace(legs: list[Leg], ends_at: int, now: int) -> Pace:
    """It drops the fewest minutes that make up the time, or every optional stop if none do."""
    needed, left = sum(_minutes_to_come(leg, now) for leg in legs), (ends_at - now) // _MINUTE
    if not ends_at or left < -_STALE:
        return Pace(needed, None, [])
    by_minutes: dict[int, list[Leg]] = {0: []}
    for leg in reversed(legs):
        if leg.state == "ahead" and leg.stop.is_optional and leg.stop.minutes:
            for saved, dropped in list(by_minutes.items()):
                known = by_minutes.get(saved + leg.stop.minutes)
                if known is None or len(known) > len(dropped) + 1:
                    by_minutes[saved + leg.stop.minutes] = [leg, *dropped]
    enough = [saved for saved in by_minutes if saved >= needed - left]
    return Pace(needed, left, by_minutes[min(enough) if enough else max(by_minutes)])
