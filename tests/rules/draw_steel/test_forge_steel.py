import json
from pathlib import Path

import pytest

from pyrules import InvalidInputError, systems
from pyrules.systems.draw_steel import Scores
from tests.rules.app import App

read_json = systems.game("draw_steel").read_json


def feature(kind, **data):
    return {"type": kind, "data": data}


def skill(*names):
    return feature("Skill Choice", selected=list(names), options=["Never Chosen"])


def bonus(name):
    return feature("Characteristic Bonus", characteristic=name, value=1)


def rungs(**levels):
    return [{"level": int(key[1:]), "features": each} for key, each in levels.items()]


def hero(level):
    choice = feature("Choice", options=[{"feature": bonus("Reason")}], selected=[bonus("Agility")])
    domain = feature("Domain", selected=[{"featuresByLevel": rungs(l1=[skill("Magic")])}])
    return {
        "name": "The Warden",
        "ancestry": None,
        "culture": {"name": "Hills", "upbringing": skill("Ride")},
        "class": {
            "level": level,
            "characteristics": [{"characteristic": "Might", "value": 2}],
            "featuresByLevel": rungs(l1=[domain], l4=[bonus("Might"), choice], l7=[skill("Lie")]),
            "subclasses": [
                {"selected": is_picked, "featuresByLevel": rungs(l1=[feature("Skill", skill=name)])}
                for is_picked, name in ((True, "Lift"), (False, "Hide"))
            ],
        },
        "state": {"victories": 3},
    }


def montage(**changes):
    ford = {"name": "Ford", "characteristics": ["Might"], "skills": "Swim, Lift or Ride", "uses": 2}
    return {
        "name": "The river",
        "difficulty": "Standard",
        "successLimitOverride": 8,
        "failureLimitOverride": None,
        "scene": "Spring melt.",
        "sections": [{"challenges": [ford], "twists": [{"name": "Eels", "description": "Many."}]}],
        "outcomes": {"totalSuccess": "Dry.", "partialSuccess": "Damp.", "totalFailure": "Swept."},
    } | changes


@pytest.mark.parametrize(
    ("name", "scores", "skills"),
    [
        (
            "Charnak.ds-hero",
            Scores(1, 1, -1, 2, 2),
            "Alertness, Climb, Endurance, Intimidate, Monsters, Nature, Navigate, Read Person",
        ),
        ("Fury.drawsteel-hero", Scores(2, 2, 1, 0, 0), "Lift, Nature"),
    ],
)
def test_real_exports(request, name, scores, skills):
    path = Path(request.config.getoption("--cases")).parent / "data" / name
    if not path.is_file():
        pytest.skip(f"There is no {path}")
    ((found, holdings),) = read_json(json.loads(path.read_bytes())).members
    assert (found.level, found.scores, ", ".join(found.skills)) == (1, scores, skills)
    assert holdings == {"victories": 0}


@pytest.mark.parametrize(
    ("level", "scores", "skills"),
    [
        (3, Scores(2), ("Lift", "Ride")),
        (4, Scores(3, 1), ("Lift", "Ride")),
        (7, Scores(3, 1), ("Lie", "Lift", "Ride")),
    ],
)
def test_features_count_up_to_the_level_and_along_chosen_options(level, scores, skills):
    ((found, holdings),) = read_json(hero(level)).members
    assert (found.level, found.scores, found.skills) == (level, scores, skills)
    assert holdings == {"victories": 3}


def test_a_hero_with_no_class_makes_typical_tests():
    found = read_json(hero(1) | {"class": None})
    assert (found.members[0].member.scores, len(found.skipped)) == (None, 1)


def test_a_bad_level_is_named_and_other_json_is_left_alone():
    with pytest.raises(InvalidInputError, match="Level must be a whole number"):
        read_json(hero("high"))
    assert [read_json(each) for each in (7, None, {"name": "x"})] == [None] * 3


def test_a_montage_is_imported_and_can_be_edited_and_run():
    app = App("draw_steel")
    app.act("take_import", parcel={"text": json.dumps(montage())})
    app.go("scene", app.go("home")["scenes"][0]["id"])
    ford, eels = app.own["approaches"]
    assert app.own["limits"] == {"success_limit": 8, "failure_limit": 3, "timer": 2}
    assert ford["detail"] == "Medium · Might · Swim, Lift, Ride · 2 uses"
    assert (app.body["notes"], app.own["test"]["on_partial_success"]) == ("Spring melt.", "Damp.")
    app.set("setup", "obstacles", eels["id"], "difficulty", "hard")
    app.act("start_run")
    assert [twist["title"] for twist in app.own["twists"]] == ["Eels"]


def test_a_sourcebook_says_what_it_left_out():
    crowded = montage(sections=[{"challenges": [{"name": "Rock"}] * 61}])
    found = read_json({"montages": [crowded, montage(successLimitOverride=-1)]})
    assert [len(each.setup.obstacles) for each in found.scenes] == [60]
    assert "1 obstacle of" in found.skipped[0]
    assert "Success Limit must be" in found.skipped[1]


def test_a_montages_difficulty_is_read_in_any_letter_case():
    assert read_json(montage(difficulty=" HARD")).scenes[0].setup.difficulty == "hard"
