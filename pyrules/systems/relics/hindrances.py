"""Every way to place the hindering modifiers, by the values of the dice, and how many there are."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product
from math import comb, inf, prod

from pyrules.core.jobs import Job
from pyrules.systems.relics.modifiers import Pool

Uses = tuple[tuple[int, int], ...]
"""One side's modifiers, sorted: for each, its size and the number of dice that it lands on."""

MOST_MODIFIERS, MOST_HINDERED = 8, 12


def sides(pool: Pool) -> tuple[Uses, Uses]:
    """The hindering modifiers and the beneficial ones. With too few dice, each takes them all."""
    uses = sorted((each.by, min(each.dice, pool.dice)) for each in pool.modifiers if pool.dice)
    return tuple(use for use in uses if use[0] < 0), tuple(use for use in uses if use[0] > 0)


@lru_cache(256)
def _patterns(uses: Uses, dice: int) -> list[Counter[int]]:
    """Each way to pile the modifiers onto so many dice, as the number of dice with each change."""
    patterns: set[tuple[int, ...]] = {()}
    for by, count in uses:
        patterns = {
            tuple(sorted([n + by * (at in on) for at, n in enumerate(old)] + [by] * (count - both)))
            for old in patterns
            for both in range(max(0, len(old) + count - dice), min(count, len(old)) + 1)
            for on in combinations(range(len(old)), both)
        }
    return list(map(Counter, patterns))


def hindrances(pool: Pool, values: Sequence[int]) -> Job[dict[bytes, set[tuple[int, ...]]]]:
    """For each count of dice taken from these values, what those dice can be lowered to."""
    found = defaultdict(set)
    for pattern in _patterns(sides(pool)[0], pool.dice):
        options = [
            [
                (sum(1 << 8 * at for at in chosen), [values[at] + by for at in chosen])
                for chosen in combinations_with_replacement(range(len(values)), count)
            ]
            for by, count in pattern.items()
        ]
        for step, parts in enumerate(product(*options), 1):
            taken, lowered = 0, []
            for counts, dice in parts:
                taken += counts
                lowered += dice
            found[taken].add(tuple(sorted(lowered)))
            if step % 500 == 0:
                yield 0
        yield 0
    return {taken.to_bytes(len(values), "little"): dice for taken, dice in found.items()}


@lru_cache(256)
def search_size(pool: Pool, values: int) -> float:
    """Hindering placements times the states of a reply, among so many different values."""
    hinder, boost = sides(pool)
    if max(len(hinder), len(boost)) > MOST_MODIFIERS or sum(n for _, n in hinder) > MOST_HINDERED:
        return inf
    placements = sum(
        prod(comb(values + count - 1, count) for count in pattern.values())
        for pattern in _patterns(hinder, pool.dice)
    )
    states = prod(comb(dice + alike, alike) for (_, dice), alike in Counter(boost).items())
    # Even with nothing to hinder, each state is tried on each die.
    return (placements + 10 * len(boost)) * states
