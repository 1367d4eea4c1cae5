"""Fixtures that run dist/ in Chromium with real Pyodide. `python build.py test` builds it first."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.builds import make_second_build
from tests.e2e.gm import Gm
from tests.e2e.phone import PHONE, Watch, launch_with_no_data, wait_for_rules, wait_for_snapshot
from tests.e2e.server import Server
from tooling import chromium
from tooling.paths import DIST, ROOT
from tooling.server import BASE

TIMEOUT = 15_000
# Each new window would otherwise start a renderer for a toolbar that nobody sees.
LEAN = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
]
expect.set_options(timeout=TIMEOUT)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(executable_path=chromium.require(playwright), args=LEAN)


@pytest.fixture(scope="session")
def second_build(tmp_path_factory):
    """Another build's folder. `server.root = second_build` deploys it."""
    return make_second_build(tmp_path_factory.mktemp("second-build"))


@pytest.fixture
def server():
    assert (DIST / "index.html").exists(), "There is no dist/. Run `python build.py`."
    with Server(DIST) as server:
        yield server


@pytest.fixture
def context(browser):
    """A phone that has never seen the app."""
    with browser.new_context(**PHONE | {"device_scale_factor": 1}) as context:
        context.set_default_timeout(TIMEOUT)
        yield context


@pytest.fixture
def watch(context, server):
    """Fails the test on any problem in any of the phone's tabs."""
    watch = Watch(context, server.url.removesuffix(BASE))
    yield watch
    assert watch.take() == []


@pytest.fixture
def blank_page(context, watch):
    """A watched tab that has not yet opened the app."""
    return context.new_page()


@pytest.fixture
def page(blank_page, server):
    """The app on its first launch, with the rules ready."""
    blank_page.goto(server.url)
    wait_for_rules(blank_page)
    return blank_page


@pytest.fixture
def gm(request):
    """On a phone of their own if the test asks for its parts, else on the shared installed one."""
    needs_own = {"page", "context", "server", "watch"} & set(request.fixturenames)
    return Gm(request.getfixturevalue("page" if needs_own else "wiped_page"))


@pytest.fixture(scope="session")
def installed(browser):
    """A phone that has downloaded the app, with few pixels to draw, and its watch."""
    phone = PHONE | {"device_scale_factor": 0.5, "reduced_motion": "reduce"}
    with Server(DIST) as server, browser.new_context(**phone) as context:
        context.set_default_timeout(TIMEOUT)
        watch = Watch(context, server.url.removesuffix(BASE))
        with context.new_page() as page:
            page.goto(server.url)
            wait_for_snapshot(page)
        yield context, watch, server.url


@pytest.fixture
def wiped_page(installed):
    """As `page`, at a fraction of the cost: the app has no data, but is already downloaded."""
    context, watch, url = installed
    with context.new_page() as page:
        launch_with_no_data(page, url)
        yield page
        assert watch.take() == []


def pytest_collection_modifyitems(items):
    """The longest test starts first, so that no core waits for it at the end."""
    items.sort(key=lambda item: "killed_straight_after_a_tap" not in item.name)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Leave a screenshot of each failure in test-results/."""
    try:
        return (yield)
    except Exception:
        name = re.sub(r"\W+", "-", item.name)
        pages = item.funcargs["context"].pages if "context" in item.funcargs else []
        pages = pages or ([item.funcargs["gm"].page] if "gm" in item.funcargs else [])
        for number, page in enumerate(pages):
            page.screenshot(path=ROOT / "test-results" / f"{name}-{number}.png")
        raise
