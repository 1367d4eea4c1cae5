"""Every screen and sheet, reached by keyboard: WCAG 2.2 AA by axe-core, and nothing cropped."""

import pytest

from tests.e2e.audit import Auditor
from tests.rules.draw_steel.bestiaries import TOADS


@pytest.fixture
def auditor(wiped_page):
    auditor = Auditor(wiped_page)
    yield auditor
    assert [f"{place}: {finding}" for finding, place in auditor.findings.items()] == []


def test_what_the_games_share(auditor):
    auditor.check("Welcome")
    auditor.visit(
        "MCDM RPG playtest… > 4 heroes",
        "Party",
        "Hero 1 Level… > Add characteristics and skills",
        "Close > Switch party or game",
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
    auditor.visit("Quick test", "Easy Complex Test > Menu > Show the players")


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
        "Won",
        "Library",
        "New creature",
        "Scenes > New Group Test",
        "Run > Total",
        "Close > Dice",
        "Close > Adjust Hero 1",
        "Close > Roll all",
        "Scenes > Hold back the flood…",
        "Add an approach",
        "Close > Aim for a chance",
        "Close > If everyone tests…",
        "Close > Run",
        "Assist",
        "Close > Override",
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
        "Toad King… > Toad Tadpole… > Close",
        "Toad King…",
        "Edit or scale",
        "Close > 1 × Toad King…",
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
        "Run > Total > 2",
    )
