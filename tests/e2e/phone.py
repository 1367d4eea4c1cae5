"""A phone-sized browser that notes everything a user should never meet."""

from playwright.sync_api import BrowserContext, Page, expect

from tooling.server import BASE

PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}

# Generous, because a first launch shares its cores with other tests.
LAUNCH_TIMEOUT = 60_000

# Looks after every change to the page, so that a passing screen is caught as well as the last.
WATCH_WIDTH = """
let waiting = false;
window.checkWidth = () => {
  waiting = false;
  const scrollers = document.querySelectorAll("html, .screen, .screen-body, dialog, .sheet-body");
  for (const { scrollWidth, clientWidth } of scrollers) {
    if (scrollWidth > clientWidth) {
      console.error(`Sideways scroll at ${location.href}: ${scrollWidth}px in ${clientWidth}px`);
    }
  }
};
new MutationObserver(() => {
  if (!waiting) requestAnimationFrame(checkWidth);
  waiting = true;
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
"""
DAMAGE = """(id) => new Promise((resolve) => {
  indexedDB.open("pocket-director").onsuccess = ({ target: { result } }) => {
    const writing = result.transaction("texts", "readwrite");
    writing.objectStore("texts").put('{"kind": "sce', id);
    writing.oncomplete = () => resolve(result.close());
  };
})"""
FIND_SNAPSHOT = "caches.match('snapshot', { ignoreSearch: true })"


class Watch:
    """Collects console errors, page errors, sideways scroll and requests to other origins."""

    def __init__(self, context: BrowserContext, origin: str):
        self.problems: list[str] = []
        self._context = context
        self._own = (f"{origin}/", f"blob:{origin}/", "data:")
        context.add_init_script(f"{{{WATCH_WIDTH}}}")
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.problems.append(f"Page error: {event.error}"))
        context.on("request", self._on_request)

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"Console error: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        if not request.url.startswith(self._own):
            self.problems.append(f"Request to another origin: {request.url}")

    def take(self) -> list[str]:
        """The problems so far. Taking them excuses them, so assert on what is returned."""
        for page in self._context.pages:
            page.evaluate("window.checkWidth?.()")
        problems, self.problems = self.problems, []
        return problems


def wait_for_rules(page: Page):
    expect(page.locator("html")).to_have_attribute("data-rules", "ready", timeout=LAUNCH_TIMEOUT)


def wait_until_ready_offline(page: Page):
    """The welcome and home screens say so."""
    expect(page.get_by_text("Ready offline")).to_be_visible(timeout=LAUNCH_TIMEOUT)


def make_party(page: Page):
    """From the welcome screen to the home screen, with four heroes."""
    page.get_by_role("button", name="4 heroes").tap()
    expect(page.get_by_role("button", name="4 heroes", pressed=True)).to_be_visible()


def wait_for_update(page: Page):
    """Come back to the app, which makes it look for a new build, and wait for the banner."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("Update ready")).to_be_visible(timeout=LAUNCH_TIMEOUT)


def apply_update(page: Page):
    with page.expect_event("load"):
        page.get_by_role("button", name="Reload now").tap()
    wait_for_rules(page)


def wait_until(page: Page, condition):
    """Wait for something that Playwright cannot see in the page."""
    for _ in range(LAUNCH_TIMEOUT // 50):
        if condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError("It never happened")


def wait_for_snapshot(page: Page):
    """Wait until the next launch will restore Python's memory."""
    wait_until(page, lambda: page.evaluate(FIND_SNAPSHOT + ".then(Boolean)"))


def forget_http_cache(page: Page):
    """Leave only the service worker's cache, as it is ten minutes after a visit."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def launch_with_no_data(page: Page, url: str):
    """Wipe what the app has stored, but not its download, and open it."""
    data = {"origin": url.removesuffix(BASE), "storageTypes": "indexeddb,local_storage"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", data)
    page.goto(url)
    wait_for_rules(page)


def damage_open_record(page: Page):
    page.evaluate(DAMAGE, page.url.rpartition("/")[2])
