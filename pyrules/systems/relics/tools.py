"""Changes to an Event or a Test that take more than editing a field."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from pyrules.core.errors import InvalidInputError
from pyrules.core.jobs import finish
from pyrules.core.planning import Refit
from pyrules.systems.relics.challenges import RATING, Challenge, Event
from pyrules.systems.relics.members import Cohort
from pyrules.systems.relics.notation import read_notation
from pyrules.systems.relics.pools import cohort_muster
from pyrules.systems.relics.reading_odds import chances_of_test
from pyrules.systems.relics.readings import Degree, Test
from pyrules.systems.relics.roll_odds import work

_MOST_WORK_IN_A_TAP = 20_000


def add_challenge(event: Event, new_id: Callable[[], str], after: str = "") -> Event:
    """One more Challenge: at once, or triggered by another."""
    added = Challenge("minor", rating=3, id=new_id(), after=after)
    return replace(event, challenges=(*event.challenges, added))


def remove_challenge(event: Event, challenge: str) -> Event:
    """What it triggered passes to its own trigger."""
    trigger = next((each.after for each in event.challenges if each.id == challenge), "")
    rest = [
        replace(each, after=trigger) if each.after == challenge else each
        for each in event.challenges
        if each.id != challenge
    ]
    return replace(event, challenges=tuple(rest))


def reorder(event: Event, order: tuple[str, ...]) -> Event:
    """Put these Challenges first, in this order."""
    places = {key: at for at, key in enumerate(order)}
    ordered = sorted(event.challenges, key=lambda each: places.get(each.id, len(order)))
    return replace(event, challenges=tuple(ordered))


def add_degree(test: Test) -> Test:
    """One more degree, two successes above the last."""
    least = max((each.least + 2 for each in test.degrees), default=1)
    return replace(test, degrees=(*test.degrees, Degree(least)))


def use_notation(
    setup: Event | Test,
    text: str,
    new_id: Callable[[], str],
    how: Literal["replace", "add"] = "replace",
) -> Event | Test:
    """Take what the text describes, in place of the set-up or as more Challenges for it."""
    new = read_notation(text)
    if isinstance(new, Test) != isinstance(setup, Test):
        kind = "Test" if isinstance(new, Test) else "Challenge"
        raise InvalidInputError(
            f"Line 1 is a {kind}. Start a new {kind} and paste it there.", "text"
        )
    if isinstance(new, Test) or isinstance(setup, Test):
        return new
    # A Challenge that stays keeps its id, and with it the dice that a run has resolved.
    spare = list(setup.challenges) if how == "replace" else []
    ids = {"": ""}
    for each in new.challenges:
        if same := next((old for old in spare if old.label == each.label), None):
            spare.remove(same)
            ids[each.id] = same.id
    for each in new.challenges:
        if each.id not in ids:
            ids[each.id] = spare.pop(0).id if spare else new_id()
    read = tuple(replace(c, id=ids[c.id], after=ids[c.after]) for c in new.challenges)
    return replace(setup, challenges=read if how == "replace" else setup.challenges + read)


def _pace(challenge: Challenge, group: Cohort) -> Fraction:
    """The mean successes in a round; 0 where that is too heavy to work out at once."""
    pool = cohort_muster(group, challenge).pool
    if work(pool) > _MOST_WORK_IN_A_TAP:
        return Fraction()
    chances = finish(chances_of_test(Test(rating=RATING.high), pool, group.rules))
    return sum((successes * chance for successes, chance in enumerate(chances)), Fraction())


def refit(event: Event, now: Cohort, intended: Cohort, _difficulty: str) -> Refit | None:
    """Scale each Rating by the Cohort's mean successes, so that it takes about as many rounds."""
    changes = []
    for each in event.challenges:
        pace, meant = _pace(each, now), _pace(each, intended)
        rating = round(each.rating * pace / meant) if pace and meant else each.rating
        if (rating := min(max(rating, RATING.low), RATING.high)) != each.rating:
            event = event.with_challenge(replace(each, rating=rating))
            changes.append(f"{each.label}: Rating {each.rating} becomes {rating}")
    return Refit(event, changes) if changes else None
