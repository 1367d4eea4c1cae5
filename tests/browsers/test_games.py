"""Each game's main flow, with a reload and then a restart with the server stopped."""

import re

from tests.e2e.gm import starting


def test_playtest(gm):
    gm.start_party("MCDM RPG playtest", heads=5)
    gm.tap("New Encounter", "Add", starting("Solo, level 1,"), starting("Leader, level 1,"))
    gm.tap("Close")
    gm.sees("0 points left in standard", "With 4 heroes EDS 4 Hard")
    gm.tap("Run", "Won", "Finish")
    gm.sees("Awarded 1 Victory")
    gm.tap("Back to scenes", "Quick test", "Easy Complex Test", "Total", "14", "Total", "6")

    gm.reload()
    gm.sees("Hero 2 fails: 6", "Successes: 1 of", "Failures: 1 of", "% Total success")
    gm.tap("Undo")

    gm.restart_offline()
    gm.sees("Successes: 1 of", "Failures: 0 of")
    gm.tap("Scenes")
    gm.sees("5 heroes · level 1 · 1 Victory")
    gm.tap("New Group Test", "Might")
    gm.sees("54% Success", "42% Near miss", "4% Failure")
    gm.tap("Run", "Dice")
    gm.type("Type the dice", "5 2")
    gm.sees("Hero 1 rolls 9 (dice 5, 2)")


def test_openquest(gm):
    gm.start_party("OpenQuest")
    gm.tap("Quick test", "Hard Teamwork test")
    gm.sees("25% to succeed")
    gm.tap("Best plan")
    gm.sees("Character 2 collaborates with Athletics", "+38.9 on what is declared")
    gm.tap("Use this plan")

    gm.reload()
    gm.sees("64% to succeed", "Lead alone: 25%")
    gm.tap("Lock roles")

    gm.restart_offline()
    gm.sees("64% to succeed")
    gm.tap("Roll all")
    gm.sees("Step by step", re.compile(r"and rolls \d+"))
    gm.tap("Scenes", starting("Lift the gate"), "Use the best order")
    gm.sees("50% to succeed")


def test_draw_steel_montage(gm):
    gm.start_party("Draw Steel")
    gm.tap(starting("Over the pass"), "Hard")
    gm.sees(re.compile(r"If everyone tests \d+% Total success"))
    gm.tap("Run", starting("Rope the ice wall"), "Total", "9")
    gm.sees("tier 1: failure with a consequence", "Failures: 1 of 2")

    gm.reload()
    gm.tap("Reroll with a hero token", "Total", starting("Natural 19 or 20"))

    gm.restart_offline()
    gm.sees("Successes: 1 of 6", "Failures: 0 of 2")
    gm.tap(*[starting("Tier 3")] * 5)
    gm.sees("The whole caravan is down in the valley")
    gm.tap("Finish", "Back to scenes")
    gm.sees("2 Victories")


def test_draw_steel_fight(gm):
    gm.start_party("Draw Steel")
    gm.tap("New Encounter")
    gm.sees("ES 24")
    gm.tap("Add", "From the library")
    gm.type("Search creatures", "scrap col")
    gm.tap(starting("Scrap Colossus"), "Close", "Run", "Heroes first", "Hero 1")
    gm.sees("A group of foes acts")
    gm.tap("Group 1: Turn 1 of 2", "Next round", starting("Scrap Colossus"), *"150", "Damage")

    gm.reload()
    gm.sees("Round 2", "50/200 Stamina · Winded")
    assert gm.field("Malice").get_property("value") == "11"

    gm.restart_offline()
    gm.tap("Stat block of Scrap Colossus")
    gm.sees("Stamina 200")
    gm.tap("Close", starting("Scrap Colossus"), *"50", "Damage", "Won", "Finish")
    gm.sees("Awarded 2 Victories")
    gm.tap("Back to scenes", "New Encounter")
    gm.sees("ES 30")


def test_relics(gm):
    gm.start_party("Relics of the Moon")
    gm.tap("New Event", "Notation")
    gm.until("document.querySelector('textarea').value")  # Or it arrives in mid-typing.
    gm.type("Type or paste", "Patrol: Major Venger 4")
    gm.tap("Use this")
    gm.sees("Patrol", "Done by the end of round")
    gm.tap("Run", "Total", "1", "1 die resolved", "Dice")
    gm.type("Type the dice", "5 2 2")

    gm.reload()
    gm.sees("Patrol acts: 2 successes (5 5 2 2)")
    gm.tap("2 Stress")

    gm.restart_offline()
    gm.sees("2 Stress to share out")
    gm.tap("Share evenly", "Total", "3", "3 dice resolved", "No recovery")
    gm.sees("Resolved in 2 rounds")
    gm.tap("Scenes", starting("Bluff the quartermaster"))
    gm.sees("76% Success", "Escalates: Depot guards 48%")
    gm.tap("Run", "Total", "2", "Failure: 2 of 4", "Share evenly")
    gm.sees("Facing Depot guards", "From here")
