import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.gm import Gm, starting
from tests.e2e.phone import PHONE, Watch, wait_for_rules
from tooling.server import BASE

FIXTURES = Path(__file__).parent.parent / "fixtures"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def other_phone(browser, server):
    with browser.new_context(**PHONE) as context:
        watch = Watch(context, server.url.removesuffix(BASE))
        yield context.new_page()
        assert watch.take() == []


def pick(gm, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    gm.page.locator("input[type=file]").set_input_files(file)


def saved(gm):
    with gm.page.expect_download() as download:
        gm.tap("Save the file")
    return Path(download.value.path()).read_bytes()


def test_a_link_opens_on_a_new_phone_and_a_pasted_one_updates_it_offline(gm, other_phone, server):
    gm.start_party()
    gm.tap(starting("Hold back the flood"), "Menu", "Share")
    expect(gm.top.get_by_role("img", name="QR code of the link").locator("path")).to_be_visible()
    other_phone.goto(gm.field("Link").input_value())
    gm.tap("Close", "Menu", "Name and notes")
    gm.type("Name", "The second flood")
    gm.tap("Close", "Menu", "Share")
    later_link = gm.field("Link").input_value()

    other = Gm(other_phone)
    wait_for_rules(other_phone)
    other.sees("Brings in 1 scene")
    other.tap("Import")
    other.sees("Haul sandbags")
    other.tap("Scenes")
    other.go_offline(server)
    other.tap("Import")
    other.field("Or paste a link, or cells from a spreadsheet").fill(later_link)
    other.tap("Preview")
    other.sees("A later revision")
    other.tap("Import", "Scenes")
    expect(other.top.get_by_role("region", name="Prepared").get_by_role("link")).to_have_count(1)
    other.sees("The second flood")


def test_a_backup_restores_a_run_in_progress_on_a_new_phone(gm, other_phone, server):
    gm.start_party()
    gm.tap("Quick test", "Easy Complex Test", "Success", "More", starting("Ready to go offline?"))
    gm.sees("The app is on this device", "No backup yet", "clear your data")
    gm.tap("Back up everything")
    backup = saved(gm)
    gm.tap("Close")
    gm.sees("Last backup:")

    other_phone.goto(server.url)
    wait_for_rules(other_phone)
    other = Gm(other_phone)
    other.tap(starting("Restore a backup"))
    pick(other, "backup.json", backup)
    other.tap("Import", starting("Quick Complex Test"), "Success")
    other.sees("Hero 2 succeeds")
    other.tap("More", starting("Import"))
    pick(other, "backup.json", backup)
    other.sees("There is nothing new here", "Yours is a later revision")


def test_an_overdue_backup_is_asked_for(gm, context):
    gm.start_party()
    gm.does_not_see("overdue")
    context.clock.set_system_time("2099-01-01")
    gm.tap("Party", "Scenes")
    gm.sees("A backup is overdue")
    gm.tap("Back up everything")
    saved(gm)
    gm.tap("Close")
    gm.does_not_see("overdue")


def test_a_spreadsheet_is_picked_dropped_or_pasted_and_names_stay_text(gm):
    gm.page.on("dialog", lambda dialog: pytest.fail("A name ran as a script"))
    gm.start_party()
    gm.tap("Import")
    pick(gm, "list.csv", (FIXTURES / "creatures.csv").read_text("utf-8").encode("cp1252"))
    gm.sees("Brings in 4 creatures", "Señor Café")
    gm.tap("Import")

    cells = f"Name\tRank\tLevel\n{MARKUP}\tsolo\t1\n=1+1\tminion\t0,5\nOgre\tsolo\tbig"
    dropped = gm.page.evaluate_handle(
        "(text) => { const d = new DataTransfer(); d.items.add(new File([text], 'x')); return d }",
        cells,
    )
    gm.page.dispatch_event("main", "drop", {"dataTransfer": dropped})
    gm.sees(MARKUP, "Row 4: Level must be")
    gm.tap("Import", "Dismiss", "More", "My creatures as CSV")
    assert "\r\n'=1+1," in saved(gm).decode()
    gm.tap("Close", "Scenes", "New Encounter", "Add", "From the library", starting("<img"), "Close")
    gm.tap("Menu", "Print")
    gm.sees(MARKUP)
    expect(gm.page.locator("img")).to_have_count(0)

    gm.tap("Scenes", "Import")
    gm.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    gm.page.evaluate("navigator.clipboard.writeText('Name\\tLevel\\nWren\\t2')")
    gm.field("Or paste a link, or cells from a spreadsheet").press("ControlOrMeta+v")
    gm.tap("They are a party", "Import")
    gm.sees("WrenLevel 2")


def test_files_past_the_limits_or_from_a_newer_version_change_nothing(gm, tmp_path):
    gm.start_party()
    gm.tap("Import")
    for data, message in (
        (b" " * 33_000_000, "The limit is 32 MB"),
        (b"[" * 200_000, "nests more than 64"),
        (json.dumps({"pocket_director": 1, "records": [{"format": 99}]}).encode(), "newer version"),
    ):
        (tmp_path / "file").write_bytes(data)
        gm.page.locator("input[type=file]").set_input_files(tmp_path / "file")
        gm.sees(message)
        expect(gm.find("Import")).to_be_disabled()
        gm.tap("Choose another")


def test_the_page_runs_no_script_but_its_own(page, watch):
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert page.evaluate("window.ran") is None
    assert ["Content Security Policy" in problem for problem in watch.take()] == [True]
