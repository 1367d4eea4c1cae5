import pytest

from pyrules import InvalidInputError
from pyrules.systems import relics
from pyrules.systems.relics import Challenge, Modifier, Trait

LIT = Challenge("major", "phantom", 6, (Trait("Well-lit", (Modifier(-2, 1),)),), "Camp", id="1")


def test_modifiers_are_read_as_people_type_them():
    assert relics.read_modifiers("+ 1 / 2d, +1/2d; −2 / 1d and A5 a5/2d +2d6 -1D6") == (
        Modifier(1, 2),
        Modifier(1, 2),
        Modifier(-2, 1),
        Modifier(5, 1, "auto"),
        Modifier(5, 2, "auto"),
        Modifier(2, kind="add"),
        Modifier(-1, kind="add"),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Camp: Major Phantom 6\nWell-lit: -2 / 1d on the Cohort turn",
        "\ufeffCamp: Major Phantom 6\r\n\r\n  • Well-lit: -2 / 1d on the Cohort turn.\r\n",
        "Camp (major phantom 6)\r- Well-lit: −2/1d on Cohort turn",
        "## **Camp**: Major\u00a0Phantom 6\n* **Well-lit:** –2 / 1d (Cohort’s turn)",
        "Camp — MAJOR PHANTOM 6\n\tWell-lit -2/1d during the cohort turn",
        "1. Camp: Major Phantom 6\n1. Well-lit : - 2 / 1 d, Cohort turn",
    ],
)
def test_one_challenge_however_it_is_typed(text):
    assert relics.read_notation(text).challenges == (LIT,)


def test_it_is_written_as_the_game_writes_it():
    assert relics.write_notation(LIT) == (
        "Camp: Major Phantom 6\n  • Well-lit: -2 / 1d on the Cohort turn"
    )


def test_a_bulleted_list_of_challenges_is_an_event():
    assert len(relics.read_notation("- Major Scav 2\n- Minor Scav 3").challenges) == 2


def test_a_trigger_is_a_name_or_a_number():
    text = "Gate: Minor Scav 2\nMajor Venger 3\nTriggered by: gate\nMinor Scav 1\nTriggered by: #2"
    assert [each.after for each in relics.read_notation(text).challenges] == ["", "1", "2"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Line 1 is empty"),
        ("\nsome goblins", "Line 2.*Start with a Threat"),
        ("Majr Phantom 6", "Line 1.*“Majr” is not a Threat"),
        ("Major Basic 6", "Line 1.*“Basic” is not a Type"),
        ("Major Phantom", "Line 1.*Rating is missing"),
        ("Major Phantom 6\nMinor Scav 2 (the gate)", "Line 2.*End the line after the Rating"),
        ("Major Phantom 0", "Line 1.*from 1 to 40"),
        ("Major Phantom 2.5", "Line 1.*whole number"),
        ("Major Phantom 6\n\nLit: -2 / 1d", "Line 3.*on the Cohort turn"),
        ("Major Phantom 6\nLit: -2 / d on the Cohort turn", "Line 2.*such as"),
        ("Major Phantom 6\nLit: -2 on the Cohort turn", "Line 2.*such as"),
        ("Major Phantom 6\nLit: +2d8 on the Cohort turn", "Line 2.*such as"),
        ("Major Phantom 6\nLit: -2/0d on the Cohort turn", "Line 2.*Dice must be"),
        ("Major Phantom 6\nX: A5 on the Cohort turn, A6 on the Challenge turn", "Line 2.*own"),
        ("Major Phantom 6\nTriggered by: Nobody", "Line 1.*names none"),
        ("Major Phantom 6\nTriggered by: #1", "Line 1.*never start"),
        ("Major Phantom 6\nTarget: 3", "Line 2.*A Challenge cannot"),
        ("Major Phantom 6\nTest Scav 3", "Line 2.*part of an Event"),
        ("Test Scav 5\n1-2: a\n4+: b", "Line 2.*must start at 3"),
        ("Test Scav 5\nTarget: 3 of 4", "Line 2.*Target must be"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(InvalidInputError, match=message):
        relics.read_notation(text)
