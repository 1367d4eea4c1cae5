"""A whole bestiary, picked under Import."""

import json

import pytest

from tests.rules.app import App
from tests.rules.draw_steel.bestiaries import WARDEN


def book(count):
    toads = [WARDEN | {"name": f"Toad {number}"} for number in range(count)]
    return {"text": json.dumps({"monsters": toads})}


def stored(app):
    shelves = [head["shelf"] for head, _ in app.storage.values()]
    found = app.ask("creatures", text="toadfolk")["matches"]
    return shelves.count("pack:draw_steel"), shelves.count("creature:draw_steel"), found


def test_a_whole_book_becomes_the_bestiary_once():
    app = App()
    assert app.ask("preview", parcel=book(100))["summary"] == "Brings in 1 bestiary."
    app.act("take_import", parcel=book(100))
    assert (app.view["screen"], app.view["shell"]["has_pack"]) == ("library", True)
    assert stored(app) == (1, 0, 100)
    assert not app.ask("preview", parcel=book(100))["can_import"]


@pytest.mark.parametrize(
    ("sides", "expected"), [({}, (1, 0, 102)), ({"bestiary": "both"}, (1, 2, 102))]
)
def test_another_book_replaces_it_or_adds_what_is_new(sides, expected):
    app = App("draw_steel")
    app.act("store_pack", game="draw_steel", **book(100))
    (line,) = app.ask("preview", parcel=book(102))["lines"]
    assert line["detail"] == "102 stat blocks, in place of your 100"
    app.act("take_import", parcel=book(102), sides=sides)
    assert stored(app) == expected


def test_a_few_stat_blocks_are_the_users_own():
    app = App()
    app.act("take_import", parcel=book(3))
    assert stored(app) == (0, 3, 3)
