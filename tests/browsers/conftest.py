"""Fixtures that run dist/ in WebKit or Firefox, for `python build.py browsers`."""

import pytest

from tests.browsers.engines import ENGINES
from tests.browsers.gm import TIMEOUT, Gm
from tests.e2e.server import Handler, Server
from tooling.paths import DIST, ROOT


class UncachedHandler(Handler):
    """WebDriver cannot clear the HTTP cache, which would stand in for the service worker."""

    def answer(self, status, headers, body=b""):
        super().answer(status, headers | {"Cache-Control": "no-store"}, body)


class UncachedServer(Server):
    handler = UncachedHandler


def pytest_addoption(parser):
    parser.addoption("--engine", choices=ENGINES, help="the browser to test in")


@pytest.fixture(scope="session")
def driver(pytestconfig, tmp_path_factory):
    with ENGINES[pytestconfig.option.engine](tmp_path_factory.mktemp("browser")) as driver:
        driver.command_executor.client_config.timeout = TIMEOUT
        yield driver


@pytest.fixture
def gm(driver, request):
    """The app on its first launch. Each test's server is a new origin, with empty storage."""
    folder = ROOT / "test-results" / request.config.option.engine
    folder.mkdir(parents=True, exist_ok=True)
    with UncachedServer(DIST) as server:
        gm = Gm(driver, server, folder / request.node.name)
        gm.open()
        gm.wait_for_rules()
        gm.sees("Ready offline")
        yield gm
        gm.screenshot()
