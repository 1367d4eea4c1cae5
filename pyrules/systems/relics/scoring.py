"""What one die's final value is worth."""

from bisect import bisect_right
from typing import NamedTuple


class Yield(NamedTuple):
    """A die's successes, and what it adds to the pools on a Cohort turn."""

    successes: int
    destiny: int = 0
    doom: int = 0


_BAND_STARTS = (0, 2, 5, 7, 9)
_BANDS = (Yield(-2, 0, 1), Yield(-1, 0, 1), Yield(0), Yield(1), Yield(2, 1), Yield(3, 3, 1))


def yield_of(value: int, is_plain: bool = False) -> Yield:
    """With plain scoring, 5 or more is one success and nothing else counts."""
    return Yield(int(value >= 5)) if is_plain else _BANDS[bisect_right(_BAND_STARTS, value)]


def score(value: int, is_plain: bool = False) -> int:
    """A die's successes."""
    return yield_of(value, is_plain).successes
