"""What one change to an Event would do, and the cheapest order in which to face it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from pyrules.core.jobs import Job, finish
from pyrules.systems.relics.challenges import RATING, THREATS, Challenge, Event
from pyrules.systems.relics.duels import Duel, Stage, open_among
from pyrules.systems.relics.event_odds import Forecast
from pyrules.systems.relics.members import Cohort
from pyrules.systems.relics.pools import Approach, Matchup, cohort_muster, defences, matchup


class Variation(NamedTuple):
    """One change to a Challenge or the Cohort. `edit` is the Challenge's field and new value."""

    subject: str
    label: str
    matchups: list[Matchup]
    challenge: str = ""
    edit: tuple[str, str | int] | None = None


def variations(event: Event, group: Cohort) -> Iterator[Variation]:
    """A step of Threat or Rating either way, and each trait switched off or on."""
    usual = [matchup(each, group) for each in event.challenges]

    def changed(old: Challenge, new: Challenge) -> list[Matchup]:
        return [matchup(new, group) if each.challenge is old else each for each in usual]

    for each in event.challenges:
        at = THREATS.index(each.threat)
        for threat in THREATS[max(0, at - 1) : at + 2]:
            if threat != each.threat:
                matchups = changed(each, replace(each, threat=threat))
                label = f"{threat.title()} Threat"
                yield Variation(each.label, label, matchups, each.id, ("threat", threat))
        for rating in (each.rating - 1, each.rating + 1):
            if RATING.low <= rating <= RATING.high:
                matchups = changed(each, replace(each, rating=rating))
                yield Variation(
                    each.label, f"Rating {rating}", matchups, each.id, ("rating", rating)
                )
        for at, trait in enumerate(each.traits):
            if trait.modifiers:
                without = replace(each, traits=each.traits[:at] + each.traits[at + 1 :])
                yield Variation(
                    each.label, f"Without {trait.label}", changed(each, without), each.id
                )

    offered = {
        offer.key: offer
        for each in event.challenges
        for offer in (*cohort_muster(group, each).traits, *defences(group, each))
    }
    for key, offer in offered.items():
        matchups = [matchup(each, group, Approach(flipped=(key,))) for each in event.challenges]
        name = offer.trait.label + ("" if key == "typical" else f" ({offer.owner.name})")
        label = f"Without {name}" if offer.is_on else f"With {name} every round"
        yield Variation("The Cohort", label, matchups)


def cheapest_order_job(duels: Sequence[Duel]) -> Job[Forecast]:
    """The forecast in the order with the least mean Stress; the given order wins a tie."""
    if not all(each.can_end for each in duels):
        return Forecast(duels)
    bits = {each.challenge.id: 1 << at for at, each in enumerate(duels)}
    best: list[tuple[Fraction, list[Duel]]] = [(Fraction(), [])]
    for unresolved in range(1, 1 << len(duels)):
        acting = open_among([each for each in duels if unresolved & bits[each.challenge.id]])
        options = []
        for faced in acting:
            cost, rest = best[unresolved ^ bits[faced.challenge.id]]
            stage = Stage(faced, [each for each in acting if each is not faced])
            options.append((cost + stage.mean_stress, [faced, *rest]))
            yield unresolved / (1 << len(duels))
        best.append(min(options, key=lambda option: option[0]))
    return Forecast(best[-1][1])


def cheapest_order(odds: Forecast) -> Forecast:
    """The same Event, faced in the order that costs least. Its `duels` give that order."""
    return finish(cheapest_order_job(odds.duels))
