"""Relics of the Moon: forecasts and taps, in the page and through the Python API."""

import contextlib
import random
import re
from collections import defaultdict

from pyrules.systems import relics
from tests.benchmarks import relics_icepool
from tests.benchmarks.timing import installed_app, print_timings, take_timings, timed

CONTESTED = "-1/2d, -2/1d, +1/2d, +2/1d"
HEAVY = "-1/3d, -2/3d, +1/3d, +2/3d"
SIZES = {
    "8 dice, Rating 5": (8, 5, CONTESTED),
    "24 dice, Rating 12": (24, 12, CONTESTED),
    "36 dice, Rating 20": (36, 20, CONTESTED),
    "16 dice, 3d modifiers": (16, 8, HEAVY),
    "refused": (37, 12, CONTESTED),
}


def notation(dice, rating, modifiers):
    threat = random.choice(["Common", "Minor", "Major", "Extreme", "Ultimate"])
    return (
        f"{threat} Scav {rating}\nCohort's dice: {dice}\nA: {modifiers} on the Cohort turn\n"
        f"B: +{random.randint(1, 2)}/{random.randint(1, 2)}d on the Challenge turn"
    )


def ours(challenge, pool):
    relics.forget_odds()
    with contextlib.suppress(relics.TooHeavyError):
        odds = relics.forecast(challenge, pool)
        return odds.resolved_by_round(4), odds.mean_stress


def through_the_api():
    timings = defaultdict(list)
    for label, size in SIZES.items():
        for _ in range(5):
            (challenge,) = relics.read_notation(notation(*size)).challenges
            pool = relics.Pool(challenge.pool)
            answer = timed(timings[label], ours, challenge, pool)
            if pool.dice == 8:
                theirs = timed(
                    timings[f"{label}, icepool"], relics_icepool.event_odds, challenge, pool
                )
                assert theirs == answer
    print_timings("Python API, CPU time", timings)


def prepare(gm, text):
    gm.tap("Notation")
    take_timings(gm)
    gm.field("Type or paste").fill(text)
    gm.tap("Use this")


def play(gm, taps):
    gm.tap("Run")
    steps = re.compile(r"^(Roll|Share evenly|\d+ (Stress|(die|dice) resolved))$")
    for _ in range(taps):
        if not gm.find(steps).count():
            break
        gm.tap(steps)
    timings = take_timings(gm)
    gm.tap("Menu", "Delete")
    return timings


def measure(playwright):
    through_the_api()
    with installed_app(playwright) as gm:
        gm.start_party("Relics of the Moon")
        # With ranks, the Leader brings no typical traits, so the modifiers are just those named.
        gm.tap("Cohort", re.compile("^PC 1 Typical"), "Add Expertise ranks")
        gm.type("Scav", 2)
        gm.tap("Close")
        for label, size in SIZES.items():
            timings = defaultdict(list)
            for _ in range(3):
                gm.tap("Scenes")
                gm.reload()  # So that no odds are remembered.
                gm.tap("New Challenge")
                prepare(gm, notation(*size))
                take_timings(gm, timings)
            print_timings(label, timings | play(gm, 30))
