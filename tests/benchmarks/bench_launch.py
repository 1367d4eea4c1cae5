"""Warm launches with the server stopped, beside stock Pyodide in the same browser."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.profile import mark_time, new_profile
from tests.e2e.phone import make_party, wait_for_rules, wait_for_snapshot, wait_until_ready_offline
from tests.e2e.server import Server
from tooling.paths import DIST, WEB

WARM_UPS = 3
LAUNCHES = 9
# Lets what follows one launch finish, so that it does not slow the next.
SETTLE_MS = 1500

STOCK_PAGE = """<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => performance.mark("stock");
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
postMessage("ready");"""


def write_stock_site(folder):
    shutil.copytree(WEB / "node_modules" / "pyodide", folder, dirs_exist_ok=True)
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "worker.js").write_text(STOCK_WORKER)
    return folder


def launch(phone, url, *marks):
    with phone.new_page() as page:
        page.goto(url, wait_until="commit")
        times = {mark: mark_time(page, mark) for mark in marks}
        page.wait_for_timeout(SETTLE_MS)
    return times


def install(phone):
    """Open the app once and make a party, then take its server away. Returns its address."""
    with Server(DIST) as server, phone.new_page() as page:
        page.goto(server.url)
        wait_for_rules(page)
        wait_until_ready_offline(page)
        make_party(page)
        wait_for_snapshot(page)
    return server.url


def measure(playwright):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(write_stock_site(Path(folder))) as stock,
        new_profile(playwright) as phone,
    ):
        app = install(phone)
        # Taking turns spreads any other load on the machine over both.
        rounds = [
            launch(phone, stock.url, "stock") | launch(phone, app, "first-screen", "rules-ready")
            for _ in range(WARM_UPS + LAUNCHES)
        ][WARM_UPS:]

    yardstick = median(times["stock"] for times in rounds)
    print(f"  {f'median of {LAUNCHES}':<14}{'ms':>6}{'ratio':>7}  range")
    for mark in rounds[0]:
        times = [each[mark] for each in rounds]
        middle, spread = median(times), f"{min(times):.0f}-{max(times):.0f}"
        print(f"  {mark:<14}{middle:>6.0f}{middle / yardstick:>7.2f}  {spread}")
