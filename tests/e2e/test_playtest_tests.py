import re

from playwright.sync_api import expect

from tests.e2e.gm import starting
from tests.e2e.phone import apply_update, wait_for_rules, wait_for_update, wait_until_ready_offline


def tracks(gm, successes, failures, timer):
    for label, count in (("Successes", successes), ("Failures", failures), ("Timer", timer)):
        expect(gm.top.get_by_role("img", name=starting(f"{label}: {count}"))).to_be_visible()


def test_a_group_test_ends_in_the_directors_near_miss_choice(gm, server):
    gm.go_offline(server)
    gm.start_party(heads=5)
    gm.tap("New Group Test", "Might")
    gm.sees("54% Success", "42% Near miss", "4% Failure")
    expect(gm.top.get_by_role("img", name=re.compile("Near miss 36, Success 45"))).to_be_visible()
    gm.tap("Run", "Dice")
    gm.type("Type the dice", "7 2")
    gm.sees_at_field("Type the dice", "A d6 shows 1 to 6, not 7.")
    gm.type("Type the dice", "5 2")
    gm.sees("Hero 1 rolls 9 (dice 5, 2)")
    gm.tap("Dice")
    for die, face in ((1, "1"), (2, "1")):
        gm.top.get_by_role("group", name=f"Die {die}").get_by_role("button", name=face).tap()
    gm.sees("Hero 2 rolls 4")
    gm.tap("Total", "10", "Total", "8", "Total", "9")
    gm.sees("Sum 40")
    gm.tap("Only Hero 2 fails")
    gm.sees("Near miss: all but one succeed")


def test_a_single_test_is_improvised_in_mid_fight(gm):
    gm.start_party()
    gm.tap("New Encounter", "Surprise me", "Run", "Quick test", "Hard Single Test")
    gm.sees("50% Success")
    gm.tap(starting("Hero 3"), "Roll")
    gm.sees(re.compile(r"Hero 3 (succeeds|fails): \d+ \(dice \d, \d, \d\)"))
    gm.tap("Finish", starting("Encounter 1"))
    expect(gm.find("Won")).to_be_visible()


def test_prepare_tune_and_run_a_complex_test_offline(gm, server):
    gm.go_offline(server)
    gm.start_party(heads=2)
    gm.tap("New Complex Test", "Add an approach", "Agility", "Stealth", "Hard 12")
    gm.type("Obstacle", "Cross the yard")
    gm.tap("Close", "Aim for a chance")
    gm.sees(re.compile(r"(6[5-9]|7[0-5])% Total success"))
    gm.tap("Use")
    gm.sees(re.compile(r"If everyone tests\s*(6\d|7\d)% Total success"), "Best plan found")
    for label, value in (("Success Limit", 3), ("Failure Limit", 2), ("Timer", 3)):
        gm.type(label, value)
    gm.tap(starting("If everyone tests"))
    gm.choose("Hero 1, round 1", "Pass")
    gm.sees("Your plan")
    gm.tap("Close")
    gm.unfold("Outcomes")
    gm.field("Total success").fill("They are through.")
    gm.tap("Victories for a success: more")
    gm.unfold("Options and secrets")
    gm.tap("Secret Timer", "Run")
    tracks(gm, "0 of 3", "0 of 2", "0 of 3, secret")

    gm.tap(starting("Cross the yard"), "Total", "12", "Assist", starting("Hero 1"))
    gm.sees("+1 assist", "Agility-Stealth", "2d6 +2 +2d4")
    gm.tap(starting("Cross the yard"))
    gm.sees("Hero 1 has already used Agility-Stealth.")
    gm.tap("Allow it anyway", "Failure", "Undo", "Redo", "Pass")
    tracks(gm, "1 of 3", "1 of 2", "2 of 3")
    gm.tap("Override", "Grant a success", "Success")
    gm.sees("Total success", "They are through.")
    gm.tap("Finish", "Back to scenes")
    gm.sees("1 Victory")


def test_an_improvised_test_survives_a_reload_and_takes_a_correction(gm):
    gm.start_party()
    gm.taps = 0
    gm.tap("Quick test", "Easy Complex Test", "Total", "14", "Total", "6", "Success", "Success")
    assert gm.taps == 8
    gm.reload()
    tracks(gm, "3 of 6", "1 of 2", "1 of 2")
    expect(gm.find("Hero 1")).to_have_attribute("aria-pressed", "true")

    gm.tap(starting("Log:"), starting("Correct: Hero 1 succeeds"), "8")
    gm.sees("Becomes: Hero 1 fails: 8", "set aside: Hero 3 succeeds. Hero 4 succeeds.")
    gm.tap("Correct it", "Close")
    expect(gm.top.get_by_role("heading", name="Total failure")).to_be_visible()
    gm.tap("Undo")
    tracks(gm, "3 of 6", "1 of 2", "1 of 2")


def test_a_hero_leaves_in_mid_test(gm):
    gm.start_party()
    gm.tap(
        "Quick test", "Moderate Complex Test", "Success", "Menu", "Who is here", "Hero 4", "Close"
    )
    gm.sees("Hero 4 leaves.", "7 successes, 3 failures, 3 rounds")
    gm.tap("Rescale")
    tracks(gm, "1 of 7", "0 of 3", "0 of 3")


def test_the_home_screen_icon_returns_to_the_same_turn(gm, server):
    gm.start_party()
    gm.tap("Quick test", "Easy Complex Test", "Success")
    gm.page.goto("about:blank")
    gm.page.goto(server.url)
    wait_for_rules(gm.page)
    tracks(gm, "1 of 6", "0 of 2", "0 of 2")


def test_an_update_in_mid_test_waits_to_be_asked_and_keeps_the_turn(gm, server, second_build):
    wait_until_ready_offline(gm.page)
    gm.start_party()
    gm.tap("Quick test", "Easy Complex Test", "Success")
    gm.page.evaluate("window.untouched = true")
    server.root = second_build
    wait_for_update(gm.page)
    gm.tap("Failure")
    assert gm.page.evaluate("window.untouched")
    apply_update(gm.page)
    tracks(gm, "1 of 6", "1 of 2", "0 of 2")
    gm.tap("Success")
    gm.sees("Hero 3 succeeds.")
