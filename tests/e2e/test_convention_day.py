import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.e2e.gm import starting


def prepare_adventure(gm):
    gm.start_party(heads=6)
    gm.tap("New Encounter", "Add", starting("Standard, level 1,"), "Close")
    gm.type("Number of Standard foe", 10)
    gm.tap("Scenes", starting("Hold back the flood"), "Scenes", "New Adventure", "Add")
    gm.tap(starting("Encounter 1"), starting("Hold back"), "Add a respite", "Close")


def test_an_adventure_is_fitted_to_a_second_table_and_kept_to_time(gm, server):
    gm.go_offline(server)
    prepare_adventure(gm)
    gm.sees("With 2 Victories")
    gm.tap(starting("Hold back"), "Optional")
    gm.type("Minutes", 90)
    gm.tap("Close")
    gm.field("This table ends at").fill(f"{datetime.now() + timedelta(hours=1):%H:%M}")
    gm.sees(re.compile(r"3\d min behind. Dropping Hold back the flood saves 1 h 30 min"))
    gm.tap("Skip Hold back the flood")
    gm.sees("On time")

    gm.tap("Menu", "Run it for another group", "Party")
    gm.type("Heroes", 4)
    gm.tap("Scenes", starting("Adventure 1"))
    gm.sees("Table 2", "Extreme")
    gm.tap("Fit to this table", "Use these changes", "Dismiss", "Run next")
    gm.sees("Hard")
    gm.tap("Won", "Finish", "Back to the adventure", "Menu", "Recap")
    gm.sees("- Encounter 1: Won (2 Victories)")
    gm.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    gm.tap("Copy")
    assert "Party 1, Table 2" in gm.page.evaluate("navigator.clipboard.readText()")


def test_print_shows_the_whole_adventure_and_nothing_of_the_app(gm):
    prepare_adventure(gm)
    gm.tap("Menu", "Print")
    gm.page.emulate_media(media="print")
    gm.sees("1. Encounter 1", "2. Hold back the flood", "3. Respite", "Haul sandbags")
    expect(gm.page.get_by_role("button")).to_have_count(0)
    expect(gm.page.get_by_role("navigation")).to_have_count(0)


def test_the_players_see_no_secret_and_only_a_long_press_leaves(gm):
    gm.page.evaluate(
        """() => {
          const request = navigator.wakeLock.request.bind(navigator.wakeLock);
          navigator.wakeLock.request = (type) => (window.keptAwake = type) && request(type);
        }"""
    )
    gm.start_party()
    gm.tap(starting("Hold back the flood"))
    gm.unfold("Options and secrets")
    gm.tap("Secret Success Limit", "Run", "Success")
    assert gm.page.evaluate("window.keptAwake") == "screen"

    with gm.page.expect_popup() as opening:
        gm.tap("Menu", "Open a players' window")
    window = opening.value
    gm.tap("Failure")
    expect(window.locator("main")).to_contain_text("Successes 1Failures 1 of 3")
    assert window.workers == []

    gm.tap("Menu", "Show the players", "Hold to leave")
    gm.page.go_back()
    gm.reload()
    gm.sees("Successes 1Failures 1 of 3")
    for page in (gm.page, window):
        assert not re.search(r"9|%|flood|river", page.locator("body").inner_text() + page.title())
    gm.find("Hold to leave").click(delay=1200)
    expect(gm.page.get_by_role("navigation", name="Main")).to_be_visible()
