"""Launch and taps with ten times the usual data: 500 scenes, 5,000 creatures, 2,000 events."""

from random import Random

from tests.benchmarks.bench_taps import measure_taps
from tests.benchmarks.hoard import hoard, stocked_app
from tests.benchmarks.timing import (
    import_text,
    installed_app,
    print_launches,
    print_timings,
    take_timings,
)
from tests.e2e.gm import starting

GAME = "mcdm_playtest"


def measure(playwright):
    with stocked_app(playwright, GAME, 1) as usual, stocked_app(playwright, GAME, 10) as tenfold:
        phones = {"usual": usual, "ten times": tenfold}
        print_launches("Opening on the scenes", phones)
        for gm in phones.values():
            gm.tap("More", starting("Parties"))
            gm.tap(starting("The stayers"), starting("The long night Round"))
        print_launches("Opening on the long run", phones)
        for name, gm in phones.items():
            for _ in range(20):
                gm.tap("Pass", "Undo")
            print_timings(f"In the long run, {name}", take_timings(gm))
    with installed_app(playwright) as gm:
        gm.page.set_default_timeout(120_000)
        backup = hoard(Random(), GAME, 10)
        import_text(gm, backup)
        print_timings(f"Restoring {len(backup) / 1e6:.1f} MB", take_timings(gm))
    measure_taps(playwright, times=10)
