"""Gzipped bytes that the server sends on a first visit, and for an update to the rules."""

import tempfile
from pathlib import Path

from tests.benchmarks.profile import mark_time, new_profile
from tests.e2e.builds import make_second_build
from tests.e2e.phone import wait_for_rules, wait_for_update, wait_until_ready_offline
from tests.e2e.server import Server
from tooling.paths import DIST

# All that the page had asked for by then, whether or not the first screen waited for it.
BYTES_BEFORE = """(time) =>
  [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .filter((entry) => entry.startTime < time)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


def measure(playwright):
    with (
        Server(DIST) as server,
        new_profile(playwright) as phone,
        tempfile.TemporaryDirectory() as folder,
    ):
        page = phone.new_page()
        page.goto(server.url)
        wait_for_rules(page)
        wait_until_ready_offline(page)
        sizes = {
            "before the first screen": page.evaluate(BYTES_BEFORE, mark_time(page, "first-screen")),
            "whole offline download": server.bytes_sent(),
        }
        server.root = make_second_build(Path(folder))
        server.log.clear()
        wait_for_update(page)
        sizes["update to the rules"] = server.bytes_sent()

    for name, size in sizes.items():
        print(f"  {name:<24}{size / 1000:>7,.0f} kB")
