"""Timing taps and jobs in the page, from the request to the paint of its answer."""

import contextlib
from collections import defaultdict
from statistics import median
from time import process_time

from tests.benchmarks.profile import mark_time, new_profile
from tests.e2e.gm import Gm
from tests.e2e.phone import wait_for_rules, wait_for_snapshot
from tests.e2e.server import Server
from tooling.paths import DIST

LAUNCHES = 15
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


def wait_for_answers(gm):
    gm.page.wait_for_function("() => !document.querySelector('[aria-busy=true]')")


def take_timings(gm, timings=None):
    """Milliseconds by name (`tap:ACTION`, `job:NAME`) since last taken, added to any `timings`."""
    wait_for_answers(gm)
    gm.page.wait_for_timeout(80)
    timings = defaultdict(list) if timings is None else timings
    for name, duration in gm.page.evaluate("timings.splice(0)"):
        timings[name].append(duration)
    return timings


def timed(times, function, *arguments, **named):
    """Call a function, and add its CPU time in milliseconds to `times`."""
    start = process_time()
    result = function(*arguments, **named)
    times.append((process_time() - start) * 1000)
    return result


def pick_file(gm, content):
    file = {"name": "file", "mimeType": "text/plain", "buffer": content}
    gm.page.locator("input[type=file]").set_input_files(file)


def import_text(gm, text):
    gm.page.evaluate("location.hash = '#/import'")
    pick_file(gm, text.encode())
    gm.top.get_by_role("button", name="Import", exact=True).tap()
    gm.page.wait_for_url(lambda url: "#/import" not in url)
    gm.settle()


def p95(times):
    """With 20 times or fewer, it is the longest."""
    return sorted(times)[len(times) * 95 // 100]


def print_timings(title, timings):
    print(f"  {title:<40}{'n':>5}{'median':>8}{'p95':>7} ms")
    for name, times in sorted(timings.items()):
        digits = 2 if median(times) < 1 else 1 if median(times) < 10 else 0
        print(f"    {name:<38}{len(times):>5}{median(times):>8.{digits}f}{p95(times):>7.{digits}f}")


def print_launches(title, phones):
    """Taking turns spreads any other load on the machine over all of them."""
    times = defaultdict(list)
    for _ in range(LAUNCHES):
        for name, gm in phones.items():
            gm.page.reload(wait_until="commit")
            for mark in ("first-screen", "rules-ready"):
                times[f"{mark}, {name}"].append(mark_time(gm.page, mark))
            gm.page.wait_for_timeout(700)
    print_timings(title, times)
