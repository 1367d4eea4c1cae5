"""Timing taps and jobs in the page, from the request to the paint of its answer."""

import contextlib
from collections import defaultdict
from statistics import median

from tests.benchmarks.profile import new_profile
from tests.e2e.gm import Gm
from tests.e2e.phone import wait_for_rules, wait_for_snapshot
from tests.e2e.server import Server
from tooling.paths import DIST

COLLECT = """
window.timings = [];
new PerformanceObserver((list) => {
  timings.push(...list.getEntries().map((entry) => [entry.name, entry.duration]));
}).observe({ type: "measure" });
"""


@contextlib.contextmanager
def installed_app(playwright):
    """A GM on the welcome screen of a warm launch."""
    with Server(DIST) as server, new_profile(playwright) as phone:
        phone.add_init_script(COLLECT)
        page = phone.new_page()
        page.goto(server.url)
        wait_for_rules(page)
        wait_for_snapshot(page)
        gm = Gm(page)
        gm.reload()
        yield gm


def take_timings(gm):
    """Milliseconds by name (`tap:ACTION`, `job:NAME`) since they were last taken."""
    gm.page.wait_for_function("() => !document.querySelector('[aria-busy=true]')")
    gm.page.wait_for_timeout(80)
    timings = defaultdict(list)
    for name, duration in gm.page.evaluate("timings.splice(0)"):
        timings[name].append(duration)
    return timings


def print_timings(title, timings):
    print(f"  {title:<34}{'n':>4}{'median':>8}{'p95':>6} ms")
    for name, times in sorted(timings.items()):
        slow = sorted(times)[min(len(times) - 1, len(times) * 95 // 100)]
        print(f"    {name:<32}{len(times):>4}{median(times):>8.0f}{slow:>6.0f}")
