"""Redraws docs/images/ by using the built app: `.venv/bin/python -m tests.screenshots`."""

from datetime import datetime, timedelta

from playwright.sync_api import sync_playwright

from tests.e2e.gm import Gm, starting
from tests.e2e.phone import PHONE, wait_for_rules
from tests.e2e.server import Server
from tooling import chromium
from tooling.paths import DIST, ROOT

PARTY = """Name,Level,Might,Agility,Endurance,Reason,Intuition,Presence,Skills
Knight,2,3,0,2,0,1,2,Athletics;Charm
Scout,2,0,3,1,1,2,0,Stealth;Notice
Scholar,2,-1,1,0,3,2,1,Craft;Knowledge
Envoy,2,0,1,1,1,1,3,Charm;Deceive"""


def shoot(gm, name, scheme="light", scroll_to=None):
    gm.page.emulate_media(color_scheme=scheme)
    if gm.find("Dismiss").count():
        gm.tap("Dismiss")
    gm.page.wait_for_function("() => !document.querySelector('[aria-busy=true]')")
    gm.page.evaluate("document.querySelector('.screen-body')?.scrollTo(0, 0)")
    if scroll_to:
        scroll_to.evaluate("(element) => element.scrollIntoView()")
    gm.page.wait_for_timeout(500)
    gm.page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")


def draw_steel(gm):
    gm.start_party("Draw Steel", heads=6)
    gm.tap(starting("The opened barrow"))
    shoot(gm, "encounter")
    gm.tap("Run", "Heroes first", "Hero 1", starting("Barrow Queen"), *"35", "Damage")
    shoot(gm, "fight", "dark")
    gm.tap("Menu", "Delete", starting("Over the pass"), "Run")
    gm.tap(starting("Tier 3"), starting("Tier 1"), starting("Tier 2"))
    shoot(gm, "montage")
    gm.tap("Menu", "Show the players")
    shoot(gm, "players", "dark")
    gm.find("Hold to leave").click(delay=1200)
    gm.tap("Menu", "Delete", starting("Under the ogre"), "Scenes", "New Adventure", "Add")
    gm.tap(starting("Over the pass"), starting("Under the ogre"), starting("The opened"), "Close")
    for name, minutes in (("Over the pass", 40), ("Under the ogre", 20), ("The opened", 75)):
        gm.tap(starting(name), *["Optional"] * (minutes == 20))
        gm.type("Minutes", minutes)
        gm.tap("Close")
    gm.field("This table ends at").fill(f"{datetime.now() + timedelta(minutes=121):%H:%M}")
    gm.sees("behind")
    gm.field("This table ends at").blur()
    shoot(gm, "adventure")
    gm.tap("Party", "Heroes: less", "Heroes: less", "Scenes")
    shoot(gm, "scenes")
    gm.tap(starting("Adventure 1"), "Fit to this table")
    shoot(gm, "refit")
    gm.tap("Close", "More", starting("Ready to go"))
    shoot(gm, "ready")


def playtest(gm):
    gm.start_party()
    gm.tap("Import")
    gm.field(starting("Or paste")).fill(PARTY)
    gm.tap("Preview", "Import")
    shoot(gm, "party", "dark")
    gm.tap("Scenes", starting("The toll bridge"))
    shoot(gm, "playtest-encounter")
    gm.tap("Scenes", starting("Past the kennels"))
    shoot(gm, "playtest-group")
    gm.tap("Scenes", starting("Hold back"), "Run", starting("Haul"), "Success", "Failure")
    gm.tap(starting("Brace"), "Success", "Assist", starting("Scout"), starting("Rouse"))
    shoot(gm, "playtest-complex", "dark")


def openquest(gm):
    gm.start_party("OpenQuest", heads=5)
    gm.tap(starting("Mend the rope bridge"), "Run", "Declare for Character 2")
    gm.tap(starting("Collaborate with Craft"), starting("Sit out"), starting("Cooperate"))
    gm.type("Character 5's Engineering", 65)
    gm.tap(starting("Assist Character 1"))
    shoot(gm, "openquest", scroll_to=gm.top.locator(".card", has_text="to succeed").first)


def relics(gm):
    gm.start_party("Relics of the Moon")
    gm.tap(starting("Ahead of the glass storm"))
    shoot(gm, "relics", "dark", gm.top.get_by_role("region", name=starting("Forecast")))


with sync_playwright() as playwright, Server(DIST) as server:
    browser = playwright.chromium.launch(executable_path=chromium.require(playwright))
    for game in (draw_steel, playtest, openquest, relics):
        page = browser.new_context(**PHONE).new_page()
        page.goto(server.url)
        wait_for_rules(page)
        game(Gm(page))
