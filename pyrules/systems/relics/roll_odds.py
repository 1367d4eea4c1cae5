"""The exact odds of a pool's total, with both sides placing their modifiers as well as they can.

Each multiset of rolled faces is a *row*, and a set of rows is one big integer with a bit for each.
The minimax is then done for all rows at once, with AND and OR.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, partial, reduce
from math import comb
from operator import mul

from pyrules.core.errors import RulesError
from pyrules.core.jobs import Job, finish
from pyrules.systems.relics.hindrances import hindrances, search_size, sides
from pyrules.systems.relics.modifiers import Pool
from pyrules.systems.relics.scoring import score
from pyrules.systems.relics.use_tables import ZERO, UseTables, Worth

MOST_ROLLED = 36
MOST_WORK = 4_000_000
_FACES = (1, 5, 6, 2, 3, 4)  # The three that score nothing come last, to be counted together.
_REMEMBERED = 600
_FEW_DICE = 8  # So few take less time to count than a pause would.
_ROWS_A_STEP = 5000  # A step on so many rows takes twice as long as a step on one.

Ways = dict[int, int]
"""How many of the equally likely throws give each total."""

_Reach = dict[int, int]
"""The rows in which a reply can make a gain and have some uses left, by `gain * cells + cell`."""

_known: dict[object, Ways] = {}


class TooHeavyError(RulesError):
    """The odds are past the stated limits. The roll can still be played."""

    code = "too_heavy"


def forget_odds() -> None:
    """Drop the remembered odds, so that the next are worked out afresh."""
    _known.clear()


def work(pool: Pool) -> float:
    """How long the odds take, in steps; infinite when the pool is past a limit."""
    if not pool.modifiers:
        return pool.rolled**2 / 10
    if pool.rolled > MOST_ROLLED:
        return float("inf")
    rows = comb(pool.rolled + 5, 5)
    return (search_size(pool, len(_values(pool))) + 100) * (1 + rows / _ROWS_A_STEP)


def require_light(pool: Pool) -> None:
    """Raise `TooHeavyError` if the odds of this pool would be refused."""
    if work(pool) > MOST_WORK:
        cause = (
            f"with Simple modifiers, odds stop at {MOST_ROLLED} rolled dice"
            if pool.rolled > MOST_ROLLED
            else "its modifiers can be placed in too many ways"
        )
        raise TooHeavyError(f"No odds for {pool}: {cause}. The roll can still be played.")


def success_odds(pool: Pool, is_plain: bool = False) -> dict[int, Fraction]:
    """The chance of each total of successes, which may be negative."""
    ways = finish(success_ways(pool, is_plain))
    return {total: Fraction(count, 6**pool.rolled) for total, count in ways.items()}


def success_ways(pool: Pool, is_plain: bool) -> Job[Ways]:
    """The same as a job, in throws out of `6 ** pool.rolled`."""
    key = pool.rolled, tuple(sorted(pool.auto)), sides(pool), is_plain
    if key in _known:
        return _known[key]
    require_light(pool)
    worth = cache(partial(score, is_plain=is_plain))
    ways = yield from (_modified(pool, worth) if any(sides(pool)) else _bare(pool.rolled, worth))
    if len(_known) >= _REMEMBERED:
        forget_odds()
    fixed = sum(map(worth, pool.auto))
    _known[key] = {total + fixed: ways[total] for total in sorted(ways)}
    return _known[key]


def _values(pool: Pool) -> list[int]:
    return sorted({*pool.auto, *(_FACES if pool.rolled else ())})


def _bare(rolled: int, worth: Worth) -> Job[Ways]:
    die, ways = Counter(map(worth, _FACES)), {0: 1}
    for done in range(rolled):
        before, ways = ways, defaultdict(int)
        for total, count in before.items():
            for successes, faces in die.items():
                ways[total + successes] += count * faces
        yield done / rolled
    return ways


def _columns(rolled: int) -> Job[dict[int, bytes]]:
    """For each face, how many dice show it in each row."""
    tables = [[bytes([dice])] for dice in range(rolled + 1)]
    for faces in range(2, 7):
        wider = []
        for dice in range(rolled + 1) if faces < 6 else [rolled]:
            rests = tables[dice::-1]
            first = b"".join(bytes([count]) * len(rest[0]) for count, rest in enumerate(rests))
            wider.append([first, *map(b"".join, zip(*rests, strict=True))])
        tables = wider
        if rolled > _FEW_DICE:
            yield 0
    return dict(zip(_FACES, tables[0], strict=True))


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


def _modified(pool: Pool, worth: Worth) -> Job[Ways]:
    columns = yield from _columns(pool.rolled)
    rows = len(columns[1])
    reply = UseTables([each for each in pool.modifiers if each.by > 0], worth, pool.dice)
    every, cells = (1 << rows) - 1, reply.cells
    lifts = {value: cache(partial(_lifts, reply, value)) for value in _values(pool)}
    values = sorted(lifts, key=lambda value: -len(lifts[value](cells - 1)))

    @cache
    def at_least(value: int, count: int) -> int:
        needed = count - pool.auto.count(value)
        if needed <= 0:
            return every
        if value not in columns or needed > pool.rolled:
            return 0
        return int(columns[value].translate(b"0" * needed + b"1" * (256 - needed)), 2)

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
    stride = max(1, 100 * _ROWS_A_STEP // (rows + _ROWS_A_STEP))
    rows_by_change: dict[int, int] = defaultdict(int)
    path: list[_Reach] = [{cells - 1: every}]
    previous, since_pause = b"", 0
    for done, taken in enumerate(sorted(lowerings)):
        progress = 0.9 * done / len(lowerings)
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
        yield 0.9
    return (yield from _weighed(pool.rolled, lanes.to_bytes(rows), least, worth))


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


def _weighed(rolled: int, changes: bytes, least: int, worth: Worth) -> Job[Ways]:
    """Count the throws behind each row, whose total the modifiers move by `least` + its byte."""

    @cache
    def throws(dice: int) -> list[int]:
        twos = range(dice + 1)
        return [comb(dice, a) * comb(dice - a, b) for a in twos for b in range(dice - a + 1)]

    @cache
    def tally(dice: int, block: bytes) -> Ways:
        counts: Ways = defaultdict(int)
        for change, count in zip(block, throws(dice), strict=True):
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
                start, at = at, at + len(throws(rest - sixes))
                for change, count in tally(rest - sixes, changes[start:at]).items():
                    ways[base + change] += orders * count
            if rest > _FEW_DICE:
                yield 0.9 + 0.1 * at / len(changes)
    return ways
