import re

from playwright.sync_api import expect

from tests.e2e.gm import starting

TIER_1, TIER_2, TIER_3 = (starting(f"Tier {tier}") for tier in (1, 2, 3))


def tally(gm, successes, failures):
    for label in (f"Successes: {successes}", f"Failures: {failures}"):
        expect(gm.top.get_by_role("img", name=starting(label))).to_be_visible()


def test_prepare_and_run_a_whole_montage_offline(gm, server):
    gm.go_offline(server)
    gm.start_party("Draw Steel")
    gm.tap(starting("Over the pass"), "Add an obstacle or a twist", "Easy", "Presence")
    gm.type("Name", "Bribe the warden")
    gm.tap("Close", "Hard")
    gm.sees(re.compile(r"If everyone tests\s*\d\d% Total success"), "Partial success")
    gm.tap("Run", starting("Rope the ice wall"), "Total", "9")
    gm.sees("tier 1: failure with a consequence")
    expect(gm.field("Malice owed")).to_have_value("2")

    gm.tap("Reroll with a hero token", "Total", starting("Natural 19 or 20"))
    tally(gm, "1 of 6", "0 of 2")
    expect(gm.field("Malice owed")).to_have_value("0")
    gm.tap(starting("Rope the ice wall"))
    gm.sees("That obstacle has been overcome.")
    gm.tap("Never mind", "Assist", starting("Hero 3"), TIER_3, "Reveal Avalanche")
    gm.tap(starting("Avalanche"))
    gm.sees("2d10 +4, double edge · hard")
    gm.tap("Total", "12", starting("Bribe the warden"), TIER_1)

    gm.reload()
    tally(gm, "3 of 6", "0 of 2")
    gm.tap("Other", "Successes: more", "Grant", TIER_1, TIER_2)
    gm.sees("The whole caravan is down in the valley")
    expect(gm.top.get_by_role("heading", name="Total success")).to_be_in_viewport()
    gm.tap("Finish", "Back to scenes")
    gm.sees("2 Victories · 4 hero tokens · 4 Malice owed")


def test_a_group_test_is_running_in_three_taps_and_a_single_test_is_assisted(gm):
    gm.start_party(game=None, heads=3)
    gm.tap("Quick test", "Hard Group test")
    assert gm.taps == 3
    gm.tap(TIER_1, "Dice")
    gm.type("Type the dice", "11 2")
    gm.sees_at_field("Type the dice", "A d10 shows 1 to 10, not 11.")
    gm.type("Type the dice", "1 2")
    gm.tap(TIER_3)
    gm.sees("Failure with a collective consequence")
    expect(gm.field("Malice owed")).to_have_value("6")
    gm.tap("A bane each, instead of Malice", "Finish")

    gm.tap("Quick test", "Easy Single test", starting("Hero 2"))
    gm.sees("Hero 2 2d10 +2, bane included")
    gm.tap("Assist", "Hero 1", TIER_3)
    gm.sees("Hero 2 2d10 +6, edge included")
    gm.tap("Total", "17", "Finish", "Party")
    expect(gm.field("Hero tokens")).to_have_value("4")
    expect(gm.field("Malice owed")).to_have_value("0")
    gm.tap("Start a new evening")
    expect(gm.field("Hero tokens")).to_have_value("3")
