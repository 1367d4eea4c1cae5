import re

from playwright.sync_api import expect

from tests.e2e.gm import starting

GAME = "Relics of the Moon"
EVENT = """Patrol: Major Phantom 4
  • Well-lit: -2 / 1d on the Cohort turn.
  • Dogs (Doom): They bite.
<b>Gate</b>: Minor Scav 2
  • Triggered by: Patrol"""


def paste(gm, text):
    # The scene's own notation arrives first, or it could land in the middle of the typing.
    expect(gm.field("Type or paste")).not_to_be_empty()
    gm.field("Type or paste").fill(text)
    gm.tap("Use this")


def test_an_event_with_a_trigger_and_then_an_escalating_test_offline(gm, server):
    gm.go_offline(server)
    gm.start_party(GAME)
    gm.tap("New Event", "Notation")
    paste(gm, "Major Phantom 4\nWell-lit: -2 / 1d")
    gm.sees_at_field("Type or paste", "Line 2")
    paste(gm, EVENT)
    gm.sees(
        "<b>Gate</b>Minor Scav 2 · after Patrol", "Done by the end of round", "Without Well-lit"
    )

    gm.tap("Run", "Dice", "A 1", "A 1", "A 1", "A 4", "A 6")
    gm.sees("Successes 0")
    gm.tap(starting("Die 5: 4"))
    gm.sees("Successes 1", "Best placement")
    gm.tap("1 die resolved", "Dice")
    gm.type("Type the dice", "5 2 2")
    gm.tap("2 Stress", "1 Doom: Dogs", "PC 2 takes 1")
    gm.reload()
    gm.sees("2 Stress to share out")
    gm.tap("Share evenly", "Total", "4")
    gm.sees("1 spare success lost", "<b>Gate</b> starts next round")
    gm.tap("3 dice resolved")
    gm.sees("Round 3", "Facing <b>Gate</b>")
    gm.tap("Total", "2", "2 dice resolved", "Recover 4 Stress", "PC 2 sheds 1", "Waive")
    gm.sees("Resolved in 3 rounds")
    gm.tap("Finish", "Back to scenes")
    gm.sees("room for 34 Stress")

    gm.tap(starting("Bluff the quartermaster"))
    gm.sees("76% Success", "Escalates: Depot guards 48%")
    gm.tap("Run", "Total", "2", "Failure: 2 of 4", "Share evenly")
    gm.sees("Facing Depot guards", "From here")
    gm.tap("Roll", re.compile("(die|dice) resolved$"), "Undo")
    gm.sees("To move a modifier")


def test_a_cohort_with_ranks_and_traits_splits_between_two_challenges(gm):
    gm.start_party(GAME, heads=3)
    gm.tap("Cohort", starting("PC 1 Typical"), "Add Expertise ranks")
    gm.type("Venger", 4)
    gm.tap("Add Modifier trait", "Auto Result")
    gm.type("Trait name", "Old blade")
    gm.tap("Done", "Close", "Scenes", "New Event", starting("Major Venger 4"))
    gm.sees("6 dice with A5")
    gm.tap("Add Modifier trait", "Challenge turn", "Done", "Close", "Run", "Build the pool")
    gm.tap(starting("PC 3 rank"))
    gm.type("Other modifiers for this roll", "+2d6")
    gm.tap("Use 7 dice with A5", "Total", "1", "1 die resolved")
    gm.sees("Facing Minor Scav 2", "PC 3 · 3 dice")
    gm.tap("End turn")
    gm.sees("Major Venger 4 acts", "4 dice with A5, -1 / 2d")


def test_a_challenge_is_running_four_taps_from_first_launch(gm):
    gm.start_party(GAME)
    gm.tap("Quick test", "Major Challenge")
    expect(gm.find("Roll")).to_be_visible()
    assert gm.taps == 4
