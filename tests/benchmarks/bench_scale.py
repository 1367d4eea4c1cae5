"""Launch and taps with 500 scenes, 5,000 creatures and a run of 2,000 events stored."""

from random import Random
from statistics import median

from tests.benchmarks.hoard import hoard
from tests.benchmarks.profile import mark_time
from tests.benchmarks.timing import installed_app, print_timings, take_timings
from tests.e2e.gm import starting

LAUNCHES = 7


def launches(gm, title):
    times = []
    for _ in range(LAUNCHES):
        gm.page.wait_for_timeout(700)
        gm.page.reload(wait_until="commit")
        times.append([mark_time(gm.page, mark) for mark in ("first-screen", "rules-ready")])
    first, ready = map(median, zip(*times, strict=True))
    print(f"  {title:<34} first-screen {first:.0f} ms, rules-ready {ready:.0f} ms")


def taps(gm, title):
    take_timings(gm)
    gm.tap("Quick test", "Hard Complex Test")
    for _ in range(6):
        gm.tap("Success", "Undo")
    gm.tap("Menu", "Delete", "Dismiss", "New Encounter")
    for _ in range(6):
        gm.tap("Surprise me", "Undo")
    gm.tap("Add", "From the library")
    gm.field("Search creatures").press_sequentially("goblin trapper", delay=120)
    gm.tap(starting("Goblin Trapper"), "Close")
    for _ in range(6):
        gm.tap("Hard", "Easy")
    print_timings(title, take_timings(gm))
    gm.tap("Scenes")


def measure(playwright):
    backup = {"name": "backup", "mimeType": "text/plain", "buffer": hoard(Random()).encode()}
    with installed_app(playwright) as gm:
        gm.start_party()
        launches(gm, "Nothing stored")
        taps(gm, "Nothing stored")

        gm.page.set_default_timeout(120_000)
        gm.tap("Import")
        gm.page.locator("input[type=file]").set_input_files(backup)
        gm.tap("Import")
        print_timings(f"Restoring {len(backup['buffer']) / 1e6:.1f} MB", take_timings(gm))
        launches(gm, "All of it stored")
        taps(gm, "All of it stored")

        gm.tap("More", starting("Parties"), starting("Party 2"), starting("The long night Round"))
        launches(gm, "Opening on the long run")
        take_timings(gm)
        for _ in range(10):
            gm.tap("Pass", "Undo")
        print_timings("In the long run", take_timings(gm))
