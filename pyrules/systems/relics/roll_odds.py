"""The exact odds of a pool's total, with both sides placing their modifiers as well as they can.

Each multiset of rolled faces is a *row*, and a set of rows is one big integer with a bit for each.
The minimax is then done for all rows at once, with AND and OR.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from math import comb

from pyrules.core.errors import RulesError
from pyrules.core.jobs import Job, finish
from pyrules.systems.relics.modifiers import Pool
from pyrules.systems.relics.placement import Replies, Uses, hindrances, search_size, sides
from pyrules.systems.relics.scoring import score

MOST_ROLLED = 36
MOST_WORK = 4_000_000
_FACES = (1, 5, 6, 2, 3, 4)  # The three that score nothing come last, to be counted together.
_REMEMBERED = 600
_FEW_DICE = 8  # So few take less time to count than a pause would.
_ROWS_A_STEP = 5000  # A step on so many rows takes twice as long as a step on one.

Ways = dict[int, int]
"""How many of the equally likely throws give each total."""

_Reach = dict[tuple[Uses, int], int]
"""The rows in which a reply can make a gain and have these modifiers left."""

_known: dict[object, Ways] = {}


class TooHeavyError(RulesError):
    """The odds are past the stated limits. The roll can still be played."""

    code = "too_heavy"


def forget_odds() -> None:
    """Drop the remembered odds, so that the next are worked out afresh."""
    _known.clear()
    _replies.cache_clear()


@cache
def _replies(is_plain: bool) -> Replies:
    """Shared, because the rolls of one Challenge differ only in how many dice are resolved."""
    return Replies(partial(score, is_plain=is_plain))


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
    replies = _replies(is_plain)
    worth = replies.worth
    ways = yield from (_modified(pool, replies) if any(sides(pool)) else _bare(pool.rolled, worth))
    if len(_known) >= _REMEMBERED:
        forget_odds()
    fixed = sum(map(worth, pool.auto))
    _known[key] = {total + fixed: ways[total] for total in sorted(ways)}
    return _known[key]


def _values(pool: Pool) -> list[int]:
    return sorted({*pool.auto, *(_FACES if pool.rolled else ())})


def _bare(rolled: int, worth: Callable[[int], int]) -> Job[Ways]:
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


def _modified(pool: Pool, replies: Replies) -> Job[Ways]:
    columns = yield from _columns(pool.rolled)
    rows = len(columns[1])
    every, (hinder, boost), worth = (1 << rows) - 1, sides(pool), replies.worth
    values = sorted(_values(pool), key=lambda value: -len(replies.lifts(value, boost)))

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
        if not replies.lifts(value, boost):
            return reach
        result, latest = dict(reach), reach
        while latest:
            taken += 1
            lifted: _Reach = defaultdict(int)
            for step, ((uses, gain), mask) in enumerate(latest.items(), 1):
                lifts = replies.lifts(value, uses)
                if lifts and (both := mask & at_least(value, taken)):
                    for more, _, left in lifts:
                        lifted[left, gain + more] |= both
                if step % stride == 0:
                    yield progress
            for key, mask in lifted.items():
                result[key] = result.get(key, 0) | mask
            latest = lifted
        return result

    # Placements that take the same dice leave the same ones for the reply.
    lowered_by_taken: dict[tuple[int, ...], set[tuple[int, ...]]] = defaultdict(set)
    for step, hits in enumerate(hindrances(hinder, pool.dice, values), 1):
        hit = [value for value, _ in hits]
        lowered = sorted(value + sum(stack) for value, stack in hits)
        lowered_by_taken[tuple(map(hit.count, values))].add(tuple(lowered))
        if step % 100 == 0:
            yield 0

    stride = max(1, 40 * _ROWS_A_STEP // (rows + _ROWS_A_STEP))
    rows_by_change: dict[int, int] = defaultdict(int)
    path: list[_Reach] = [{(boost, 0): every}]
    previous: tuple[int, ...] = ()
    steps = 0
    for done, taken in enumerate(sorted(lowered_by_taken)):
        progress = 0.9 * done / len(lowered_by_taken)
        shared = next((at for at, was in enumerate(previous) if was != taken[at]), 0)
        del path[shared + 1 :]
        for at in range(shared, len(values)):
            path.append(path[-1] and (yield from extended(path[-1], values[at], taken[at])))
        previous, reach = taken, path[-1]
        lost = sum(worth(value) * count for value, count in zip(values, taken, strict=True))
        lefts, tried = list({uses for uses, _ in reach}), set()
        for dice in lowered_by_taken[taken] if reach else ():
            change = sum(map(worth, dice)) - lost
            changes = tuple([change + replies.best(dice, uses)[0] for uses in lefts])
            if changes not in tried:
                tried.add(changes)
                _note_best_replies(reach, dict(zip(lefts, changes, strict=True)), rows_by_change)
            steps += len(reach)
            if steps >= stride:
                steps = 0
                yield progress

    least, lanes, settled = min(rows_by_change), 0, 0
    for change in range(least, max(rows_by_change)):
        settled |= rows_by_change[change]
        bits = f"{every ^ settled:0{rows}b}".encode()
        lanes += int.from_bytes(bits.translate(bytes.maketrans(b"01", b"\0\1")))
        yield 0.9
    return (yield from _weighed(pool.rolled, lanes.to_bytes(rows), least, worth))


def _note_best_replies(reach: _Reach, changes: dict[Uses, int], into: dict[int, int]) -> None:
    """For one hindering placement, file each row under the change that its best reply leaves."""
    possible: dict[int, int] = defaultdict(int)
    for (uses, gain), mask in reach.items():
        possible[gain + changes[uses]] |= mask
    better = 0
    for change in sorted(possible, reverse=True):
        so_far = better | possible[change]
        into[change] |= so_far ^ better
        better = so_far


def _weighed(rolled: int, changes: bytes, least: int, worth: Callable[[int], int]) -> Job[Ways]:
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
