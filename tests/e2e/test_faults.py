"""Whatever goes wrong, nothing that the screen acknowledged is lost."""

import contextlib

from playwright.sync_api import Error, expect

from tests.e2e.gm import Gm, starting
from tests.e2e.phone import (
    apply_update,
    damage_open_record,
    wait_for_rules,
    wait_for_snapshot,
    wait_for_update,
    wait_until,
    wait_until_ready_offline,
)

KILLS = 100

# Taps, and returns the moment the screen shows the result.
TAP_AND_SEE = """() => new Promise((resolve) => {
  const latest = document.querySelector(".latest");
  new MutationObserver(() => resolve()).observe(latest, { subtree: true, characterData: true });
  document.querySelector(".dock .button-good").click();
})"""


def successes(gm, count):
    expect(gm.top.get_by_role("img", name=starting(f"Successes: {count} of"))).to_be_visible()


def rules_worker(page):
    return next(worker for worker in reversed(page.workers) if "/worker-" in worker.url)


def start_long_test(gm):
    gm.start_party()
    gm.tap("New Complex Test")
    gm.type("Success Limit", 150)
    gm.tap("Run")


def test_the_page_is_killed_straight_after_a_tap(gm, context, server):
    start_long_test(gm)
    wait_for_snapshot(gm.page)
    page = gm.page
    for count in range(1, KILLS + 1):
        page.evaluate(TAP_AND_SEE)
        page.close(run_before_unload=False)
        page = context.new_page()
        page.goto(server.url)
        page.wait_for_function("() => document.documentElement.dataset.rules", polling=20)
        assert page.locator(".track-count strong").first.text_content() == str(count)


def test_the_worker_is_killed(gm):
    start_long_test(gm)
    gm.tap("Success")
    worker = rules_worker(gm.page)
    with worker.expect_event("close"), contextlib.suppress(Error):
        worker.evaluate("self.close()")
    gm.tap("Success")
    successes(gm, 2)
    gm.sees("% Total success")


def test_storage_is_full_and_then_is_not(gm, server):
    start_long_test(gm)
    gm.tap("Success")
    wait_for_snapshot(gm.page)
    rules_worker(gm.page).evaluate(
        """() => {
          const { put } = IDBObjectStore.prototype;
          self.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
          IDBObjectStore.prototype.put = function (...values) {
            if (this.name === "heads") throw new DOMException("", "QuotaExceededError");
            return put.apply(this, values);
          };
        }"""
    )
    gm.tap("Failure")
    gm.sees("This device's storage is full. Nothing was changed.")
    rules_worker(gm.page).evaluate("void makeRoom()")
    gm.tap("Dismiss", "Success")
    gm.reload()
    successes(gm, 2)
    expect(gm.top.get_by_role("img", name=starting("Failures: 0 of"))).to_be_visible()


def test_storage_is_refused(gm):
    gm.start_party()
    gm.tap("New Encounter")
    rules_worker(gm.page).evaluate(
        """() => {
          IDBDatabase.prototype.transaction = () => { throw new DOMException("", "SecurityError") };
        }"""
    )
    gm.tap("Surprise me")
    gm.sees("The browser refused to use its storage", "No foes yet")
    gm.reload()
    gm.sees("Encounter 1")


def test_two_tabs_follow_each_other_and_a_stale_change_is_refused(gm, context):
    start_long_test(gm)
    follower, deaf = Gm(context.new_page()), Gm(context.new_page())
    deaf.page.add_init_script("BroadcastChannel = class { postMessage() {} }")
    for tab in (follower, deaf):
        tab.page.goto(gm.page.url)
        wait_for_rules(tab.page)
    gm.tap("Success")
    successes(follower, 1)
    deaf.tap("Failure")
    deaf.sees("changed elsewhere")
    successes(deaf, 1)
    deaf.tap("Dismiss", "Success")
    gm.reload()
    successes(gm, 2)


def test_one_corrupt_record_can_be_saved_and_erased_while_the_rest_open(gm):
    gm.start_party()
    gm.tap("New Encounter", "Surprise me", "Scenes", "New Complex Test")
    damage_open_record(gm.page)
    gm.reload()
    gm.sees("This record cannot be read")
    gm.tap("Go to scenes", starting("Encounter 1"))
    gm.sees("Standard")
    gm.tap("Scenes", starting("Complex Test 1"), "Save a copy")
    with gm.page.expect_download():
        gm.tap("Save the file")
    gm.tap("Close", "Erase it", "Erase it")
    gm.does_not_see("Complex Test 1")


def test_an_update_cut_off_halfway_leaves_the_old_build_and_the_game(
    gm, server, second_build, watch
):
    wait_until_ready_offline(gm.page)
    start_long_test(gm)
    gm.tap("Success")
    server.root = second_build
    server.drop_after(60_000)
    gm.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_until(gm.page, lambda: server.dropped)
    gm.reload()
    gm.does_not_see("Update ready")
    gm.tap("Success")
    server.restore()
    wait_for_update(gm.page)
    apply_update(gm.page)
    successes(gm, 2)
    assert [problem for problem in watch.take() if "net::ERR" not in problem] == []
