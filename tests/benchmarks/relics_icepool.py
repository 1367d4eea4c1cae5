"""An Event's odds as a careful icepool user would write them: the yardstick for ours."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement

import icepool

from pyrules.systems import relics
from pyrules.systems.relics.scoring import score


def event_odds(challenge, pool):
    """The chance of being done by each of four rounds, and the mean Stress."""

    @cache
    def placed(values, modifiers):
        """Dice of one value are alike, and positions that come up twice are worked out once."""
        if not modifiers:
            return sum(map(score, values))
        (by, dice), rest, counts = modifiers[0], modifiers[1:], Counter(values)
        totals = []
        for chosen in combinations_with_replacement(counts, min(dice, len(values))):
            if all(chosen.count(value) <= counts[value] for value in chosen):
                after = list(values)
                for value in chosen:
                    after.remove(value)
                totals.append(placed(tuple(sorted(after + [v + by for v in chosen])), rest))
        return max(totals) if by > 0 else min(totals)

    def roll(pool):
        modifiers = tuple((each.by, each.dice) for each in pool.modifiers)
        if not modifiers:
            return (pool.rolled @ icepool.d6.map(score) + sum(map(score, pool.auto))).clip(0)
        throws = icepool.d6.pool(pool.rolled).expand()
        return throws.map(
            lambda t: placed(tuple(sorted(t + pool.auto)), modifiers), star=False
        ).clip(0)

    against = [m for trait in challenge.traits if trait.turn == "cohort" for m in trait.modifiers]
    successes = roll(relics.build_pool(pool.dice, pool.modifiers, against))
    by_round = [Fraction((n @ successes).probability(">=", challenge.rating)) for n in (1, 2, 3, 4)]
    ahead = {0: Fraction()}
    for left in range(1, challenge.rating + 1):
        stress = roll(relics.challenge_pool(challenge, left, relics.HouseRules())).mean()
        after = (left - successes).clip(0)
        onward = sum(after.probability(to) * ahead[to] for to in after if to < left)
        stay = after.probability(left)
        future = (onward + stay * stress) / (1 - stay)
        ahead[left] = stress + future
    return by_round, future
