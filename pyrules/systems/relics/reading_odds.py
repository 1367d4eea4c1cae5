"""The odds of a Test and of each way to read it, which also serve for one roll at a Challenge."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypedDict

from pyrules.core.jobs import Job, finish
from pyrules.core.views import Chance, chance
from pyrules.systems.relics.forecast_views import tenths
from pyrules.systems.relics.members import Cohort, HouseRules, capacity
from pyrules.systems.relics.modifiers import Pool
from pyrules.systems.relics.next_rolls import next_roll
from pyrules.systems.relics.play import RelicsPlay
from pyrules.systems.relics.pools import USUAL, Approach, cohort_muster
from pyrules.systems.relics.readings import Test
from pyrules.systems.relics.roll_odds import success_ways


class RollOdds(TypedDict):
    """The chance of each number of successes, and of each reading."""

    successes: list[Chance]
    odds: list[Chance]
    readings: list[Chance]
    means: list[str]


def chances_of_test(test: Test, pool: Pool, rules: HouseRules) -> Job[list[Fraction]]:
    """The chance of each number of successes, from 0 to the Rating."""
    ways, counts = (yield from success_ways(pool, rules.is_plain)), [0] * (test.rating + 1)
    for total, count in ways.items():
        counts[test.counted(total)] += count
    return [Fraction(count, 6**pool.rolled) for count in counts]


def odds_of_test(test: Test, group: Cohort) -> list[Fraction]:
    """`chances_of_test` for this Cohort's usual pool."""
    return finish(chances_of_test(test, cohort_muster(group, test).pool, group.rules))


def _roll_odds(test: Test, pool: Pool, group: Cohort) -> Job[RollOdds]:
    chances = yield from chances_of_test(test, pool, group.rules)

    def total(counts: Sequence[int]) -> Fraction:
        return sum((chances[each] for each in counts), Fraction())

    counts, target = range(test.rating + 1), test.target
    mean = sum(count * each for count, each in enumerate(chances))
    odds, readings = [], []
    if target is not None:
        odds = [
            chance("Success", "good", total(counts[target:])),
            chance("Failure", "bad", total(counts[:target])),
        ]
    for degree in [None, *sorted(test.degrees, key=lambda each: each.least)] * bool(test.degrees):
        reached = [count for count in counts if test.degree_at(count) == degree]
        if degree or reached:
            label = f"{test.span(degree)}: {degree.text}" if degree else "No degree reached"
            readings.append(chance(label, "plain", total(reached)))
    if test.causes_stress:
        over = [count for count in counts if test.stress_at(count) > capacity(group)]
        readings.append(chance("Causes Stress", "bad", total(counts[:-1])))
        readings += [chance("More than the Cohort can take", "bad", total(over))] * bool(over)
    if test.escalation:
        readings.append(chance(f"Escalates: {test.escalation.label}", "bad", total(counts[:-1])))
    means = [f"{tenths(mean)} × {test.each}" if test.each else f"{tenths(mean)} successes"]
    means += [f"{tenths(test.rating - mean)} Stress"] * test.causes_stress
    return {
        "successes": [
            chance(str(count), "bad" if count < (target or 0) else "good", each)
            for count, each in enumerate(chances)
        ],
        "odds": odds,
        "readings": readings,
        "means": means,
    }


def reading_odds(test: Test, group: Cohort, approach: Approach = USUAL) -> Job[RollOdds]:
    """The odds of each way to read a Test."""
    return _roll_odds(test, cohort_muster(group, test, approach).pool, group)


def next_roll_odds(play: RelicsPlay, approach: Approach = USUAL) -> Job[RollOdds | None]:
    """The odds of the Test about to be made, or of the dice that the Cohort's roll resolves."""
    due = next_roll(play, approach)
    if due is None or due.purpose not in ("face", "test", "trait"):
        return None
    test = due.task if isinstance(due.task, Test) else Test(rating=play.left(due.task))
    return (yield from _roll_odds(test, due.muster.pool, play.group))
