"""The search for encounters of a given shape and difficulty, for any game with a budget."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from pyrules.core.dice import Luck
from pyrules.core.jobs import Job

T = TypeVar("T")


class Price(NamedTuple):
    """What one creature adds to an encounter, in whole units of the game's choosing."""

    cost: int
    heads: int


class Slot(NamedTuple, Generic[T]):
    """A place in a shape: the creatures that may fill it, by price, and how many of one."""

    candidates: dict[Price, list[T]]
    counts: range


Verdict = Callable[[int, int], int]
"""Judges a total cost and head count: below 0 too easy, 0 right, above 0 too hard.

It must never fall as either total grows.
"""

Lineup = list[tuple[T, int]]
_TRIES_PER_RESULT = 6


def search(
    shapes: Sequence[Sequence[Slot[T]]], verdict: Verdict, wanted: int, luck: Luck
) -> Job[list[Lineup[T]]]:
    """Up to `wanted` different line-ups that the verdict accepts, from the earliest shapes.

    Every combination of prices and counts is open to it, so an empty result means none exists.
    """
    found: dict[frozenset[tuple[T, int]], Lineup[T]] = {}
    for done, slots in enumerate(shapes):
        combinations = list(product(*(slot.candidates for slot in slots)))
        fitting = []
        for prices in _in_random_order(combinations, luck):
            yield done / len(shapes)
            if _counts(slots, prices, verdict, luck) is not None:
                fitting.append(prices)
                if len(fitting) == wanted:
                    break
        # Few prices may fit, yet each stands for many creatures and counts.
        for prices in fitting * _TRIES_PER_RESULT:
            lineup = _cast(slots, prices, _counts(slots, prices, verdict, luck) or [], luck)
            found.setdefault(frozenset(lineup), lineup)
            if len(found) == wanted:
                return list(found.values())
    return list(found.values())


def _in_random_order(items: Sequence[T], luck: Luck) -> Iterator[T]:
    """A lazy shuffle: most searches look at only the first few."""
    rest = list(items)
    while rest:
        at = luck.randint(0, len(rest) - 1)
        rest[at], rest[-1] = rest[-1], rest[at]
        yield rest.pop()


def _counts(
    slots: Sequence[Slot[T]],
    prices: Sequence[Price],
    verdict: Verdict,
    luck: Luck,
    spent: Price = Price(0, 0),  # noqa: B008
) -> list[int] | None:
    """A count for each slot that the verdict accepts, or `None` when there is none."""

    def total(end: int) -> int:
        pairs = [(slot.counts[end], price) for slot, price in zip(slots, prices, strict=True)]
        return verdict(
            spent.cost + sum(count * price.cost for count, price in pairs),
            spent.heads + sum(count * price.heads for count, price in pairs),
        )

    if total(0) > 0 or total(-1) < 0:
        return None
    if not slots:
        return []
    cost, heads = prices[0]
    for count in _in_random_order(slots[0].counts, luck):
        so_far = Price(spent.cost + count * cost, spent.heads + count * heads)
        rest = _counts(slots[1:], prices[1:], verdict, luck, so_far)
        if rest is not None:
            return [count, *rest]
    return None


def _cast(
    slots: Sequence[Slot[T]], prices: Sequence[Price], counts: Sequence[int], luck: Luck
) -> Lineup[T]:
    """Pick a creature of each price, a different one where there is a choice."""
    cast: dict[T, int] = {}
    for slot, price, count in zip(slots, prices, counts, strict=True):
        if count:
            offered = slot.candidates[price]
            fresh = [each for each in offered if each not in cast] or offered
            creature = fresh[luck.randint(0, len(fresh) - 1)]
            cast[creature] = cast.get(creature, 0) + count
    return list(cast.items())
