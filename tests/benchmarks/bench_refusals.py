"""How quickly input past a stated limit is refused."""

from tests.benchmarks.timing import installed_app, pick_file, take_timings
from tests.rules.test_sharing import link_of

REFUSED = {
    "33 MB": b" " * 33_000_000,
    "nested a million deep": b"[" * 1_000_000,
    "a link that unpacks to 40 MB": link_of(b" " * 40_000_000).encode(),
}


def measure(playwright):
    with installed_app(playwright) as gm:
        gm.start_party()
        gm.tap("Import")
        for name, data in REFUSED.items():
            pick_file(gm, data)
            gm.top.get_by_role("alert").wait_for()
            print(f"  {name:<32}{take_timings(gm)['job:preview'][0]:>6.0f} ms")
            gm.tap("Choose another")
