"""What some dice can gain or lose from Simple modifiers, for every number of uses left.

A *use* is one modifier on one die, and a *cell* says how many uses each modifier has left. A table
is one big integer with 32 bits for each cell, so that one step works on all of them at once.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate
from math import prod
from operator import mul

from pyrules.systems.relics.modifiers import Modifier

Worth = Callable[[int], int]
"""What a die's value is worth. A higher one is never worth less."""

Stack = tuple[int, ...]
"""The modifiers on one die, by position."""

ZERO = 1 << 30
"""What a cell holds for no change. The change must stay below this, either way."""

_TOP = bytes([0, 0, 0, 128])


class UseTables:
    """The tables for these modifiers, hindering ones first, on at most so many dice.

    Modifiers that are alike pool their uses. The last cell has them all, and those of the last
    modifier vary fastest.
    """

    def __init__(self, modifiers: Sequence[Modifier], worth: Worth, dice: int) -> None:
        kinds = [(each.by, min(each.dice, dice)) for each in modifiers]
        sizes = {kind: kind[1] * count + 1 for kind, count in Counter(kinds[::-1]).items()}
        strides = dict(zip(sizes, accumulate(sizes.values(), mul, initial=1), strict=False))
        self.cells, self.worth = prod(sizes.values()), worth
        self.axes = [(kind[0], strides[kind], sizes[kind]) for kind in kinds]
        """For each modifier: its size, the distance between its cells, and their number."""
        self._plans: dict[int, tuple[list[int], list[tuple[int, int, int]]]] = {}
        self._known: dict[tuple[int, int], int] = {}

    @cached_property
    def tops(self) -> int:
        """The top bit of every cell."""
        return int.from_bytes(_TOP * self.cells, "little")

    @cached_property
    def ones(self) -> int:
        """1 in every cell."""
        return self.tops >> 31

    @property
    def empty(self) -> int:
        """The table for no dice."""
        return self.ones * ZERO

    @cached_property
    def _usable(self) -> list[int]:
        """For each modifier, the top bit of the cells in which it has a use left."""
        blocks = [bytes(4 * stride) + _TOP * stride * (size - 1) for _, stride, size in self.axes]
        return [int.from_bytes(each * (4 * self.cells // len(each)), "little") for each in blocks]

    def _plan(self, value: int) -> tuple[list[int], list[tuple[int, int, int]]]:
        """The changes open to a die, and then each modifier's choices between earlier results."""
        reached = [{value}]
        for by, _, _ in self.axes:
            reached.append(reached[-1] | {each + by for each in reached[-1]})
        changes = {each: self.worth(each) - self.worth(value) for each in reached.pop()}
        ends = sorted(set(changes.values()))
        results = {each: ends.index(change) for each, change in changes.items()}
        choices: dict[tuple[int, int, int], int] = {}
        while reached:
            after, results, which = results, {}, len(reached) - 1
            for each in reached.pop():
                left, taken = after[each], after[each + self.axes[which][0]]
                if left != taken:
                    left = choices.setdefault((which, left, taken), len(ends) + len(choices))
                results[each] = left
        return ends, list(choices)

    def with_die(self, table: int, value: int) -> int:
        """The table with one more die in front, which each modifier in turn may take or leave."""
        if known := self._known.get((table, value)):
            return known
        if value not in self._plans:
            self._plans[value] = self._plan(value)
        (ends, choices), tops = self._plans[value], self.tops
        results = [table + change * self.ones for change in ends]
        for which, one, other in choices:
            by, stride, _ = self.axes[which]
            left, taken = results[one], results[other] << 32 * stride
            # A cell keeps its top bit where the subtraction needed no borrowing.
            gap = (taken | tops) - left if by > 0 else (left | tops) - taken
            better = gap & self._usable[which]
            results.append(left ^ (left ^ taken) & better - (better >> 31))
        self._known[table, value] = results[-1]
        return results[-1]

    def read(self, table: int) -> Sequence[int]:
        """A table's cells."""
        return memoryview(table.to_bytes(4 * self.cells, "little")).cast("I")

    def options(self, cell: int) -> dict[int, tuple[int, Stack]]:
        """For each cell that one die can lead to: the change in its value, and what makes it."""
        found: dict[int, tuple[int, Stack]] = {cell: (0, ())}
        for which, (by, stride, size) in enumerate(self.axes):
            for at, (change, stack) in list(found.items()):
                if at // stride % size:
                    found.setdefault(at - stride, (change + by, (*stack, which)))
        return found
