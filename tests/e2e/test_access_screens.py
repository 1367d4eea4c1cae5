"""Every screen and sheet, reached by keyboard: WCAG 2.2 AA by axe-core, and nothing cropped."""

import pytest

from tests.e2e.audit import Auditor
from tests.e2e.phone import damage_open_record, launch_with_no_data
from tests.rules.draw_steel.bestiaries import TOADS

HEROES = "Name,Might,Player\nHero 1,2,A\nWren,1,B"
IN_SAFARI_WITH_NO_BACKUP = """navigator.standalone = false;
localStorage["pocket-director:backup"] = '{"at": 0, "since": 0, "changes": 0}';"""
# As the service worker tells it.
REPORT = "(report) => new BroadcastChannel(new URL('.', location).href).postMessage(report)"
PLANT = """(body) => {
  const add = (tag, textContent, cssText) => {
    body.prepend(Object.assign(document.createElement(tag), { textContent }));
    body.firstChild.style.cssText = cssText;
  };
  add("p", "Pale by day", "color: #ddd");
  add("p", "Dim by night", "color: #333");
  for (const _ of [1, 2]) add("button", "", "width: 9px; height: 9px; margin: -5px 0");
  add("button", "A label that does not fit", "width: 50px; white-space: nowrap; overflow: hidden");
}"""
# Each strikes earlier in the launch than the one before, which stays in force.
FALSE_STARTS = {
    "Starting the rules": """Worker = class extends EventTarget {
      constructor(_, { type }) { super() }
      postMessage() {}
    }""",
    "WebAssembly is missing": "delete window.WebAssembly",
    "This browser is too old": "delete window.BroadcastChannel; onerror = () => true",
}


@pytest.fixture(scope="module")
def phone(installed):
    """One launch serves every test, since each starts a party of its own."""
    context, _, url = installed
    with context.new_page() as page:
        launch_with_no_data(page, url)
        auditor = Auditor(page)
        auditor.check("Welcome")
        yield auditor


@pytest.fixture
def auditor(phone, installed):
    phone.page.evaluate("location.hash = '#/welcome'")
    phone.sees("How many players?")
    yield phone
    findings = [f"{place}: {finding}" for finding, place in phone.findings.items()]
    phone.findings.clear()
    assert findings + installed[1].take() == []


def test_what_the_games_share(auditor):
    auditor.visit(
        "MCDM RPG playtest… > 4 heroes",
        "Party",
        "Hero 1 Level… > Add characteristics and skills",
        "Close > Switch party or game",
        "New party",
        "Scenes > Hold back the flood… > Menu",
        "Name and notes",
        "Close > Menu > Share",
        "Close > Scenes > New Adventure > Add",
        "Hold back… > Add a respite > Close",
        "Hold back…",
        "Close > Menu > Fit to this table",
        "Close > Menu > Recap",
        "Close > Menu > Print",
        "Back > Run next > Success > Log:…",
        "Correct:… > Failure",
        "Close > Close > Menu > Who is here",
        "Close > Menu > Rename",
        "Close > Menu > Stop early",
        "More",
        "Played…",
        "Scenes > Adventure 1… > Menu > Delete > More > Bin…",
        "Empty the bin",
        "Close > More > Ready to go offline?…",
        "More > About…",
        "Licences of the software inside",
        "Close > Scenes > Import",
    )
    auditor.page.locator("input[type=file]").set_input_files(
        {"name": "heroes.csv", "mimeType": "text/csv", "buffer": b"Name,Level\nWren,2\n"}
    )
    auditor.tap("They are a party")
    auditor.sees("Party")
    auditor.check("Import preview")
    auditor.tap("Choose another")
    auditor.field("Or paste a link, or cells from a spreadsheet").fill(HEROES)
    auditor.visit("Preview", "Quick test")
    auditor.tap("Easy Complex Test", "Success", "Menu")
    with auditor.page.expect_popup() as popup:
        auditor.tap("Open a players' window")
    with popup.value as window:
        window.get_by_text("Successes").wait_for()
        Auditor(window, auditor.findings).check("The players' window")
    auditor.visit("Menu > Show the players")
    auditor.find("Hold to leave").focus()
    auditor.page.keyboard.down("Enter")
    auditor.sees("Quick Complex Test")
    auditor.page.keyboard.up("Enter")


def test_warnings_and_damage(auditor):
    page = auditor.page
    auditor.tap("MCDM RPG playtest…", "1 hero", "Party")
    auditor.type("Level", "many")
    auditor.check("A refused value")
    auditor.visit("Hero 1 is here > Scenes > New Encounter")
    auditor.sees("Nobody is at the table")

    damage_open_record(page)
    page.add_init_script(IN_SAFARI_WITH_NO_BACKUP)
    auditor.reload()
    auditor.sees("This record cannot be read")
    auditor.check("A damaged record")
    auditor.visit("Save a copy", "Close > Erase it", "Erase it")
    page.evaluate(REPORT, {"build": "next", "download": {"state": "ready"}})
    page.evaluate(REPORT, {"download": {"state": "downloading", "loaded": 1e6, "total": 5e6}})
    auditor.sees("A backup is overdue", "Update ready", "Downloading")
    auditor.check("An update and a download")
    auditor.visit("More > Ready to go offline?…")
    auditor.sees("Add to Home Screen")
    auditor.tap("Later")


def test_the_audit_finds_what_is_planted(auditor):
    auditor.tap("4 heroes", "Quick test")
    auditor.top.locator(".sheet-body").evaluate(PLANT)
    auditor.check("Planted")
    found = " ".join(auditor.findings)
    auditor.findings.clear()
    for fault in ("Pale by day", "Dim by night", "target-size", "button-name", "too wide"):
        assert fault in found


def test_an_app_that_has_not_started(installed):
    context, watch, url = installed
    with context.new_page() as page:
        auditor = Auditor(page)
        for number, (words, sabotage) in enumerate(FALSE_STARTS.items()):
            page.add_init_script(sabotage)
            page.goto(f"{url}?{number}#/import/unseen")
            auditor.sees(words)
            auditor.check(words)
        assert (auditor.findings, watch.take()) == ({}, [])


def test_the_playtest(auditor):
    auditor.visit(
        "MCDM RPG playtest… > 4 heroes > New Encounter",
        "Generate",
        "Use this",
        "EDS…",
        "Close > Budget table",
        "Close > Add",
        "Standard, level 1,… > From the library",
        "Close > Standard foe…",
        "Close > Run",
        "Stat block of…",
        "Close > Won",
        "Library",
        "New creature",
        "Scenes > New Group Test",
        "Run > Total",
        "Close > Dice",
        "Close > Adjust Hero 1",
        "Close > Change the Test",
        "Close > Roll all",
        "Scenes > Hold back the flood…",
        "Add an approach",
        "Close > Aim for a chance",
        "Close > If everyone tests…",
        "Close > Run",
        "Assist",
        "Close > Override",
        "Close > Change set-up",
        "Close > Details of this…",
    )


def test_draw_steel(auditor):
    auditor.visit("Draw Steel… > 4 heroes > Library")
    auditor.page.locator("input[type=file]").set_input_files(
        {"name": "toads.json", "mimeType": "application/json", "buffer": TOADS.encode()}
    )
    auditor.sees("stored for offline use")
    auditor.visit(
        "Dismiss > Scenes > New Encounter > Add > Filters",
        "About Toad King",
        "Close > Toad King… > Toad Tadpole… > Close",
        "Toad King…",
        "Edit or scale",
        "Sceptre…",
        "Close > Close > 1 × Toad King…",
        "Close > Run",
        "Foes first",
        "Toad Tadpole squad…",
        "Close > Stat block of Toad King > Roll +2 for Sceptre",
        "Close > Conditions",
        "Close > Party",
        "Scenes > Over the pass…",
        "Add an obstacle or a twist",
        "Close > Run > Rope the ice wall… > Tier 1…",
        "Reroll with a hero token",
        "Close > Other",
        "Close > Quick test > Hard Group test > Tier 1…",
        "Change the test",
        "Close > Quick test > Hard Single test > Assist",
    )


def test_openquest(auditor):
    auditor.visit(
        "OpenQuest… > 4 heroes > Party",
        "Character 2…",
        "Close > Scenes > Mend the rope bridge…",
        "Skill…",
        "Close > Lead,…",
        "Close > Relevant skills…",
        "Close > Run > Declare for Character 2",
        "Close > Best plan",
        "Use this plan > Lock roles",
        "Type",
        "Close > Roll all",
        "Scenes > Lift the gate…",
        "Add a complement",
        "Close > Quick test > Hard Single test",
    )


def test_relics(auditor):
    auditor.visit(
        "Relics of the Moon… > 4 heroes > Cohort",
        "PC 1 Typical… > Add Expertise ranks",
        "Add Modifier trait",
        "Done > Close > Scenes > New Event",
        "Notation",
        "Close > Major Venger 4…",
        "Close > Run",
        "Build the pool",
        "Close > Destiny…",
        "Close > PC 2…",
        "Close > Change Major Venger 4",
        "Close > Dice > A 1",
        "A 1 > A 1 > A 1",
        "Undo > Total > 1 > 1 die resolved > Total > 2",
        "2 Stress",
        "Scenes > Bluff the quartermaster…",
        "Run > Change the Test",
        "Close > Total > 2",
    )
