from playwright.sync_api import expect

from tests.e2e.gm import starting


def test_every_role_in_one_test_offline(gm, server):
    gm.go_offline(server)
    gm.start_party("OpenQuest", heads=7)
    gm.tap(starting("Mend the rope bridge"), "Run")
    gm.sees("35% to succeed")

    gm.tap("Declare for Character 2", starting("Collaborate with Craft Critical +1.9 +14.2"))
    gm.sees("Character 3 declares", "Character 3 has Engineering 15%, and needs 25% to assist.")
    gm.sees("Character 2 already collaborates with Craft. Each collaborator needs a different")
    gm.tap(starting("Sit out"), starting("Cooperate"))
    gm.type("Character 5's Engineering", " 65 % ")
    expect(gm.field("Character 5's Engineering")).to_have_value("65")
    gm.tap(starting("Assist Character 1"), starting("Assist Character 1 Only a stand-in"))
    gm.tap(starting("Assist Character 2"))
    gm.tap(starting("Character 2 Collaborates"), starting("Also assist Character 4"))
    gm.sees("86% to succeed", "Lead alone: 35%", "Cooperating never changes the chance")
    gm.sees("All roll, one success is enough")
    expect(gm.top.get_by_role("img", name="Who helps whom").locator(".team-node")).to_have_count(6)

    gm.tap("Lock roles", "Type")
    gm.type("The roll", 101)
    gm.sees_at_field("The roll", "from 1 to 100, not “101”")
    gm.type("The roll", "00")
    gm.sees("rolls 100: a fumble, so −50 to the lead", "10% to succeed")
    gm.tap("Undo", "40", "42", "Prevent Character 5's assist")
    gm.sees("Character 6 still assists, so Character 1 keeps the +25.")
    gm.reload()
    gm.tap(starting("Character 4 Cooperates"), "00", "04", "80", "85")
    expect(gm.top.get_by_role("region", name="Outcome")).to_have_text("Critical")
    gm.sees("+25 (assisted by Character 6) +25 (Character 2's success) = 85% and rolls 85")

    gm.tap(starting("Log:"), starting("Correct: Character 2"), "00", "00")
    gm.sees("With the same dice: Character 1 (Engineering 10%) rolls 85: a failure.")
    gm.tap("Correct it", "Close")
    expect(gm.top.get_by_role("region", name="Outcome")).to_have_text("Failure")


def test_a_quick_test_is_four_taps_away_and_its_best_plan_one_more(gm):
    gm.start_party("OpenQuest")
    gm.tap("Quick test", "Hard Teamwork test")
    gm.sees("25% to succeed")
    assert gm.taps == 4
    gm.tap("Best plan")
    gm.sees("Character 2 collaborates with Athletics", "+38.9 on what is declared")

    gm.tap(starting("Relevant skills"))
    gm.type("Another skill", "<b>Knots</b>")
    gm.type("<b>Knots</b> modifier", "+50")
    gm.tap("Close")
    gm.sees("collaborates with <b>Knots</b>")
    gm.tap("Choose the lead too", "Use this plan", "Lock roles", "Roll all")
    gm.sees("Step by step", "tests <b>Knots</b> 50% +50 (modifier)")


def test_sheets_editions_and_a_masters_test(gm):
    gm.start_party("OpenQuest", heads=2)
    gm.tap("Party", starting("Character 2"))
    gm.type("Craft", "lots")
    gm.sees_at_field("Craft", "from 0 to 999, not “lots”")
    gm.type("Craft", "65%")
    gm.type("Another skill", "Knots")
    gm.type("Knots", 100)
    gm.tap("Close")
    gm.unfold("House rules")
    gm.tap("Third edition")
    gm.reload()
    gm.sees("Craft 65, Knots 100")

    gm.tap("Quick test", "Hard Single test", starting("Skill"), "Knots")
    gm.sees("Character 2 Knots 100% −20 (difficulty) = 80%")
    gm.tap("Normal +0", "A Master: take the critical")
    gm.sees("is a Master: a critical with no roll")


def test_the_gate_in_its_best_order(gm):
    gm.start_party("OpenQuest")
    gm.tap(starting("Lift the gate"), "Use the best order")
    gm.sees("50% to succeed")
    gm.tap("Add a complement", "Dexterity")
    gm.type("Character 1's Dexterity", 12)
    gm.sees("Dexterity 60%")
    gm.tap("Run", "50", "50", "Type", "Failure", "50", "55")
    gm.sees("Never rolled: Character 2's Strength and Character 1's Dexterity")
    expect(gm.top.get_by_role("region", name="Outcome")).to_have_text("Success")
    gm.tap("Keep the typed skills on the sheets", "Party")
    expect(gm.find("Character 1 Dexterity 12")).to_be_visible()
