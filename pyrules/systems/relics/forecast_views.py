"""The jobs that draw an Event's forecast."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, inf, sqrt
from typing import NamedTuple, TypedDict

from pyrules.core.jobs import Job, scaled
from pyrules.core.views import Bar, Chance, Chart, Figure, Marker, chance, figure
from pyrules.core.wording import listed, percent
from pyrules.systems.relics import reference
from pyrules.systems.relics.challenges import Event
from pyrules.systems.relics.duels import duels_for
from pyrules.systems.relics.event_odds import Forecast
from pyrules.systems.relics.members import Cohort, able, capacity, room
from pyrules.systems.relics.play import RelicsPlay
from pyrules.systems.relics.pools import Matchup, matchup
from pyrules.systems.relics.readings import Test
from pyrules.systems.relics.stress_odds import Spread, spread_job

_MOST_ROUNDS, _COLUMNS = 30, 6
_WIDEST_CHART = 400
_LONGEST_FRACTION = 4000  # bits


class ForecastView(TypedDict):
    """An Event's odds. When it can never end, `endless` says why and there is nothing to draw."""

    endless: str
    gist: str
    rounds: list[Chance]
    chart: Chart | None
    figures: list[Figure]
    exact: list[Chance]


class _StressLines(NamedTuple):
    """What is said of the total Stress."""

    low: int
    high: int
    none: str
    over: str


def tenths(value: Fraction | float) -> str:
    """A mean to one decimal place. Only nothing reads as 0."""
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
    chances = [count / spread.whole for count in spread.counts]
    last = max(at for at, each in enumerate(chances) if each * 200 >= max(chances))
    last = min(len(chances) - 1, max(last + 2, 8))
    bars: list[Bar] = [
        {"total": at, "share": chances[at], "tone": "bad" if at > limit else "mixed"}
        for at in range(last + 1)
    ]
    markers: list[Marker] = [{"at": limit + 1, "label": f"Can take {limit}"}]
    return {"bars": bars, "markers": markers * (limit < last)}


def _stress_lines(spread: Spread, limit: int) -> _StressLines | None:
    """`None` unless the floors and the ceilings read the same, as the exact chances then must."""
    low, high = (spread.quantile(Fraction(n, 10)) for n in (1, 9))
    none, over = (map(percent, spread.between(*span)) for span in ((0, 0), (limit + 1, inf)))
    floors, ceilings = map(_StressLines, low, high, none, over)
    return floors if floors == ceilings else None


def _stress_figures(
    odds: Forecast, lines: _StressLines, top: int, group: Cohort, variance: float
) -> list[Figure]:
    mean, rounds, limit = odds.mean_stress or 0, odds.mean_rounds or 0, capacity(group)
    low, high, none, over = lines
    usual = f"{low}+" if high == top else "–".join(map(str, sorted({low, high})))
    rooms = " + ".join(str(room(group, pc)) for pc in able(group))
    return [
        figure(
            "Mean rounds",
            tenths(rounds),
            [f"{s.faced.challenge.label}: {tenths(s.faced.mean_rounds)}" for s in odds.stages],
            [*reference.FORECAST, *reference.ROUNDS[:2]],
        ),
        figure(
            "Mean Stress",
            tenths(mean),
            [
                f"While facing {s.faced.challenge.label}: {tenths(s.mean_stress)}"
                for s in odds.stages
            ],
            [*reference.THREAT[1:], reference.ROUNDS[2], *reference.FORECAST],
        ),
        figure(
            "Likely Stress",
            usual,
            [
                "At most 1 time in 10 is it less than this, and at most 1 in 10 more.",
                f"Standard deviation: {tenths(sqrt(variance))}",
                f"No Stress at all: {none}",
            ],
            reference.FORECAST,
        ),
        figure(
            f"Over {limit} Stress",
            over,
            [f"With nobody Stressed Out, the PCs can take {rooms or 0} = {limit}."],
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
    spread = yield from scaled(spread_job(odds.stages, top), 0.85, 0.1)
    if not (lines := _stress_lines(spread, limit)):
        spread = yield from scaled(spread_job(odds.stages, top, is_exact=True), 0.95, 0)
        lines = _stress_lines(spread, limit)
        assert lines
    count = min(_MOST_ROUNDS, ceil(3 * (odds.mean_rounds or 0)) + 3)
    rounds = _round_columns((yield from scaled(odds.rounds_job(count), 0.95, 0.05)))
    exact: list[Chance] = [{**each, "label": f"By round {each['label']}"} for each in rounds]
    if mean.denominator.bit_length() <= _LONGEST_FRACTION:
        exact.append(chance("Mean Stress", "plain", mean))
    return {
        "endless": "",
        "gist": f"On average {tenths(mean)} Stress in {tenths(odds.mean_rounds or 0)} rounds",
        "rounds": rounds,
        "chart": _stress_chart(spread, limit),
        "figures": _stress_figures(odds, lines, top, group, variance),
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


def escalation_forecast(test: Test, group: Cohort) -> Job[ForecastView]:
    """The forecast of the Challenge that a Test may start."""
    return event_forecast(Event((test.escalation,) if test.escalation else ()), group)
