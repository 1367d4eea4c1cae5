from playwright.sync_api import expect

from tests.e2e.gm import starting

# Safari has no anchor positioning before version 26.
DROP_ANCHORS = """() => {
  for (const sheet of document.styleSheets) {
    const at = [...sheet.cssRules].findIndex((rule) => rule.conditionText?.includes("anchor"));
    if (at >= 0) sheet.deleteRule(at);
  }
}"""
GAP_UNDER_TOAST = """async () => {
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  return box(".dock").top - box(".toast").bottom;
}"""


def test_a_full_party_with_a_custom_skill_survives_a_reload(gm):
    gm.start_party(heads=2)
    gm.tap("Party", starting("Hero 1 Level"), "Add characteristics and skills", "Agility: more")
    gm.type("Name", "Wren")
    gm.type("Level", 0)
    gm.sees_at_field("Level", "Level must be a whole number from 1 to 30, not “0”.")
    gm.type("Level", 3)
    gm.type("Another skill", "Falconry")
    gm.tap("Stealth", "Close", "Add ally")
    gm.reload()
    gm.sees("WrenLevel 3 · Falconry, Stealth", "Ally 1")
    gm.unfold("House rules")
    gm.type("Medium TN", 10)
    gm.tap("Scenes", "New Group Test", "Agility", "Falconry")
    gm.sees("Group TN 20", "Wren2d6 +1 +1d4")


def test_an_empty_table_gets_a_prompt(gm):
    gm.start_party(heads=1)
    gm.tap("New Encounter", "Surprise me", "Party")
    gm.type("Heroes", 0)
    gm.sees_at_field("Heroes", "from 1 to 24")
    gm.tap("Hero 1 is here", "Scenes", starting("Encounter 1"))
    gm.sees("Nobody is at the table")
    gm.tap("Open the party", "Add hero", "Scenes")
    gm.sees("Standard")


def test_several_parties_and_undoing_a_deletion(gm):
    gm.start_party(heads=3)
    gm.tap("Party", "Switch party or game", "New party")
    gm.start_party(heads=6)
    gm.sees("Party 26 heroes")
    gm.tap("More", starting("Parties"), "Delete Party 2")
    expect(gm.find("Delete Party 2")).to_have_count(0)
    gm.tap("Undo", "Delete Party 1", "Dismiss", "More", starting("Bin"), "Restore Party 1")
    gm.tap("More", starting("Parties"), starting("Party 1"))
    gm.sees("Party 13 heroes")


def test_undo_never_reaches_a_party_that_is_not_on_screen(gm):
    gm.start_party(heads=3)
    gm.tap("Party", "Level: more", "Switch party or game", "New party")
    gm.start_party(heads=6)
    gm.tap("Party")
    expect(gm.find("Undo")).to_be_disabled()
    gm.tap("Switch party or game", starting("Party 1"), "Party", "Undo")
    expect(gm.field("Level")).to_have_value("1")


def test_back_closes_a_sheet_and_then_leaves_the_screen(gm):
    gm.start_party()
    gm.tap("New Encounter", "Menu", "Duplicate", "Add")
    gm.page.go_back()
    expect(gm.page.locator("dialog")).to_have_count(0)
    for title in ("Encounter 1 (copy)", "Encounter 1", "Scenes"):
        expect(gm.page.get_by_role("heading", level=1)).to_have_text(title)
        if title != "Scenes":
            gm.page.go_back()


def test_about_has_the_rules_with_their_standing_and_the_notices(gm):
    gm.start_party()
    gm.tap("More", starting("About"))
    gm.unfold("Group Tests")
    expect(gm.top.get_by_text("The Director picks among tied lowest. Our ruling")).to_be_visible()
    gm.sees("not affiliated with MCDM Productions")
    gm.tap("Licences of the software inside")
    gm.sees("Mozilla Public License")


def test_a_toast_keeps_clear_of_the_dock_even_in_an_older_safari(gm):
    gm.page.evaluate(DROP_ANCHORS)
    gm.start_party()
    gm.tap("Quick test", "Easy Complex Test", "Scenes", "New Encounter", "Menu", "Delete")
    gm.tap(starting("Quick Complex Test"))
    assert 0 < gm.page.evaluate(GAP_UNDER_TOAST) < 24
