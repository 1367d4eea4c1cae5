"""Every action of every game, from handler to paint, at a table of 6 with the usual data."""

import os
from collections import defaultdict
from pathlib import Path

from pyrules import systems
from pyrules.api.bridge import ACTIONS
from tests.benchmarks.hoard import stocked_app
from tests.benchmarks.timing import p95, print_timings, take_timings
from tests.benchmarks.tours import SHARED, TOURS, steps_of
from tests.e2e.walking import load_walker

TARGET_MS = 50
ROUNDS = int(os.environ.get("BENCH_ROUNDS", "3"))
ONLY = os.environ.get("BENCH_TOURS", " ".join([*TOURS, "shared"])).split()
TOUR = Path(__file__).with_name("tour.js")


def actions_of(game_id):
    """A function that serves several kinds of scene is one action."""
    return {
        f"tap:{kind.key}.{each.__name__}": f"tap:{each.__qualname__}"
        for kind in systems.game(game_id).scenes
        for each in (*kind.tools, *kind.moves)
    }


def take_tours(playwright, game_id, tours, times):
    with stocked_app(playwright, game_id, times) as gm:
        load_walker(gm.page, TOUR)
        for tour in tours * ROUNDS:
            for step in steps_of(tour):
                if point := gm.page.evaluate("step => aim(step)", step):
                    gm.page.touchscreen.tap(*point)
        return take_timings(gm)


def report(title, timings, expected):
    print_timings(title, timings)
    print("    Not reached:", *sorted(expected - set(timings)) or ["none"], flush=True)


def measure_taps(playwright, times):
    """With so many `times` the usual data."""
    shared, taps = defaultdict(list), {}
    for game_id in (each for each in TOURS if each in ONLY):
        own, actions = defaultdict(list), actions_of(game_id)
        for name, each in take_tours(playwright, game_id, TOURS[game_id], times).items():
            (own if name in actions or "job:" in name else shared)[actions.get(name, name)] += each
        report(systems.GAMES[game_id].name, own, set(actions.values()))
        taps |= {f"{game_id} {name}": each for name, each in own.items()}
    if "shared" in ONLY:
        for name, each in take_tours(playwright, "draw_steel", SHARED, times).items():
            shared[actions_of("draw_steel").get(name, name)] += each
    actions = {f"tap:{each.__name__}" for each in ACTIONS} - {"tap:move", "tap:tool"}
    report("Shared by the games", shared, actions)

    taps = {name: each for name, each in (taps | shared).items() if "job:" not in name}
    print_timings("In all", {f"{len(taps)} actions": [t for each in taps.values() for t in each]})
    slow = [f"{name} {p95(each):.0f}" for name, each in taps.items() if p95(each) > TARGET_MS]
    print(f"    Over {TARGET_MS} ms:", ", ".join(slow) or "none")


def measure(playwright):
    measure_taps(playwright, times=1)
