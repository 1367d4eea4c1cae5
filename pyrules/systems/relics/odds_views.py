"""The jobs that draw an Event's forecast, its what-ifs, and a Test's odds."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil, sqrt
from typing import TypedDict

from pyrules.core.jobs import Job
from pyrules.core.views import Bar, Chance, Chart, Figure, Marker, Tone, chance, figure
from pyrules.core.wording import listed, percent
from pyrules.systems.relics import reference
from pyrules.systems.relics.challenges import Event
from pyrules.systems.relics.event_odds import Forecast, Spread, chances_of_test, duels_for, scaled
from pyrules.systems.relics.members import STRESS, Cohort, able, capacity
from pyrules.systems.relics.modifiers import Pool
from pyrules.systems.relics.play import RelicsPlay
from pyrules.systems.relics.pools import USUAL, Approach, Matchup, cohort_muster, matchup
from pyrules.systems.relics.roll_odds import TooHeavyError
from pyrules.systems.relics.tests import Test
from pyrules.systems.relics.what_ifs import cheapest_order_job, variations

_MOST_ROUNDS, _COLUMNS = 30, 6
_WIDEST_CHART = 400
_LONGEST_FRACTION = 4000  # bits
_TINY = 1e-12


class ForecastView(TypedDict):
    """An Event's odds. When it can never end, `endless` says why and there is nothing to draw."""

    endless: str
    gist: str
    rounds: list[Chance]
    chart: Chart | None
    figures: list[Figure]
    exact: list[Chance]


class WhatIfRow(TypedDict):
    """One change and its effect. With a `field`, it can be made by setting that to `value`."""

    subject: str
    label: str
    detail: str
    change: str
    tone: Tone
    challenge: str
    field: str
    value: str | int


class OrderView(TypedDict):
    """The order that costs least. `order` is empty when that is the listed one."""

    text: str
    order: list[str]


class RollOdds(TypedDict):
    """The chance of each number of successes, and of each reading."""

    successes: list[Chance]
    odds: list[Chance]
    readings: list[Chance]
    means: list[str]


def _tenths(value: Fraction | float) -> str:
    return "<0.1" if 0 < value < 0.05 else f"{float(value):,.1f}"


def _round_columns(chances: Sequence[Fraction]) -> list[Chance]:
    """A few rounds, from the first with a fair chance to the first with a near certainty."""
    first = next((at for at, each in enumerate(chances) if each >= 0.005), len(chances) - 1)
    last = next((at for at, each in enumerate(chances) if each >= 0.99), len(chances) - 1)
    first = max(0, min(first, last - _COLUMNS + 1))
    step = max(1, ceil((last - first) / (_COLUMNS - 1)))
    shown = range(first, max(last + step, 4), step)
    return [chance(str(at + 1), "good", chances[at]) for at in shown if at < len(chances)]


def _stress_chart(spread: Spread, limit: int) -> Chart:
    chances = spread.chances
    last = max(at for at, each in enumerate(chances) if each * 200 >= max(chances))
    last = min(len(chances) - 1, max(last + 2, 8))
    bars: list[Bar] = [
        {"total": at, "share": chances[at], "tone": "bad" if at > limit else "mixed"}
        for at in range(last + 1)
    ]
    markers: list[Marker] = [{"at": limit + 1, "label": f"Can take {limit}"}]
    return {"bars": bars, "markers": markers * (limit < last)}


def _stress_figures(odds: Forecast, spread: Spread, group: Cohort, variance: float) -> list[Figure]:
    mean, rounds, limit = odds.mean_stress or 0, odds.mean_rounds or 0, capacity(group)
    top, below = len(spread.chances) - 1, list(accumulate(spread.chances))
    low, high = (next((at for at, p in enumerate(below) if p >= q), top) for q in (0.1, 0.9))
    usual = f"{low}+" if high == top else "–".join(map(str, sorted({low, high})))
    over = sum(spread.chances[limit + 1 :])
    # Rounding must not turn what is merely unlikely into a certainty.
    over = (
        0
        if spread.most <= limit
        else 1
        if spread.least > limit
        else min(max(over, _TINY), 1 - _TINY)
    )
    most = group.rules.stress_maximum - 1
    room = " + ".join(str(most - group.total(STRESS.key, pc.id)) for pc in able(group))
    return [
        figure(
            "Mean rounds",
            _tenths(rounds),
            [f"{s.faced.challenge.label}: {_tenths(s.faced.mean_rounds)}" for s in odds.stages],
            [*reference.FORECAST, *reference.ROUNDS[:2]],
        ),
        figure(
            "Mean Stress",
            _tenths(mean),
            [
                f"While facing {s.faced.challenge.label}: {_tenths(s.mean_stress)}"
                for s in odds.stages
            ],
            [*reference.THREAT[1:], reference.ROUNDS[2], *reference.FORECAST],
        ),
        figure(
            "Likely Stress",
            usual,
            [
                "At most 1 time in 10 is it less than this, and at most 1 in 10 more.",
                f"Standard deviation: {_tenths(sqrt(variance))}",
                f"No Stress at all: {percent(max(spread.chances[0], _TINY * (not spread.least)))}",
            ],
            reference.FORECAST,
        ),
        figure(
            f"Over {limit} Stress",
            percent(over),
            [f"With nobody Stressed Out, the PCs can take {room or 0} = {limit}."],
            reference.STRESS,
        ),
    ]


def _forecast_view(matchups: Sequence[Matchup], group: Cohort) -> Job[ForecastView]:
    odds = Forecast((yield from scaled(duels_for(matchups, group.rules), 0, 0.8)))
    if odds.endless:
        names = listed([each.label for each in odds.endless])
        text = f"{names} can never be resolved: no roll of this Cohort's pool scores a success."
        gist = "Can never be resolved"
        return {
            "endless": text,
            "gist": gist,
            "rounds": [],
            "chart": None,
            "figures": [],
            "exact": [],
        }
    variance = float((yield from scaled(odds.variance_job(), 0.8, 0.05)))
    limit, mean = capacity(group), odds.mean_stress or Fraction()
    top = max(limit + 1, ceil(min(mean + 4 * sqrt(variance), _WIDEST_CHART)), 8)
    spread = yield from scaled(odds.spread_job(top), 0.85, 0.1)
    count = min(_MOST_ROUNDS, ceil(3 * (odds.mean_rounds or 0)) + 3)
    rounds = _round_columns((yield from scaled(odds.rounds_job(count), 0.95, 0.05)))
    exact: list[Chance] = [{**each, "label": f"By round {each['label']}"} for each in rounds]
    if mean.denominator.bit_length() <= _LONGEST_FRACTION:
        exact.append(chance("Mean Stress", "plain", mean))
    return {
        "endless": "",
        "gist": f"On average {_tenths(mean)} Stress in {_tenths(odds.mean_rounds or 0)} rounds",
        "rounds": rounds,
        "chart": _stress_chart(spread, limit),
        "figures": _stress_figures(odds, spread, group, variance),
        "exact": exact,
    }


def event_forecast(event: Event, group: Cohort) -> Job[ForecastView]:
    """The forecast before anyone rolls."""
    return _forecast_view([matchup(each, group) for each in event.challenges], group)


def run_forecast(play: RelicsPlay) -> Job[ForecastView]:
    """The forecast of what is left, from the start of a round."""
    matchups = [
        matchup(each, play.group)._replace(left=play.left(each))
        for each in play.challenges
        if play.left(each)
    ]
    return _forecast_view(matchups, play.group)


def _effect(usual: Forecast, other: Forecast) -> tuple[str, str, Tone]:
    if other.mean_stress is None or other.mean_rounds is None:
        return "Can never be resolved", "", "bad"
    detail = f"{_tenths(other.mean_stress)} Stress in {_tenths(other.mean_rounds)} rounds"
    if usual.mean_stress is None:
        return detail, "Can end", "good"
    change = other.mean_stress - usual.mean_stress
    if not change:
        return "Changes nothing" if other.mean_rounds == usual.mean_rounds else detail, "", "plain"
    amount = _tenths(abs(change))
    return (detail, f"{amount} more", "bad") if change > 0 else (detail, f"{amount} less", "good")


def what_ifs(event: Event, group: Cohort) -> Job[list[WhatIfRow]]:
    """What a step of Threat or Rating, or each trait, does to the mean Stress and rounds."""
    usual = Forecast(
        (yield from duels_for([matchup(c, group) for c in event.challenges], group.rules))
    )
    changes, rows = [], list[WhatIfRow]()
    for each in variations(event, group):
        changes.append(each)
        yield 0
    for at, each in enumerate(changes):
        try:
            job = duels_for(each.matchups, group.rules)
            other = Forecast((yield from scaled(job, at / len(changes), 1 / len(changes))))
            detail, change, tone = _effect(usual, other)
        except TooHeavyError:
            detail, change, tone = "Too heavy to work out", "", "plain"
        field, value = each.edit or ("", "")
        rows.append(
            {
                "subject": each.subject,
                "label": each.label,
                "detail": detail,
                "change": change,
                "tone": tone,
                "challenge": each.challenge,
                "field": field,
                "value": value,
            }
        )
    return rows


def best_order(event: Event, group: Cohort) -> Job[OrderView]:
    """Which order of facing the Challenges costs least."""
    duels = yield from duels_for([matchup(each, group) for each in event.challenges], group.rules)
    now, best = Forecast(duels).mean_stress, (yield from cheapest_order_job(duels))
    if now is None or best.mean_stress is None:
        return {"text": "No order ever ends.", "order": []}
    if best.mean_stress == now:
        return {"text": "No other order costs less than this one.", "order": []}
    names = ", then ".join(each.challenge.label for each in best.duels)
    saving = f"{_tenths(best.mean_stress)} Stress, which is {_tenths(now - best.mean_stress)} less"
    return {
        "text": f"Facing {names} costs least: {saving}.",
        "order": [each.challenge.id for each in best.duels],
    }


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
    means = [f"{_tenths(mean)} × {test.each}" if test.each else f"{_tenths(mean)} successes"]
    means += [f"{_tenths(test.rating - mean)} Stress"] * test.causes_stress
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


def escalation_forecast(test: Test, group: Cohort) -> Job[ForecastView]:
    """The forecast of the Challenge that a Test may start."""
    return event_forecast(Event((test.escalation,) if test.escalation else ()), group)


def next_roll_odds(play: RelicsPlay, approach: Approach = USUAL) -> Job[RollOdds | None]:
    """The odds of the Test about to be made, or of the dice that the Cohort's roll resolves."""
    due = play.next_roll(approach)
    if due is None or due.purpose not in ("face", "test", "trait"):
        return None
    test = due.task if isinstance(due.task, Test) else Test(rating=play.left(due.task))
    return (yield from _roll_odds(test, due.muster.pool, play.group))
