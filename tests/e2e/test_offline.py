"""Downloading, running with no server, and updating."""

import gzip
import shutil
from collections import Counter

from playwright.sync_api import expect

from tests.e2e.phone import (
    apply_update,
    forget_http_cache,
    make_party,
    wait_for_rules,
    wait_for_update,
    wait_until,
    wait_until_ready_offline,
)
from tooling.paths import DIST

DOWNLOAD_LIMIT = 5_600_000

EVICT = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"
PROGRESS = """() => {
  const bar = document.querySelector("[role=progressbar]");
  return bar && (bar.position ?? bar.ariaValueNow / (bar.ariaValueMax ?? 100));
}"""


def repeats(paths):
    return [path for path, count in Counter(paths).items() if count > 1]


def rules_of(build):
    (rules,) = build.glob("runtime/rules-*.zip")
    return f"runtime/{rules.name}"


def can_fetch(page, path):
    return page.evaluate("(path) => fetch(path).then((response) => response.ok)", path)


def restart_with_no_server(page, server):
    server.stop()
    forget_http_cache(page)
    fresh = page.context.new_page()
    page.close()
    fresh.goto(server.url)
    wait_for_rules(fresh)
    wait_until_ready_offline(fresh)
    return fresh


def test_one_small_download_is_enough_to_run_with_no_server(page, server):
    wait_until_ready_offline(page)
    assert repeats(server.downloads("runtime/")) == []
    assert not [path for path in server.downloads() if path.endswith("pyodide.asm.wasm")]
    assert server.bytes_sent() <= DOWNLOAD_LIMIT

    page = restart_with_no_server(page, server)
    make_party(page)
    notices = page.evaluate("fetch('notices.txt').then((response) => response.text())")
    for work in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "icepool", "preact"):
        assert work in notices


def test_a_dropped_download_shows_its_progress_and_resumes(blank_page, server, watch):
    page = blank_page
    server.drop_after(2_500_000)
    page.goto(server.url)
    # The app's own second try asks for the service worker again.
    wait_until(page, lambda: "sw.js" in [request.path for request in server.dropped])
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert 0.2 < page.evaluate(PROGRESS) < 0.7
    expect(page.get_by_text("Ready offline")).to_be_hidden()
    assert any(".wasm" in path for path in server.downloads())

    server.restore()
    wait_until_ready_offline(page)
    wait_for_rules(page)
    assert repeats(server.downloads("runtime/")) == []
    # The browser itself logs a failure to fetch a service worker.
    assert [problem for problem in watch.take() if "fetching the script" not in problem] == []
    restart_with_no_server(page, server)


def test_a_file_from_another_build_is_never_kept(blank_page, server, tmp_path):
    page = blank_page
    server.root = shutil.copytree(DIST, tmp_path / "dist")
    part = f"{rules_of(DIST)}.part0"
    (server.root / part).write_bytes(gzip.compress(b"something else"))
    page.goto(server.url)
    wait_until(page, lambda: [r.path for r in server.log].count(part) > 1)
    expect(page.get_by_text("Ready offline")).to_be_hidden()

    server.root = DIST
    wait_until_ready_offline(page)
    wait_for_rules(page)


def test_an_evicted_cache_is_not_ready_until_it_is_fetched_again(page, server):
    wait_until_ready_offline(page)
    page.evaluate(EVICT)
    forget_http_cache(page)
    server.log.clear()
    server.drop_after(2_500_000)
    page.reload()
    wait_until(page, lambda: server.dropped)
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_text("Ready offline")).to_be_hidden()

    server.restore()
    wait_until_ready_offline(page)
    wait_for_rules(page)
    assert repeats(server.downloads("runtime/pyodide")) == []
    restart_with_no_server(page, server)


def test_with_no_service_worker_the_app_runs_online(blank_page, server):
    page = blank_page
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(server.url)
    wait_for_rules(page)
    expect(page.get_by_text("Ready offline")).to_be_hidden()
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_an_update_is_announced_and_reloads_only_the_tab_that_asks(page, server, second_build):
    other = page.context.new_page()
    other.goto(server.url)
    wait_for_rules(other)
    for tab in (page, other):
        tab.evaluate("window.neverReloaded = true")
    forget_http_cache(page)
    server.log.clear()
    server.root = second_build

    wait_for_update(page)
    expect(other.get_by_text("Update ready")).to_be_visible()
    assert page.evaluate("window.neverReloaded")
    assert server.downloads("runtime/") == server.downloads(rules_of(second_build)) != []

    server.stop()
    apply_update(page)
    wait_until_ready_offline(page)
    assert not page.evaluate("window.neverReloaded")
    expect(page.get_by_text("Update ready")).to_be_hidden()
    assert can_fetch(page, rules_of(second_build))

    assert other.evaluate("window.neverReloaded")
    assert can_fetch(other, rules_of(DIST))
    apply_update(other)
    expect(other.get_by_text("Update ready")).to_be_hidden()

    other.close()
    page.reload()
    old_rules_held = "(path) => caches.match(path).then(Boolean)"
    wait_until(page, lambda: not page.evaluate(old_rules_held, rules_of(DIST)))


def test_an_update_cut_short_leaves_the_app_ready(page, server, second_build):
    server.root = second_build
    server.drop_after(12_000)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_until(page, lambda: [request for request in server.dropped if request.path != "sw.js"])
    expect(page.get_by_text("Ready offline")).to_be_visible()

    page = restart_with_no_server(page, server)
    expect(page.get_by_text("Update ready")).to_be_hidden()


def test_the_app_is_installable(page):
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
