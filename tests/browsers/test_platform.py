"""What the app asks of the browser itself, where engines are likeliest to differ."""

from selenium.webdriver import Keys

from tests.browsers.gm import LAUNCH_TIMEOUT
from tests.e2e.gm import starting
from tests.e2e.phone import FIND_SNAPSHOT
from tooling.paths import ROOT

SPOIL_RULES = """(async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const rules = (await cache.keys()).find(({ url }) => /rules-\\w+\\.zip$/.test(url));
  await cache.put(rules, new Response("spoiled"));
})()"""
FORGET_SNAPSHOT = """caches.keys()
  .then(([name]) => caches.open(name))
  .then((cache) => cache.delete("snapshot", { ignoreSearch: true }))"""
CATCH_WORKER = """void (Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
  apply: (post, worker, message) => post.apply((window.worker = worker), message),
}))"""
LOCKS = "navigator.locks.query().then(({ held }) => held.map(({ name }) => name))"
OPEN_SHEETS = "document.querySelectorAll('dialog[open]').length"


def test_python_starts_from_the_snapshot(gm):
    gm.until(f"{FIND_SNAPSHOT}.then(Boolean)", LAUNCH_TIMEOUT)
    gm.js(SPOIL_RULES)  # Now only the snapshot holds the rules.
    gm.restart_offline()
    gm.start_party("MCDM RPG playtest")
    gm.sees("4 heroes · level 1")

    assert gm.js(FORGET_SNAPSHOT)
    gm.reopen()
    gm.sees("Pocket Director cannot start")


def test_back_and_escape_close_a_sheet_before_leaving_the_screen(gm):
    gm.start_party("MCDM RPG playtest")
    gm.tap("New Encounter", "Add")
    gm.sees("From the library")
    gm.driver.back()
    gm.until(f"{OPEN_SHEETS} === 0")
    gm.sees("No foes yet")

    gm.tap("Menu", "Share")
    gm.sees("QR code of the link")
    gm.driver.switch_to.active_element.send_keys(Keys.ESCAPE)
    gm.until(f"{OPEN_SHEETS} === 0 && history.state.depth === 0")
    gm.sees("No foes yet")
    gm.driver.back()
    gm.sees("Prepared", "Encounter 1")


def test_a_file_is_imported_offline(gm):
    gm.start_party("MCDM RPG playtest")
    gm.restart_offline()
    gm.tap("Import")
    gm.field("Choose a file").send_keys(str(ROOT / "tests" / "fixtures" / "creatures.csv"))
    gm.sees("Brings in 4 creatures", "Señor Café")
    gm.tap("Import", "Library")
    gm.type("Search creatures", "caf")
    gm.tap(starting("Señor Café"))
    gm.sees("Señor Café")


def test_a_dead_worker_is_noticed_by_its_lock_and_replaced(gm):
    gm.js(CATCH_WORKER)
    gm.start_party("MCDM RPG playtest")
    gm.tap("Quick test", "Easy Complex Test", "Success")
    (lock,) = gm.js(LOCKS)
    gm.js("worker.terminate()")
    # Odds that were being worked out start a new worker at once, with a lock of its own.
    gm.wait(lambda: lock not in gm.js(LOCKS), "the lock to be released")
    gm.tap("Success")
    gm.sees("Hero 2 succeeds", "Successes: 2 of 6")
