"""Taps that every game shares: parties, adventures, sharing, and refusing oversized input."""

from tests.benchmarks.timing import installed_app, print_timings, take_timings
from tests.e2e.gm import starting
from tests.rules.test_sharing import link_of

REFUSED = {
    "33 MB": b" " * 33_000_000,
    "nested a million deep": b"[" * 1_000_000,
    "a link that unpacks to 40 MB": link_of(b" " * 40_000_000).encode(),
}


def measure(playwright):
    with installed_app(playwright) as gm:
        gm.start_party(heads=6)
        for _ in range(5):
            gm.tap("New Encounter", "Surprise me", "Scenes", "New Complex Test", "Scenes")
        take_timings(gm)
        gm.tap("New Adventure", "Add")
        for number in range(1, 6):
            gm.tap(f"Encounter {number}", f"Complex Test {number}")
        gm.tap("Close", starting("Encounter 2"), "Optional", "Minutes: more", "Later", "Skip")
        gm.tap(
            "Menu", "Share", "Close", "Menu", "Recap", "Close", "Menu", "Run it for another group"
        )
        gm.tap("Party", "Heroes: less", "Heroes: less", "Level: more", "Victories: more")
        gm.tap("Hero 1 is here", "Hero 1 is here", "Add ally", "Scenes", starting("Adventure 1"))
        gm.tap("Fit to this table", "Use these changes", "Dismiss", "Run next")
        print_timings("An adventure of 10 scenes", take_timings(gm))

        gm.tap("Scenes", "Import")
        for name, data in REFUSED.items():
            file = {"name": "file", "mimeType": "text/plain", "buffer": data}
            gm.page.locator("input[type=file]").set_input_files(file)
            gm.top.get_by_role("alert").wait_for()
            print(f"  Refusing {name}: {take_timings(gm)['job:preview'][0]:.0f} ms")
            gm.tap("Choose another")
