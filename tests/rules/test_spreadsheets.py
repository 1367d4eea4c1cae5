import csv
import io
from fractions import Fraction
from pathlib import Path

import pytest

from pyrules import InvalidInputError, systems
from pyrules.documents.exchange.reading import read, text_of
from tests.rules.app import App
from tests.rules.draw_steel.bestiaries import TOADS

CLEAN = (Path(__file__).parent.parent / "fixtures" / "creatures.csv").read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(CLEAN)))


def saved(rows=ROWS, delimiter=",", **how):
    output = io.StringIO()
    csv.writer(output, delimiter=delimiter, **how).writerows(rows)
    return output.getvalue()


def found(data):
    return read(text_of(data if isinstance(data, bytes) else data.encode())).findings


def test_the_clean_sample():
    findings = found(CLEAN)
    assert [(c.name, c.rank, c.level) for c in findings.creatures] == [
        ("Bog Imp", "minion", Fraction(1, 2)),
        ("Reed Stalker", "standard", 2),
        ("Señor Café", "leader", 3),
        ("The Drowned Bell", "solo", 10),
    ]
    assert (findings.creatures[2].note, findings.skipped) == ("Pays in €; never twice", [])


AS_SAVED = {
    "semicolons and a decimal comma": saved(delimiter=";").replace("1/2", "0,5"),
    "tabs": saved(delimiter="\t"),
    "a byte order mark": CLEAN.encode("utf-8-sig"),
    "Windows text": saved().encode("cp1252"),
    "UTF-16": saved(delimiter="\t").encode("utf-16"),
    "old Mac line ends": saved(lineterminator="\r"),
    "a title": saved([["Name of the campaign: the marsh"], [], *ROWS]),
    "a title that is a heading": saved([["Creature", "", ""], *ROWS]),
    "a separator hint": "sep=;\n" + saved(delimiter=";"),
    "empty rows": saved([ROWS[0], [], ROWS[1], [""] * 5, *ROWS[2:], [], []]),
    "empty columns": saved([["", *row, ""] for row in ROWS]),
    "other letter case": CLEAN.replace("Name,Rank,Level", "NAME,rank, Lvl ").replace(
        "solo", "Solo"
    ),
    "padded numbers": CLEAN.replace(",2,", ",2.00,").replace("1/2", "0.5"),
    "everything quoted": saved(quoting=csv.QUOTE_ALL),
    "other column order": saved([row[::-1] for row in ROWS]),
    "a repeated header": saved([*ROWS[:3], ROWS[0], *ROWS[3:]]),
}


@pytest.mark.parametrize("how", AS_SAVED)
def test_a_list_as_people_save_it_reads_as_the_clean_one(how):
    assert found(AS_SAVED[how]) == found(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1/2", "2-Jan", "Row 2: Level must be a whole number from 1 to 100, or a fraction"),
        ("1/2", "0,5", "Row 2: It has more cells than the header."),
        (",2,", ",,", "Row 3: Level is empty."),
        ("leader", "boss", "Row 4: Rank must be minion, standard, leader or solo, not “boss”."),
    ],
)
def test_a_row_that_cannot_be_read_is_named_and_the_others_are_kept(old, new, message):
    findings = found(CLEAN.replace(old, new))
    assert len(findings.creatures) == 3
    assert findings.skipped[0].startswith(message)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("Name,Level\nWren,2\n", "Row 1: the columns do not say whether"),
        ("Name,Level,Lvl,Rank\nImp,1,2,minion\n", "are the same column"),
        ('Name,Rank,Level\n"Imp,minion,1\nOgre,solo,2\n', "Row 2: a quotation mark"),
        ("Name,Rank,Level\n", "no rows"),
        ("Imp,minion,1\n", "needs a header row"),
        ("<!DOCTYPE html><title>Log in</title>", "web page"),
        (b"PK\x03\x04\x00\x00\xff\x81", "not a text file"),
        (b"", "empty"),
        ("Name,Rank,Level\n" + "Imp,minion,1\n" * 10_000, "10,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_list_that_cannot_be_read_says_why(data, words):
    with pytest.raises(InvalidInputError, match=words):
        found(data)


def test_a_pasted_party_takes_the_seats_of_a_quick_one():
    app = App("mcdm_playtest", 3)
    cells = "Character\tLevel\tMight\tAgility\tSkills\tVictories\tPlayer\n"
    cells += "Wren\t2\t+1\t−1\tCraft, Lore\t3\tA"
    assert app.ask("preview", parcel={"text": cells})["skipped"] == [
        "The column “Player” is not used."
    ]
    wren, *others = app.act("take_import", parcel={"text": cells})["members"]
    assert [each["name"] for each in others] == ["Hero 2", "Hero 3"]
    assert (wren["sheet"]["scores"]["agility"], wren["sheet"]["skills"]) == (-1, ["Craft", "Lore"])
    assert wren["holdings"][0]["value"] == 3
    assert not app.ask("preview", parcel={"text": cells})["can_import"]


def test_importing_a_list_twice_adds_it_once():
    app = App("mcdm_playtest")
    for _ in range(2):
        app.act("take_import", parcel={"text": CLEAN})
    assert app.ask("creatures", family="Marsh")["matches"] == 3


@pytest.mark.parametrize("name", ["=1+1", "+SUM(A1)", "-2", "@home", "'=1", "'tis", "'7"])
def test_an_exported_name_is_never_a_formula_and_comes_back_as_it_was(name):
    app = App("mcdm_playtest")
    app.act("new_creature")
    app.set("creature", "name", name)
    app.set("creature", "level", "1/3")
    text = app.ask("spreadsheet", kind="creatures")["text"]
    assert list(csv.reader(io.StringIO(text)))[1][0][0] not in "=+-@"
    assert [(c.name, c.level) for c in found(text).creatures] == [(name, Fraction(1, 3))]


@pytest.mark.parametrize("game", systems.GAMES)
def test_every_games_party_comes_back_from_its_own_export(game):
    app = App(game)
    parcel = {"text": app.ask("spreadsheet", kind="party")["text"]}
    preview = app.ask("preview", parcel=parcel)
    assert (preview["can_import"], preview["skipped"], len(preview["lines"])) == (False, [], 4)


def test_a_list_changes_only_the_columns_that_it_has():
    app = App("mcdm_playtest")
    app.act("take_import", parcel={"text": "Name,Might,Agility,Skills\nWren,2,1,Craft"})
    sheet = app.act("take_import", parcel={"text": "Name,Level,Might\nWren,3,4"})["members"][0][
        "sheet"
    ]
    scores = sheet["scores"]["might"], sheet["scores"]["agility"]
    assert (sheet["level"], scores, sheet["skills"]) == (3, (4, 1), ["Craft"])


def test_a_newcomer_does_not_take_a_seat_that_the_list_names_later():
    app = App("mcdm_playtest", 2)
    party = app.act("take_import", parcel={"text": "Name,Might\nWren,1\nHero 1,2"})
    assert [each["name"] for each in party["members"]] == ["Hero 1", "Wren"]


def test_characters_of_one_name_each_match_their_own_sheet():
    app, parcel = App("mcdm_playtest", 2), {"text": "Name,Might\nGuard,1\nGuard,2"}
    for _ in range(2):
        members = app.act("take_import", parcel=parcel)["members"]
        assert [each["sheet"]["scores"]["might"] for each in members] == [1, 2]


@pytest.mark.parametrize(
    "cells",
    [
        "Name,Level,Role,EV\nRat,2,Minion Brute,4 for four minions\nWyrm,3,Solo,-",
        "Name,Level,Organization,EV\nRat,2,minion brute,EV 4 for 4 minions\nWyrm,3,Solo,\u2014",
        "Name,Roles,Encounter Value\nRat,Level 2 Minion Brute,4\nWyrm,Level 3 Solo,0",
        "Name,Level,Role,EV,Immunities\nRat,2,Brute,4 for four minions,-\nWyrm,3,Solo,0,\u2014",
    ],
)
def test_cells_are_read_as_the_books_print_them(cells):
    plain = found("Name,Level,Organization,Role,EV\nRat,2,minion,brute,4\nWyrm,3,solo,,0")
    assert (found(cells).creatures, found(cells).skipped) == (plain.creatures, [])


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Horde,Brute,3 for four minions", "“Horde”, but EV is “3 for four minions”"),
        ("Minion Brute,Hexer,3", "Organization is “Minion Brute”, but Role is “Hexer”"),
        ("Minion Horde,,3", "Organization must be"),
        ("Brute,,3", "Organization must be"),
        ("Minion,,3 for six minions", "EV must be"),
    ],
)
def test_printed_cells_that_leave_a_doubt_are_refused(row, message):
    with pytest.raises(InvalidInputError, match=message):
        found(f"Name,Level,Organization,Role,EV\nRat,1,{row}")


def test_an_organization_that_a_row_does_not_give_is_owned_up_to():
    assert found("Name,Level,Role\nRat,1,Minion Brute\nDog,1,Brute").skipped == [
        "There is no Organization column, so each that does not say is platoon."
    ]


def test_a_few_foreign_letters_in_utf_8_are_not_taken_for_windows_text():
    text = '{"name": "留槽釜啊", "difficulty": "Hard", "scene": "Climb the wall and run."}'
    assert text_of(text.encode()) == text


def test_a_closing_row_of_totals_is_nobody():
    findings = found("Name,Victories\nWren,1\nAsh,2\nTotal,3")
    assert [each.member.name for each in findings.members] == ["Wren", "Ash"]
    assert findings.skipped[0] == "Row 4: “Total” is taken to sum up the others."


def test_thousands_are_read_unless_they_could_be_decimals():
    findings = found("Name;Level;Role;Stamina\nA;2.000;Solo;1,200\nB;2;Solo;1 200\nC;2;Solo;1.000")
    assert [(c.level, c.stamina) for c in findings.creatures] == [(2, 1200)] * 2
    assert findings.skipped[0].startswith("Row 4: Stamina must be")


def test_words_in_a_skills_column_do_not_become_part_of_its_name():
    findings = found("Name,Dodge,Lore\nWren,about 45,30\nAsh,20%,-")
    assert findings.skipped == ["Row 2: Dodge must be a whole number, not “about 45”."]
    assert [each.member.name for each in findings.members] == ["Ash"]


def test_json_copied_from_a_chat_is_read():
    assert read(f"```json\n{TOADS}\n```\n") == read(TOADS)


def test_a_dash_for_a_heros_victories_is_nothing():
    found = read("Name,Level,Victories\nAda,1,-\nBo,1,2", "draw_steel", "party").findings
    assert ([each.holdings for each in found.members], found.skipped) == (
        [{}, {"victories": 2}],
        [],
    )
