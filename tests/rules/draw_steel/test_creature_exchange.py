"""Creatures and the bestiary, through backups, links, files and spreadsheets."""

import pytest

from tests.rules.app import App
from tests.rules.draw_steel.bestiaries import TOADS


@pytest.fixture
def app():
    app = App("draw_steel")
    app.act("store_pack", game="draw_steel", text=TOADS)
    return app


def toads(app):
    return app.ask("creatures", text="toadfolk")["rows"]


def test_a_shared_encounter_has_its_stat_blocks_on_a_phone_with_no_bestiary(app):
    key = toads(app)[0]["key"]
    app.act("new_scene", kind="encounter")
    app.tool("add_from_library", key=key)
    other = App()
    assert other.act("take_import", parcel={"text": app.ask("share")["fragment"]}) == app.body
    assert "Sceptre" in other.storage[other.id][1]


@pytest.mark.parametrize("has_its_own", [True, False])
def test_restoring_a_backup_leaves_one_bestiary(app, has_its_own):
    other = App("draw_steel")
    if has_its_own:
        other.act("store_pack", game="draw_steel", text=TOADS)
    other.act("take_import", parcel={"text": app.ask("backup")["text"]})
    assert [head["shelf"] for head, _ in other.storage.values()].count("pack:draw_steel") == 1


def test_stat_blocks_that_the_bestiary_has_are_not_imported_again(app):
    app.act("take_import", parcel={"text": TOADS})
    assert len(toads(app)) == 4


def test_an_exported_list_does_not_come_back_as_copies_without_abilities():
    app = App("draw_steel")
    app.act("take_import", parcel={"text": TOADS})
    app.act("take_import", parcel={"text": app.ask("spreadsheet", kind="creatures")["text"]})
    assert len(toads(app)) == 4


def test_a_blank_or_a_dash_is_no_organization_or_role():
    cells = "Name,Level,Organization,Role,EV\nCat,0,,,0\nWyrm,3,Solo,-,60"
    preview = App().ask("preview", parcel={"text": cells})
    assert (preview["summary"], preview["skipped"]) == ("Brings in 2 creatures.", [])


def test_an_exported_list_has_the_books_headings_and_arrives_with_a_strike():
    app, other = App("draw_steel"), App()
    app.act("take_import", parcel={"text": TOADS})
    text = app.ask("spreadsheet", kind="creatures")["text"]
    assert ",EV,Stamina,Free strike," in text
    other.act("take_import", parcel={"text": text})
    king = other.go("creature", toads(other)[0]["key"])["creature"]
    assert (king["fixed_stamina"], king["has_stock_abilities"]) == (80, True)
