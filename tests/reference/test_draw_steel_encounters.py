from fractions import Fraction

import pytest

from pyrules.systems import draw_steel
from tests.rules.draw_steel.bestiaries import official


@pytest.mark.cases("draw-steel-encounter")
def test_encounter(given, expect):
    party = draw_steel.party(
        [draw_steel.Hero(level=hero["level"]) for hero in given["heroes"]],
        victories=[hero["victories"] for hero in given["heroes"]],
        allies=given["allies"],
    )
    budget = draw_steel.budget(party)
    assert expect == {
        "strength": str(budget.strength),
        "difficulty": budget.difficulty(given["ev"]),
    }


@pytest.mark.cases("draw-steel-book-encounter")
def test_book_encounter(given, expect):
    by_name = {creature.name: creature for creature in official()}
    foes = [by_name[foe["name"]].times(foe["count"]) for foe in given["foes"]]
    assert draw_steel.total_ev(foes) == Fraction(expect["ev"])
