"""The jobs that show what would change an Event's forecast."""

from typing import TypedDict

from pyrules.core.jobs import Job, scaled
from pyrules.core.views import Tone
from pyrules.systems.relics.challenges import Event
from pyrules.systems.relics.duels import duels_for
from pyrules.systems.relics.event_odds import Forecast
from pyrules.systems.relics.forecast_views import tenths
from pyrules.systems.relics.members import Cohort
from pyrules.systems.relics.pools import matchup
from pyrules.systems.relics.roll_odds import TooHeavyError
from pyrules.systems.relics.what_ifs import cheapest_order_job, variations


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


def _effect(usual: Forecast, other: Forecast) -> tuple[str, str, Tone]:
    if other.mean_stress is None or other.mean_rounds is None:
        return "Can never be resolved", "", "bad"
    detail = f"{tenths(other.mean_stress)} Stress in {tenths(other.mean_rounds)} rounds"
    if usual.mean_stress is None:
        return detail, "Can end", "good"
    change = other.mean_stress - usual.mean_stress
    if not change:
        return "Changes nothing" if other.mean_rounds == usual.mean_rounds else detail, "", "plain"
    amount = tenths(abs(change))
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
    saving = f"{tenths(best.mean_stress)} Stress, which is {tenths(now - best.mean_stress)} less"
    return {
        "text": f"Facing {names} costs least: {saving}.",
        "order": [each.challenge.id for each in best.duels],
    }
