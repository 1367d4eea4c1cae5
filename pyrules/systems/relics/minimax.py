"""Both sides' best placement of Simple modifiers, for every throw at once.

A set of rows is one big integer with a bit for each, so the minimax is done with AND and OR.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial, reduce
from operator import mul

from pyrules.core.jobs import Job
from pyrules.systems.relics.hindrances import hindrances
from pyrules.systems.relics.modifiers import Pool
from pyrules.systems.relics.rows import columns, row_count, values_in
from pyrules.systems.relics.use_tables import ZERO, UseTables, Worth

ROWS_A_STEP = 5000
"""A step on so many rows takes twice as long as a step on one."""

_Reach = dict[int, int]
"""The rows in which a reply can make a gain and have some uses left, by `gain * cells + cell`."""


def _lifts(reply: UseTables, value: int, cell: int) -> list[int]:
    """Each way to improve one die with nothing to spare, as a step between keys of a `_Reach`."""
    worth = reply.worth
    return [
        (worth(value + by) - worth(value)) * reply.cells + left - cell
        for left, (by, stack) in reply.options(cell).items()
        if stack and worth(value + by) > worth(value + by - min(reply.axes[at][0] for at in stack))
    ]


def _harshest(reply: UseTables, lowerings: Iterable[tuple[int, ...]]) -> Iterator[int]:
    """The table of each set of lowered dice, unless another is as low in every cell."""
    kept, tops = list[int](), reply.tops
    tables = {
        reduce(reply.with_die, dice, reply.empty) + sum(map(reply.worth, dice)) * reply.ones
        for dice in lowerings
    }
    for table in sorted(tables):
        if all((table | tops) - other & tops != tops for other in kept):
            kept.append(table)
            yield table


def best_changes(pools: Sequence[Pool], worth: Worth) -> Job[tuple[int, bytes]]:
    """The least that the modifiers change a total by, and how much more they do in each row.

    The pools have the same size and modifiers, and their rows follow one another.
    """
    shown = yield from columns([each.rolled for each in pools])
    pool, rows = pools[0], sum(map(row_count, pools))
    reply = UseTables([each for each in pool.modifiers if each.by > 0], worth, pool.dice)
    every, cells = (1 << rows) - 1, reply.cells
    lifts = {value: cache(partial(_lifts, reply, value)) for value in values_in(pools)}
    values = sorted(lifts, key=lambda value: -len(lifts[value](cells - 1)))

    @cache
    def at_least(value: int, count: int) -> int:
        bits = [
            faces.get(value, bytes(row_count(each))).translate(
                (b"0" * min(count - each.auto.count(value), 256)).ljust(256, b"1")
            )
            for each, faces in zip(pools, shown, strict=True)
        ]
        return int(b"".join(bits), 2)

    def extended(reach: _Reach, value: int, taken: int) -> Job[_Reach]:
        """Let the reply also use the dice of this value that were not hindered."""
        if taken:
            enough = at_least(value, taken)
            reach = {key: both for key, mask in reach.items() if (both := mask & enough)}
        steps = lifts[value]
        if not steps(cells - 1):
            return reach
        result, latest = dict(reach), reach
        while latest and (enough := at_least(value, taken := taken + 1)):
            lifted: _Reach = defaultdict(int)
            for done, (key, mask) in enumerate(latest.items(), 1):
                for step in steps(key % cells):
                    lifted[key + step] |= mask
                if done % stride == 0:
                    yield progress
            latest = {key: both for key, mask in lifted.items() if (both := mask & enough)}
            for key, mask in latest.items():
                result[key] = result.get(key, 0) | mask
        return result

    # Placements that take the same dice leave the same ones for the reply.
    lowerings = yield from hindrances(pool, values)
    stride = max(1, 100 * ROWS_A_STEP // (rows + ROWS_A_STEP))
    rows_by_change: dict[int, int] = defaultdict(int)
    path: list[_Reach] = [{cells - 1: every}]
    previous, since_pause = b"", 0
    for done, taken in enumerate(sorted(lowerings)):
        progress = done / len(lowerings)
        shared = next((at for at, was in enumerate(previous) if was != taken[at]), 0)
        del path[shared + 1 :]
        for at in range(shared, len(values)):
            path.append(path[-1] and (yield from extended(path[-1], values[at], taken[at])))
        previous, reach = taken, path[-1]
        before = ZERO + sum(map(mul, map(worth, values), taken))
        for table in _harshest(reply, lowerings[taken]) if reach else ():
            _note_best_replies(reach, reply.read(table), before, rows_by_change)
            since_pause += len(reach)
            if since_pause >= stride:
                since_pause = 0
                yield progress

    least, lanes, settled = min(rows_by_change), 0, 0
    for change in range(least, max(rows_by_change)):
        settled |= rows_by_change[change]
        bits = f"{every ^ settled:0{rows}b}".encode()
        lanes += int.from_bytes(bits.translate(bytes.maketrans(b"01", b"\0\1")))
        yield 1
    return least, lanes.to_bytes(rows)


def _note_best_replies(
    reach: _Reach, lowered: Sequence[int], before: int, into: dict[int, int]
) -> None:
    """For one hindering placement, file each row under the change that its best reply leaves."""
    possible: dict[int, int] = defaultdict(int)
    cells = len(lowered)
    for key, mask in reach.items():
        possible[key // cells + lowered[key % cells] - before] |= mask
    better = 0
    for change in sorted(possible, reverse=True):
        so_far = better | possible[change]
        into[change] |= so_far ^ better
        better = so_far
