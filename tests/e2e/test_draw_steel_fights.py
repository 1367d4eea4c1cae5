import re
from subprocess import CalledProcessError

import pytest
from playwright.sync_api import expect

from tests.e2e.gm import Gm, starting
from tests.e2e.phone import wait_for_rules
from tests.rules.draw_steel.bestiaries import TOADS, official, official_text
from tooling import site
from tooling.paths import RUNTIME
from tooling.server import BASE

OFFICIAL = "https://raw.githubusercontent.com/"
# Sends the page's download to the test's own server, which can drop a connection halfway.
DIVERT = """() => {
  const realFetch = fetch;
  window.fetch = (url, options) =>
    realFetch(String(url).startsWith("https:") ? window.bestiaryAt : url, options);
}"""


# In the page, and in one sheet that stays open, since 416 round trips would take a minute.
SHOW_EVERY_ROW = """async (families) => {
  const answered = async (act) => {
    act();
    await new Promise(queueMicrotask);
    while (document.querySelector("[aria-busy=true]")) {
      await new Promise((changed) => {
        const observer = new MutationObserver(() => changed(observer.disconnect()));
        observer.observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
      });
    }
  };
  const [select, seen] = [document.querySelector("select"), []];
  const more = () => document.querySelector(".answer > .button");
  for (const family of families) {
    select.value = family;
    await answered(() => select.dispatchEvent(new Event("change")));
    while (more()) await answered(() => more().click());
    for (const row of document.querySelectorAll(".row-main")) {
      await answered(() => row.click());
      const sheet = document.querySelector("dialog[open]");
      const names = [...sheet.querySelectorAll(".feature")].map((each) => each.ariaLabel);
      seen.push([sheet.querySelector("h2").textContent, names]);
      checkWidth();
    }
  }
  return seen;
}"""


@pytest.fixture
def in_library(blank_page, server):
    """With no service worker, so that every request passes the test's routes and server."""
    blank_page.add_init_script("delete Navigator.prototype.serviceWorker")
    blank_page.goto(server.url)
    wait_for_rules(blank_page)
    gm = Gm(blank_page)
    gm.start_party("Draw Steel")
    gm.tap("Library")
    return gm


def difficulty(gm):
    return expect(gm.top.locator(".budget-title strong").last)


def pick(gm, text):
    gm.tap("Library")
    file = {"name": "toads.json", "mimeType": "application/json", "buffer": text.encode()}
    with gm.page.expect_file_chooser() as chooser:
        gm.tap("Pick a file")
    chooser.value.set_files(file)
    gm.sees("stored for offline use")


def test_generate_a_hard_fight_run_it_and_see_the_victories_raise_the_next_budget(gm, server):
    gm.go_offline(server)
    gm.start_party("Draw Steel")
    gm.tap("New Encounter")
    gm.sees("ES 24")
    gm.tap("Generate", "Hard")
    gm.choose("Shape", "Solo")
    gm.choose("Family", "Goblins")
    expect(gm.top.locator(".answer")).to_have_attribute("aria-busy", "false")
    gm.tap("Use this")
    difficulty(gm).to_have_text("Hard")

    gm.tap("Run", "Roll d10", "Heroes first", "Hero 1")
    gm.sees("A group of foes acts")
    gm.tap("Group 1: Turn 1 of 2", "Next round", starting("Scrap Colossus"), *"150", "Damage")
    gm.reload()
    gm.sees("Round 2", "50/200 Stamina · Winded")
    expect(gm.field("Malice")).to_have_value("11")
    while (living := gm.top.locator(".turn-group .row:not(.row-muted) .row-main")).count():
        living.first.tap()
        gm.tap("9", "9", "Damage")
        expect(gm.page.locator("dialog")).to_have_count(0)
    expect(gm.top.locator(".dock")).to_contain_text("Won")
    gm.tap("Won", "Finish")
    gm.sees("Awarded 2 Victories")
    gm.tap("Back to scenes", "New Encounter")
    gm.sees("ES 30")


def test_build_from_a_picked_bestiary_and_run_a_squad_with_its_captain(gm):
    gm.start_party("Draw Steel")
    pick(gm, TOADS)
    gm.tap("Scenes", "New Encounter", "Add", "Filters")
    gm.choose("Keyword", "Toadfolk")
    expect(gm.top.locator(".row")).to_have_count(4)
    gm.tap(*map(starting, ["Toad King", "Toad Tadpole", "Toad Tadpole", "Toad Warden"]))
    gm.tap("Fits the remaining budget")
    gm.does_not_see("Level 1 leader")
    gm.tap("Close", re.compile("Group 2"))
    gm.type("Joins in round", 2)
    gm.tap("Close", "Run", "Foes first", starting("Toad Tadpole squad"))
    gm.choose("Captain", "Toad King")
    gm.tap("×3", "9", "Weakness: Fire 3", "Save ends", "Slowed", "Damage")
    gm.sees("5 of 8 standing, 32/56 Stamina · Has a captain · Slowed (save ends)")

    gm.tap("Stat block of Toad King", "Roll +2 for Sceptre")
    expect(gm.top.locator(".tiers [aria-current=true]")).to_have_count(1)
    gm.tap("Use for 3 Malice", "Use")
    gm.sees("It costs 3 Malice; you have 2.", "A villain action has been used this round.")
    gm.tap("Close", "Next round")
    gm.sees("Joining: Group 2.")


def test_every_official_stat_block_is_drawn_with_all_its_abilities(gm):
    gm.start_party("Draw Steel")
    pick(gm, official_text())
    gm.tap("Dismiss")
    gm.sees("Show more of the 496")
    drawn = gm.page.evaluate(SHOW_EVERY_ROW, sorted({each.family for each in official()}))
    wanted = [[each.name, [feature.name for feature in each.features]] for each in official()]
    assert sorted(each for each in drawn if each in wanted) == sorted(wanted)


def test_my_own_creature_is_edited_scaled_and_rolled(gm):
    gm.start_party("Draw Steel")
    gm.tap("Library", "New creature", "Elite", "Brute")
    gm.type("Scale to level", 4)
    gm.sees("EV 24", "Stamina 140")
    gm.unfold("Abilities and traits")
    gm.tap("Add an ability or trait", "Power roll")
    gm.type("Name", "<i>Stomp</i>")
    gm.type("Tier 3", "9 damage")
    gm.tap("Close", "Roll +3 for <i>Stomp</i>")
    gm.sees("on 2d10 +3")


def test_a_failed_download_says_why_and_changes_nothing(in_library, server, watch, tmp_path):
    (tmp_path / "toads.json").write_text(TOADS)
    (tmp_path / "portal.html").write_text("<!doctype html><h1>Sign in to Hotel Wi-Fi</h1>")
    gm = in_library
    gm.page.evaluate(DIVERT)
    server.root = tmp_path

    def download(path):
        gm.page.evaluate("(url) => { window.bestiaryAt = url; }", f"{BASE}{path}")
        gm.tap("Download")

    download("missing.json")
    gm.sees("did not have the bestiary (error 404). Nothing was changed.")
    download("portal.html")
    gm.sees("That was a web page, not the bestiary.")
    server.drop_after(0)
    download("toads.json")
    gm.sees("The connection failed before the bestiary arrived.", "Show more of the 80")
    assert ["Failed to load resource" in each for each in watch.take()] == [True, True]
    server.restore()
    download("toads.json")
    gm.sees("4 stat blocks stored for offline use.", "Show more of the 84")


def test_the_page_may_reach_the_official_address(in_library, watch):
    gm = in_library
    cors = {"Access-Control-Allow-Origin": "*"}
    gm.page.context.route(f"{OFFICIAL}**", lambda route: route.fulfill(body=TOADS, headers=cors))
    assert watch.take() == []
    gm.tap("Download")
    gm.sees("4 stored")
    (request,) = watch.take()
    assert request.endswith("/Monsters/statblocks.json")


def test_a_bestiary_built_into_the_site_is_there_offline(blank_page, server, tmp_path):
    (tmp_path / "toads.json").write_text(TOADS, encoding="utf-16")
    site.bundle(RUNTIME, tmp_path / "dist", tmp_path / "toads.json")
    server.root = tmp_path / "dist"
    blank_page.goto(server.url)
    wait_for_rules(blank_page)
    gm = Gm(blank_page)
    gm.go_offline(server)
    gm.start_party("Draw Steel")
    gm.sees("4 stat blocks stored")
    gm.tap("Library", starting("Toad King"))
    gm.sees("Sceptre")


def test_a_file_that_is_no_bestiary_stops_the_build(tmp_path, capfd):
    (tmp_path / "other.json").write_text("{}")
    with pytest.raises(CalledProcessError):
        site.bundle(RUNTIME, tmp_path / "dist", tmp_path / "other.json")
    assert "it has no stat blocks" in capfd.readouterr().err


def test_the_playtests_fight_counts_turns_damage_and_reinforcements(gm):
    gm.start_party("MCDM RPG playtest")
    gm.tap("New Encounter", "Add", starting("Leader, level 1,"), "Close", "Run", "Leader: Act")
    gm.sees("4 yet to act")
    gm.tap(re.compile("^Leader 0 damage"), "7", "Damage", "Reinforcements")
    gm.tap(starting("5 minions, level 1,"), "Close", starting("Minion squad"), "Defeat one")
    gm.sees("7 damage taken", "4 of 5 standing")
    gm.tap("Lost or fled")
    expect(gm.field("Victories to award")).to_have_value("0")
