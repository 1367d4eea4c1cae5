"""Every throw of a pool, by *rows*: one for each multiset of rolled faces, in a fixed order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import comb

from pyrules.core.jobs import Job
from pyrules.systems.relics.modifiers import Pool
from pyrules.systems.relics.use_tables import Worth

FACES = (1, 5, 6, 2, 3, 4)  # The three that score nothing come last, to be counted together.
_FEW_DICE = 8  # So few take less time to count than a pause would.

Ways = dict[int, int]
"""How many of the equally likely throws give each total."""


def row_count(pool: Pool) -> int:
    """How many rows a pool has."""
    return comb(pool.rolled + 5, 5)


def values_in(pools: Iterable[Pool]) -> list[int]:
    """The values that the dice of these pools can have, before modifiers."""
    return sorted({value for pool in pools for value in pool.auto + FACES * bool(pool.rolled)})


def columns(rolls: Sequence[int]) -> Job[list[dict[int, bytes]]]:
    """For each of these numbers of dice and each face, how many dice show it in each row."""
    most = max(rolls)
    tables = [[bytes([dice])] for dice in range(most + 1)]
    for faces in range(2, 7):
        wider = []
        for dice in range(most + 1) if faces < 6 else rolls:
            rests = tables[dice::-1]
            first = b"".join(bytes([count]) * len(rest[0]) for count, rest in enumerate(rests))
            wider.append([first, *map(b"".join, zip(*rests, strict=True))])
        tables = wider
        if most > _FEW_DICE:
            yield 0
    return [dict(zip(FACES, table, strict=True)) for table in tables]


@lru_cache(64)
def _throws(dice: int) -> list[int]:
    """The throws behind each row of so many dice that score nothing."""
    twos = range(dice + 1)
    return [comb(dice, a) * comb(dice - a, b) for a in twos for b in range(dice - a + 1)]


def weighed(rolled: int, changes: bytes, least: int, worth: Worth) -> Job[Ways]:
    """Count the throws behind each row, whose total the modifiers move by `least` + its byte."""

    @cache
    def tally(dice: int, block: bytes) -> Ways:
        counts: Ways = defaultdict(int)
        for change, count in zip(block, _throws(dice), strict=True):
            counts[change] += count
        return counts

    ways: Ways = defaultdict(int)
    at = 0
    for ones in range(rolled + 1):
        for fives in range(rolled - ones + 1):
            rest = rolled - ones - fives
            for sixes in range(rest + 1):
                orders = comb(rolled, ones) * comb(rolled - ones, fives) * comb(rest, sixes)
                base = least + ones * worth(1) + fives * worth(5) + sixes * worth(6)
                start, at = at, at + len(_throws(rest - sixes))
                for change, count in tally(rest - sixes, changes[start:at]).items():
                    ways[base + change] += orders * count
            if rest > _FEW_DICE:
                yield at / len(changes)
    return ways
