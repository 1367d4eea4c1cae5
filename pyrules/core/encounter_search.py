"""The search for encounters of a given shape and difficulty, for any game with a budget."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, product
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


class Taste(NamedTuple, Generic[T]):
    """What makes a line-up good: no two creatures of a `kind` if it can be helped, and more."""

    kind: Callable[[T], object] = lambda creature: creature
    accepts: Callable[[list[tuple[T, int]]], bool] = lambda _lineup: True
    patience: int | None = None
    """How many combinations of prices to try for one shape before giving it up."""


def search(
    shapes: Sequence[Sequence[Slot[T]]], verdict: Verdict, wanted: int, luck: Luck, taste: Taste[T]
) -> Job[list[Lineup[T]]]:
    """Up to `wanted` different line-ups that the verdict accepts, from the earliest shapes.

    Every combination of prices and counts is open to it, so with the default taste an empty
    result means that none exists.
    """
    found: dict[frozenset[tuple[T, int]], Lineup[T]] = {}

    def attempt(slots: Sequence[Slot[T]], prices: Sequence[Price]) -> bool | None:
        counts = _counts(slots, prices, verdict, luck)
        if counts is None:
            return None
        lineup = _cast(slots, prices, counts, luck, taste.kind)
        if is_accepted := taste.accepts(lineup):
            found.setdefault(frozenset(lineup), lineup)
        return is_accepted

    for done, slots in enumerate(shapes):
        if not _is_within_reach(slots, verdict):
            continue
        fitting, combinations = [], list(product(*(slot.candidates for slot in slots)))
        for prices in islice(_in_random_order(combinations, luck), taste.patience):
            yield done / len(shapes)
            if attempt(slots, prices) is not None:
                fitting.append(prices)
            if len(found) == wanted or len(fitting) == wanted * _TRIES_PER_RESULT:
                break
        # Few prices may fit, yet each stands for many creatures and counts.
        for prices in (fitting * _TRIES_PER_RESULT)[: wanted * _TRIES_PER_RESULT]:
            if len(found) < wanted:
                yield done / len(shapes)
                attempt(slots, prices)
        if len(found) == wanted:
            break
    return list(found.values())


def _in_random_order(items: Sequence[T], luck: Luck) -> Iterator[T]:
    """A lazy shuffle: most searches look at only the first few."""
    rest = list(items)
    while rest:
        at = luck.randint(0, len(rest) - 1)
        rest[at], rest[-1] = rest[-1], rest[at]
        yield rest.pop()


def _is_within_reach(slots: Sequence[Slot[T]], verdict: Verdict) -> bool:
    """Whether the least of a shape is not too hard, and the most of it not too easy."""

    def extreme(end: int, pick: Callable[[Iterable[int]], int]) -> int:
        return verdict(
            sum(slot.counts[end] * pick(p.cost for p in slot.candidates) for slot in slots),
            sum(slot.counts[end] * pick(p.heads for p in slot.candidates) for slot in slots),
        )

    return all(slot.candidates for slot in slots) and extreme(0, min) <= 0 <= extreme(-1, max)


def _counts(
    slots: Sequence[Slot[T]], prices: Sequence[Price], verdict: Verdict, luck: Luck
) -> list[int] | None:
    """A count for each slot that the verdict accepts, or `None` when there is none."""
    # The least and the most cost and heads that the slots from each one on can add.
    spans = [(0, 0, 0, 0)]
    for slot, (cost, heads) in zip(reversed(slots), reversed(prices), strict=True):
        low, high, (a, b, c, d) = slot.counts[0], slot.counts[-1], spans[0]
        spans.insert(0, (a + low * cost, b + low * heads, c + high * cost, d + high * heads))
    dead_ends: set[tuple[int, int, int]] = set()

    def rest(at: int, cost: int, heads: int) -> list[int] | None:
        low_cost, low_heads, high_cost, high_heads = spans[at]
        if (
            (at, cost, heads) in dead_ends
            or verdict(cost + low_cost, heads + low_heads) > 0
            or verdict(cost + high_cost, heads + high_heads) < 0
        ):
            return None
        if at == len(slots):
            return []
        for count in _in_random_order(slots[at].counts, luck):
            more = rest(at + 1, cost + count * prices[at].cost, heads + count * prices[at].heads)
            if more is not None:
                return [count, *more]
        dead_ends.add((at, cost, heads))
        return None

    return rest(0, 0, 0)


def _cast(
    slots: Sequence[Slot[T]],
    prices: Sequence[Price],
    counts: Sequence[int],
    luck: Luck,
    kind: Callable[[T], object],
) -> Lineup[T]:
    """Pick a creature of each price, of a different kind where there is a choice."""
    cast: dict[T, int] = {}
    for slot, price, count in zip(slots, prices, counts, strict=True):
        if count:
            offered = slot.candidates[price]
            taken = set(map(kind, cast))
            fresh = [each for each in offered if kind(each) not in taken] or offered
            creature = fresh[luck.randint(0, len(fresh) - 1)]
            cast[creature] = cast.get(creature, 0) + count
    return list(cast.items())
