"""The dice rules by plain enumeration, to check the fast code against."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

SCORES = {0: -1, 1: -1, 2: 0, 3: 0, 4: 0, 5: 1, 6: 1, 7: 2, 8: 2}


def outcome(values):
    """Successes, Doom and Destiny, ordered as the Cohort likes them."""
    successes = sum(SCORES.get(value, 3 if value > 0 else -2) for value in values)
    doom = sum(value <= 1 or value >= 9 for value in values)
    return successes, -doom, sum((value >= 7) + 2 * (value >= 9) for value in values)


@cache
def minimax(values, modifiers):
    if not modifiers:
        return outcome(values)
    first = modifiers[0]
    after = set()
    for chosen in set(combinations(values, min(first.dice, len(values)))):
        rest = list(values)
        for value in chosen:
            rest.remove(value)
        after.add(tuple(sorted(rest + [value + first.by for value in chosen])))
    results = [minimax(each, modifiers[1:]) for each in after]
    return max(results) if first.by > 0 else min(results)


def success_odds(pool):
    throws = product(range(1, 7), repeat=pool.rolled)
    totals = Counter(minimax(tuple(sorted(pool.auto + t)), pool.modifiers)[0] for t in throws)
    return {total: Fraction(count, 6**pool.rolled) for total, count in totals.items()}
