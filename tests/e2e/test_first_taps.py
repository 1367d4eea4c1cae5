"""From first launch, a GM is at most four taps from a balanced encounter or a running test."""

import pytest
from playwright.sync_api import expect

from tests.e2e.gm import Gm

MOST_TAPS = 4


@pytest.mark.parametrize("game", ["Draw Steel", "MCDM RPG playtest"])
def test_a_first_encounter(wiped_page, game):
    gm = Gm(wiped_page)
    gm.start_party(game)
    gm.tap("New Encounter", "Surprise me")
    expect(gm.top.locator(".budget-title strong")).to_have_text("Standard")
    expect(gm.find("Run")).to_be_in_viewport()
    assert gm.taps <= MOST_TAPS


@pytest.mark.parametrize(
    ("game", "test"),
    [
        ("Draw Steel", "Hard Group test"),
        ("MCDM RPG playtest", "Easy Complex Test"),
        ("OpenQuest", "Hard Single test"),
        ("Relics of the Moon", "Major Challenge"),
    ],
)
def test_a_first_running_test(wiped_page, game, test):
    gm = Gm(wiped_page)
    gm.start_party(game)
    gm.tap("Quick test", test)
    expect(gm.find("Roll")).to_be_in_viewport()
    assert gm.taps <= MOST_TAPS
