"""A browser that cannot run the app is told why, and is never left blank or waiting."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.e2e.phone import PHONE, make_party, wait_for_rules
from tooling import chromium
from tooling.paths import DIST

CLASSIC_WORKERS_ONLY = "Worker = class extends Worker { constructor(url) { super(url) } }"


def explains(page, cause):
    expect(page.get_by_role("heading", name="Pocket Director cannot start")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.get_by_text("recent Safari, Chrome or Firefox")).to_be_visible()


@pytest.fixture
def site(server, tmp_path):
    """A copy of the build, being served, for a test to spoil."""
    server.root = shutil.copytree(DIST, tmp_path / "site")
    return server.root


@pytest.fixture
def online_only_page(context):
    """A tab with no service worker. It is not watched, since a failed download is logged."""
    context.add_init_script("delete Navigator.prototype.serviceWorker")
    return context.new_page()


@pytest.mark.parametrize(
    ("removal", "cause"),
    [
        ("delete window.WebAssembly", "WebAssembly is missing or switched off"),
        ("delete window.indexedDB", "Site storage (IndexedDB) is missing or switched off"),
        (CLASSIC_WORKERS_ONLY, "it has no module workers"),
    ],
    ids=["WebAssembly", "IndexedDB", "module workers"],
)
def test_a_missing_feature_is_named_before_python_is_downloaded(blank_page, server, removal, cause):
    blank_page.add_init_script(removal)
    blank_page.goto(server.url, wait_until="networkidle")
    explains(blank_page, cause)
    assert server.downloads("runtime/") == []


def test_a_browser_too_old_to_parse_the_bundle(blank_page, server, site, watch):
    [bundle] = site.glob("assets/index-*.js")
    bundle.write_bytes(bundle.read_bytes() + b"\nsyntax |> from |> the |> future")
    blank_page.goto(server.url)
    explains(blank_page, "This browser is too old")
    assert ["Unexpected token" in problem for problem in watch.take()] == [True]


@pytest.mark.parametrize("pattern", ["pyodide-*/pyodide.asm.wasm", "library-*.zip"])
def test_a_failed_download_with_no_service_worker(online_only_page, server, site, pattern):
    [file] = (site / "runtime").glob(pattern)
    file.unlink()
    online_only_page.goto(server.url)
    explains(online_only_page, "Their download was cut short")


def test_a_download_cut_halfway_works_when_tried_again(online_only_page, server):
    server.drop_after(2_000_000)
    online_only_page.goto(server.url)
    explains(online_only_page, "Their download was cut short")
    server.restore()
    online_only_page.get_by_role("button", name="Try again").tap()
    wait_for_rules(online_only_page)
    make_party(online_only_page)


def test_site_data_is_blocked_in_the_settings(playwright, server, tmp_path):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    with playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=chromium.require(playwright), **PHONE
    ) as context:
        context.pages[0].goto(server.url)
        explains(context.pages[0], "The browser refused to use its storage")
