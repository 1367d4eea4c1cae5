"""Placing Simple modifiers: the hindering side goes first, and the other side replies.

Dice of one value are alike, and so are modifiers of one size, so both are searched as multisets.
A higher die is never worth less, so a reply need only try what lifts a die into another band.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from math import comb, prod

from pyrules.systems.relics.modifiers import Pool

Uses = tuple[tuple[int, int], ...]
"""One side's modifiers, sorted: for each, its size and the number of dice it has yet to land on."""

Stack = tuple[int, ...]
"""The sizes of the modifiers on one die."""

Placement = tuple[tuple[int, ...], ...]
"""For each of a pool's modifiers, the positions of the dice that it is on."""

MOST_MODIFIERS, MOST_HINDERED = 8, 12
_MOST_REMEMBERED = 20_000
_MOST_WORK_IN_A_TAP, _MOST_STATES_IN_A_TAP = 400_000, 1100


def sides(pool: Pool) -> tuple[Uses, Uses]:
    """The hindering modifiers and the beneficial ones. With too few dice, each takes them all."""
    uses = sorted((each.by, min(each.dice, pool.dice)) for each in pool.modifiers if pool.dice)
    return tuple(use for use in uses if use[0] < 0), tuple(use for use in uses if use[0] > 0)


@lru_cache(256)
def _patterns(uses: Uses, dice: int) -> list[dict[Stack, int]]:
    """Each way to pile the modifiers onto so many dice, as the number of dice with each stack."""
    patterns: list[tuple[Stack, ...]] = [()]
    for by, count in uses:
        grown = {}
        for stacks in patterns:
            for shared in range(max(0, len(stacks) + count - dice), min(count, len(stacks)) + 1):
                for chosen in combinations(range(len(stacks)), shared):
                    new = [(*s, by) if at in chosen else s for at, s in enumerate(stacks)]
                    new += [(by,)] * (count - shared)
                    grown[tuple(sorted(map(sum, new)))] = tuple(new)
        patterns = list(grown.values())
    return [Counter(stacks) for stacks in patterns]


def hindrances(uses: Uses, dice: int, values: Sequence[int]) -> Iterator[list[tuple[int, Stack]]]:
    """Each placement by value, as (value, stack) pairs. The caller checks that the dice exist."""
    for pattern in _patterns(uses, dice):
        options = [
            [
                [(value, stack) for value in chosen]
                for chosen in combinations_with_replacement(values, count)
            ]
            for stack, count in pattern.items()
        ]
        for parts in product(*options):
            yield [hit for part in parts for hit in part]


def _states(boost: Uses) -> int:
    return prod(comb(dice + alike, alike) for (_, dice), alike in Counter(boost).items())


def search_size(pool: Pool, values: int) -> float:
    """Hindering placements times the states of a reply, among so many different values."""
    hinder, boost = sides(pool)
    if max(len(hinder), len(boost)) > MOST_MODIFIERS or sum(n for _, n in hinder) > MOST_HINDERED:
        return float("inf")
    placements = sum(
        prod(comb(values + count - 1, count) for count in pattern.values())
        for pattern in _patterns(hinder, pool.dice)
    )
    # Even with nothing to hinder, each state is tried on each die.
    return (placements + 10 * len(boost)) * _states(boost)


class Replies:
    """The beneficial side's best play, for one measure of what a value is `worth`."""

    def __init__(self, worth: Callable[[int], int]) -> None:
        self.worth = cache(worth)
        self.lifts = lru_cache(_MOST_REMEMBERED)(self._lifts)
        self._known: dict[tuple[tuple[int, ...], Uses], tuple[int, tuple[tuple[int, Stack], ...]]]
        self._known = {}

    def _lifts(self, value: int, uses: Uses) -> list[tuple[int, Stack, Uses]]:
        """Each way to improve one die with nothing to spare: its gain, stack and what is left."""
        found = set()
        for size in range(1, min(len(uses), max(0, 9 - value)) + 1):
            for chosen in combinations(range(len(uses)), size):
                stack = tuple(uses[at][0] for at in chosen)
                lifted = value + sum(stack)
                if self.worth(lifted) > self.worth(lifted - stack[0]):
                    left = sorted((by, n - (at in chosen)) for at, (by, n) in enumerate(uses))
                    gain = self.worth(lifted) - self.worth(value)
                    found.add((gain, stack, tuple(use for use in left if use[1])))
        return sorted(found)

    def best(
        self, values: tuple[int, ...], uses: Uses
    ) -> tuple[int, tuple[tuple[int, Stack], ...]]:
        """The most that these sorted dice can gain, and the (value, stack) pairs that gain it."""
        if not values or not uses:
            return 0, ()
        if known := self._known.get((values, uses)):
            return known
        first = values[0]
        most, picks = self.best(values[values.count(first) :], uses)
        for gain, stack, left in self.lifts(first, uses):
            more, later = self.best(values[1:], left)
            if gain + more > most:
                most, picks = gain + more, ((first, stack), *later)
        if len(self._known) >= _MOST_REMEMBERED:
            self._known.clear()
        self._known[values, uses] = most, picks
        return most, picks


def modified(pool: Pool, dice: Sequence[int], placement: Placement) -> list[int]:
    """The dice's values under as many of the pool's modifiers as have been placed."""
    values = list(dice)
    for modifier, positions in zip(pool.modifiers, placement, strict=False):
        for at in positions:
            values[at] += modifier.by
    return values


def can_search(pool: Pool, dice: Sequence[int]) -> bool:
    """Whether the best placement on these dice can be found within a tap."""
    is_small = search_size(pool, len(set(dice))) <= _MOST_WORK_IN_A_TAP
    return is_small and _states(sides(pool)[1]) <= _MOST_STATES_IN_A_TAP


def propose(
    pool: Pool, dice: Sequence[int], worth: Callable[[int], int], hindered: Placement | None = None
) -> Placement:
    """Both sides' best placement, or the best reply to `hindered`.

    Unless `can_search`, each modifier in turn simply goes where it does most.
    """
    if not can_search(pool, dice):
        return _one_at_a_time(pool, dice, worth, hindered or ())
    (hinder, boost), replies = sides(pool), Replies(worth)
    if hindered is None:
        hits = _worst(dice, hinder, boost, replies)
        hindered = _positions(pool, range(len(hinder)), dice, hits)
    values = modified(pool, dice, hindered)
    _, picks = replies.best(tuple(sorted(values)), boost)
    return hindered + _positions(pool, range(len(hindered), len(pool.modifiers)), values, picks)


def _worst(
    dice: Sequence[int], hinder: Uses, boost: Uses, replies: Replies
) -> list[tuple[int, Stack]]:
    outcomes = {}
    for hits in hindrances(hinder, len(dice), sorted(set(dice), reverse=True)):
        rest = list(dice)
        for value, _ in hits:
            if value not in rest:
                break
            rest.remove(value)
        else:
            outcomes[tuple(sorted(rest + [value + sum(stack) for value, stack in hits]))] = hits
    return outcomes[
        min(outcomes, key=lambda left: sum(map(replies.worth, left)) + replies.best(left, boost)[0])
    ]


def _positions(
    pool: Pool, side: range, values: Sequence[int], picks: Iterable[tuple[int, Stack]]
) -> Placement:
    """Turn (value, stack) pairs into one side's placement. Spare uses go on any other dice."""
    placed: dict[int, list[int]] = {which: [] for which in side}
    free = list(range(len(values)))

    def room(which: int) -> int:
        return min(pool.modifiers[which].dice, len(values)) - len(placed[which])

    for value, stack in picks:
        die = next(at for at in free if values[at] == value)
        free.remove(die)
        for by in stack:
            fitting = [w for w in side if pool.modifiers[w].by == by and die not in placed[w]]
            placed[max(fitting, key=room)].append(die)
    for which in side:
        placed[which] += [at for at in range(len(values)) if at not in placed[which]][: room(which)]
    return tuple(tuple(placed[which]) for which in side)


def _one_at_a_time(
    pool: Pool, dice: Sequence[int], worth: Callable[[int], int], placed: Placement
) -> Placement:
    for modifier in pool.modifiers[len(placed) :]:
        changes = [abs(worth(v + modifier.by) - worth(v)) for v in modified(pool, dice, placed)]
        ranked = sorted(range(len(dice)), key=changes.__getitem__, reverse=True)
        placed += (tuple(ranked[: modifier.dice]),)
    return placed
