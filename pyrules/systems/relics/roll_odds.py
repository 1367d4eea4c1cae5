"""The exact odds of a pool's total, with both sides placing their modifiers as well as they can."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import groupby
from math import inf

from pyrules.core.errors import RulesError
from pyrules.core.jobs import Job, finish, scaled
from pyrules.systems.relics.hindrances import search_size, sides
from pyrules.systems.relics.minimax import ROWS_A_STEP, best_changes
from pyrules.systems.relics.modifiers import Pool
from pyrules.systems.relics.rows import FACES, Ways, row_count, values_in, weighed
from pyrules.systems.relics.scoring import score
from pyrules.systems.relics.use_tables import Worth

MOST_ROLLED = 36
MOST_WORK = 4_000_000
_REMEMBERED = 600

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
        return inf
    return (search_size(pool, len(values_in([pool]))) + 100) * (1 + row_count(pool) / ROWS_A_STEP)


def _require_light(pool: Pool) -> None:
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
    return (yield from ways_of_each([pool], is_plain))[0]


def ways_of_each(pools: Sequence[Pool], is_plain: bool) -> Job[list[Ways]]:
    """`success_ways` for several pools. If one is too heavy, that is said before any work."""
    keys = {pool: (pool.rolled, tuple(sorted(pool.auto)), sides(pool), is_plain) for pool in pools}
    found = {key: _known[key] for key in keys.values() if key in _known}
    missing = {key: pool for pool, key in keys.items() if key not in found}
    for pool in missing.values():
        _require_light(pool)
        yield 0
    worth, batches = cache(partial(score, is_plain=is_plain)), list(_batches(missing.values()))
    sizes, done = [max(map(work, batch)) + 1 for batch in batches], 0.0
    for batch, size in zip(batches, sizes, strict=True):
        results = yield from scaled(_batch_ways(batch, worth), done, size / sum(sizes))
        done += size / sum(sizes)
        for pool, ways in zip(batch, results, strict=True):
            if len(_known) >= _REMEMBERED:
                forget_odds()
            key, fixed = keys[pool], sum(map(worth, pool.auto))
            found[key] = _known[key] = {total + fixed: ways[total] for total in sorted(ways)}
    return [found[keys[pool]] for pool in pools]


def _batches(pools: Iterable[Pool]) -> Iterator[list[Pool]]:
    """Small pools of one size with the same modifiers, as a Challenge's are, go in one search."""
    for _, alike in groupby(pools, lambda pool: (pool.dice, sides(pool))):
        batch: list[Pool] = []
        for pool in alike:
            if batch and sum(map(row_count, [*batch, pool])) > 2 * ROWS_A_STEP:
                yield batch
                batch = []
            batch.append(pool)
        yield batch


def _batch_ways(pools: Sequence[Pool], worth: Worth) -> Job[list[Ways]]:
    results = []
    if not any(sides(pools[0])):
        for pool in pools:
            results.append((yield from _bare(pool.rolled, worth)))
        return results
    least, changes = yield from scaled(best_changes(pools, worth), 0, 0.9)
    for pool in pools:
        own, changes = changes[: row_count(pool)], changes[row_count(pool) :]
        results.append((yield from scaled(weighed(pool.rolled, own, least, worth), 0.9, 0.1)))
    return results


def _bare(rolled: int, worth: Worth) -> Job[Ways]:
    die, ways = Counter(map(worth, FACES)), {0: 1}
    for done in range(rolled):
        before, ways = ways, defaultdict(int)
        for total, count in before.items():
            for successes, faces in die.items():
                ways[total + successes] += count * faces
        yield done / rolled
    return ways
