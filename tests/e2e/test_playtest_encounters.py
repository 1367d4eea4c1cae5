import re

from playwright.sync_api import expect

from tests.e2e.gm import starting


def difficulty(gm):
    return expect(gm.top.locator(".budget-title strong").last)


def test_build_a_fight_offline_and_win_its_victories(gm, server):
    gm.go_offline(server)
    gm.start_party(heads=5)
    gm.tap(
        "New Encounter", "Add", starting("Solo, level 1,"), starting("Leader, level 1,"), "Close"
    )
    difficulty(gm).to_have_text("Standard")
    gm.sees("0 points left in standard", "With 4 heroesEDS 4Hard", "With 6 heroesEDS 6Standard")

    gm.tap("EDS 5")
    gm.sees("Levels: 1 + 1 + 1 + 1 + 1 = 5", "Our ruling")
    gm.page.go_back()
    gm.tap("Budget table")
    gm.type("EDS", 40)
    expect(gm.top.get_by_role("row", name=starting("40 "))).to_have_text("400–1920–3940–6061–8081+")
    gm.tap("Close")

    gm.tap("Add", "From the library")
    gm.field("Search creatures").fill("goblin sling")
    expect(gm.top.locator(".row")).to_have_count(1)
    gm.tap(starting("Goblin Slinger"), "Close")
    difficulty(gm).to_have_text("Hard")
    gm.type("Number of Goblin Slinger", 16)
    gm.sees("A crowd: 10 1/5 foes is more than 10, so hard becomes extreme.")
    gm.tap("Undo")
    difficulty(gm).to_have_text("Hard")

    gm.tap("Run", "Won")
    expect(gm.field("Victories to award")).to_have_value("2")
    gm.tap("Finish")
    gm.sees("Awarded 2 Victories")
    gm.tap("Back to scenes")
    gm.sees("5 heroes · level 1 · 2 Victories")
    gm.tap("More", starting("Played"), starting("Encounter 1"), "Undo", "Scenes")
    gm.does_not_see("2 Victories")


def test_a_balanced_encounter_is_four_taps_from_first_launch(gm):
    gm.start_party("MCDM RPG playtest")
    gm.tap("New Encounter", "Surprise me")
    difficulty(gm).to_have_text("Standard")
    assert gm.taps == 4


def test_generate_keep_and_reroll(gm):
    gm.start_party()
    gm.tap("New Encounter", "Generate", "Easy")
    gm.choose("Shape", "Solo")
    gm.sees("the weakest costs 5 points and is standard")

    gm.tap("Hard")
    gm.choose("Shape", "Leader and troops")
    gm.choose("Family", "Goblins")
    proposals = gm.top.get_by_role("region", name="Proposal")
    expect(proposals.filter(has_text="Goblin Loudmouth")).to_have_count(4)
    gm.tap("Keep Goblin Loudmouth")
    gm.choose("Family", "Beasts")
    gm.tap("Reroll the rest")
    expect(gm.top.locator(".answer")).to_have_attribute("aria-busy", "false")
    gm.tap("Use this")
    difficulty(gm).to_have_text("Hard")
    gm.sees("Goblin Loudmouth", re.compile("Rat|Crow|Wolf|Boar|Spider|Bear"))


def test_my_own_creature_joins_the_library_and_warns_of_its_level(gm):
    gm.start_party()
    gm.tap("Library", "New creature", "Solo")
    gm.type("Name", "<b>Moth</b> King")
    gm.type("Any other level", 4)
    gm.reload()
    gm.tap("Scenes", "New Encounter", "Add", "From the library", starting("<b>Moth"), "Close")
    gm.sees("<b>Moth</b> King: 3 or more levels above the party's 1", "Level 4 solo · 20 pts")


def test_bad_input_gets_a_message_at_the_field_and_loses_nothing(gm):
    gm.start_party()
    gm.tap("New Encounter", "Add", starting("5 minions, level 2,"), "Close")
    gm.type("Number of Minion", 10000)
    gm.sees_at_field("Number of Minion", "from 1 to 1,000, not “10000”")
    gm.tap(starting("Minion Level 2"))
    for typed in ("0", "abc"):
        gm.type("Any other level", typed)
        gm.sees_at_field("Any other level", f"not “{typed}”")
    gm.reload()
    expect(gm.field("Number of Minion")).to_have_value("5")
    gm.sees("Level 2 minion")
    gm.type("Number of Minion", 200)
    difficulty(gm).to_have_text("Extreme")
