"""Placing Simple modifiers on a roll: the hindering side goes first, and the other side replies.

Played one die at a time, with each reply made at once, the game is quick to solve. The replying
side knows less in that game than in the real one, so its result is a floor, and nearly always a
close one. A best-first search with that floor as its guide finds the real optimum in a few tries.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import accumulate, cycle
from operator import add

from pyrules.systems.relics.modifiers import Modifier
from pyrules.systems.relics.use_tables import Stack, UseTables, Worth

Placement = tuple[tuple[int, ...], ...]
"""For each of a pool's modifiers, the positions of the dice that it is on."""

_MOST_STEPS = 500_000
_MOST_TRIES = 1000


def modified(modifiers: Iterable[Modifier], dice: Sequence[int], placement: Placement) -> list[int]:
    """The dice's values under as many of the modifiers as have been placed."""
    values = list(dice)
    for modifier, positions in zip(modifiers, placement, strict=False):
        for at in positions:
            values[at] += modifier.by
    return values


def propose(
    modifiers: Sequence[Modifier], dice: Sequence[int], worth: Worth, hindered: Placement = ()
) -> tuple[Placement, bool]:
    """Both sides' best placement or the best reply to `hindered`, and whether it is only a guess.

    With too many modifiers to search within a tap, each in turn simply goes where it does most.
    """
    hinder = [each for each in modifiers if each.by < 0]
    boost, is_rough = modifiers[len(hinder) :], False
    if hinder and not hindered:
        best = _hindrance(hinder, boost, dice, worth)
        hindered, is_rough = best or _one_at_a_time(hinder, dice, worth), best is None
    values = modified(hinder, dice, hindered)
    reply = _reply(boost, values, worth) if boost else ()
    return hindered + (reply or _one_at_a_time(boost, values, worth)), is_rough or reply is None


def _worth_trying(modifiers: Sequence[Modifier], values: Sequence[int]) -> list[int]:
    """The dice's positions in order of value, with no more of one value than there are uses."""
    uses = sum(each.dice for each in modifiers)
    order = sorted(range(len(values)), key=values.__getitem__, reverse=True)
    return [at for n, at in enumerate(order) if n < uses or values[order[n - uses]] != values[at]]


def _ahead(tables: UseTables, values: Sequence[int]) -> list[Sequence[int]] | None:
    """The tables for the last 0, 1, 2 and more of these dice; `None` if they are too large."""
    if tables.cells * len(tables.axes) * len(values) > _MOST_STEPS:
        return None
    return list(map(tables.read, accumulate(values[::-1], tables.with_die, initial=tables.empty)))


def _hindrance(
    hinder: Sequence[Modifier], boost: Sequence[Modifier], dice: Sequence[int], worth: Worth
) -> Placement | None:
    order = _worth_trying([*hinder, *boost], dice)
    both, own, reply = (UseTables(m, worth, len(dice)) for m in ([*hinder, *boost], hinder, boost))
    if not (floors := _ahead(both, [dice[at] for at in order])):
        return None
    options, width, seen = cache(own.options), reply.cells, set()
    # The floor, the dice to come and the uses left; then for the dice so far, the reply's table,
    # the change before the reply, and the stacks.
    queue: list[tuple[int, int, int, int, int, tuple[Stack, ...]]]
    queue = [(0, len(order), own.cells - 1, reply.empty, 0, ())]
    for _ in range(_MOST_TRIES):
        _, to_come, cell, table, so_far, stacks = heappop(queue)
        if not to_come:
            return _spread(hinder, own, zip(order, stacks, strict=True), len(dice))
        value = dice[order[-to_come]]
        for left, (by, stack) in options(cell).items():
            change = worth(value + by) - worth(value)
            grown = reply.with_die(table, value + by)
            if (state := (to_come - 1, left, grown, so_far + change)) not in seen:
                seen.add(state)
                # What the reply does not spend on the dice so far, it has for the rest.
                rest = floors[to_come - 1][left * width : (left + 1) * width][::-1]
                floor = so_far + change + max(map(add, reply.read(grown), rest))
                heappush(queue, (floor, *state, (*stacks, stack)))
    return None


def _reply(boost: Sequence[Modifier], values: Sequence[int], worth: Worth) -> Placement | None:
    order, tables = _worth_trying(boost, values), UseTables(boost, worth, len(values))
    if not (ahead := _ahead(tables, [values[at] for at in order])):
        return None
    cell, stacks = tables.cells - 1, []
    for at, rest in zip(order, ahead[-2::-1], strict=True):
        options = tables.options(cell)
        _, cell = max((worth(values[at] + by) + rest[to], to) for to, (by, _) in options.items())
        stacks.append((at, options[cell][1]))
    return _spread(boost, tables, stacks, len(values))


def _spread(
    side: Sequence[Modifier], tables: UseTables, stacks: Iterable[tuple[int, Stack]], dice: int
) -> Placement:
    """Modifiers that are alike take turns at the chosen dice. Spare uses go on any others."""
    axes = tables.axes
    turns = {axis: cycle([at for at, each in enumerate(axes) if each == axis]) for axis in axes}
    chosen: list[list[int]] = [[] for _ in side]
    for die, stack in stacks:
        for which in stack:
            chosen[next(turns[axes[which]])].append(die)
    return tuple(
        tuple(dict.fromkeys([*on, *range(dice)]))[: each.dice]
        for each, on in zip(side, chosen, strict=True)
    )


def _one_at_a_time(side: Sequence[Modifier], dice: Sequence[int], worth: Worth) -> Placement:
    placed: Placement = ()
    for modifier in side:
        changes = [abs(worth(v + modifier.by) - worth(v)) for v in modified(side, dice, placed)]
        ranked = sorted(range(len(dice)), key=changes.__getitem__, reverse=True)
        placed += (tuple(ranked[: modifier.dice]),)
    return placed
