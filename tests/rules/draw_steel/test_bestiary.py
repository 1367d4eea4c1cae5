import json

import pytest

from pyrules.core.errors import InvalidInputError
from pyrules.systems import draw_steel as ds
from pyrules.systems.draw_steel.game import GAME
from tests.rules.app import App, RefusedError
from tests.rules.draw_steel.bestiaries import KING, TADPOLE, TOADS, WARDEN, creature, official_text

ROLL = {"characteristic": [], "bonus": 2, "tier1": "3 damage", "tier2": "5", "tier3": "7"}
LICK = {"name": "Lick", "type": {"usage": "Main Action"}, "cost": 3}
FORGED = {
    "id": "x1",
    "name": "Marsh Newt",
    "level": 2,
    "role": {"organization": "Minion", "type": "Hexer"},
    "encounterValue": 4,
    "stamina": 4,
    "keywords": ["Animal"],
    "size": {"value": 1, "mod": "T"},
    "speed": {"value": 3, "modes": ["swim"]},
    "characteristics": [{"characteristic": "Agility", "value": 2}],
    "features": [
        {"type": "Ability", "data": {"ability": LICK | {"sections": [{"roll": ROLL}]}}},
        {"type": "Ability", "data": {"ability": LICK | {"powerRoll": ROLL}}},
        {"type": "Text", "name": "Slippery", "description": "Hard to hold.", "data": None},
        {
            "type": "Damage Modifier",
            "data": {"modifiers": [{"damageType": "Fire", "type": "Weakness", "value": 3}]},
        },
    ],
}
ENCOUNTER = {"name": "Ford", "groups": [{"slots": [{"monsterID": "x1", "count": 1}]}]}


def with_pack(text=TOADS):
    app = App("draw_steel")
    app.go("library")
    app.act("store_pack", game="draw_steel", text=text)
    return app


def names(app, **search):
    return [row["name"] for row in app.ask("creatures", **search)["rows"]]


def test_all_416_import_and_each_shows_every_word_of_every_ability():
    raw, app = json.loads(official_text())["monsters"], with_pack(official_text())
    assert app.notice == "416 stat blocks stored for offline use."
    app.restart()
    rows = [row for row in app.ask("creatures", most=999)["rows"] if row["key"].startswith("pack")]
    by_name = {(row["name"], int(row["facts"]["level"])): row["key"] for row in rows}
    assert len(by_name) == 416
    for each in raw:
        block = app.ask("creature", key=by_name[each["name"], each["level"]])["form"]["block"]
        assert block["figures"][0]["value"] == each["stamina"]
        for feature, shown in zip(each["features"], block["features"], strict=True):
            assert shown["name"] == feature["name"].replace("**", "")
            for effect, part in zip(feature["effects"], shown["parts"], strict=True):
                texts = [effect.get(key) for key in ("effect", "tier1", "tier2", "tier3")]
                seen = [part["text"], *(tier["text"] for tier in part["tiers"])]
                assert list(filter(None, seen)) == [t.strip().replace("**", "") for t in texts if t]
                assert (part["bonus"] is not None) == ("roll" in effect)


def test_both_of_the_compendiums_shapes_give_the_same_creature():
    newer = {key: value for key, value in TADPOLE.items() if key not in ("roles", "ancestry")}
    newer |= {"organization": "Minion", "role": "Harrier", "keywords": TADPOLE["ancestry"]}
    linked = json.dumps(newer).replace("prone", "[prone](scc.v1:rules/prone)")
    it = creature(TADPOLE)
    assert creature(json.loads(linked)) == it
    assert (it.family, it.kind, it.ev, it.stamina) == ("Toadfolk", "Minion harrier", 3, 5)
    assert [creature(TADPOLE | {"ev": ev}).ev for ev in ("3 for 4 minions", "-", 7.0)] == [3, 0, 7]


def test_forge_steel_monsters_groups_and_sourcebooks():
    it = GAME.read_json(FORGED).creatures[0]
    assert (it.kind, it.cost, it.size, it.weaknesses) == ("Minion hexer", 1, "1T", ("Fire 3",))
    assert it.features[0] == it.features[1]
    assert (it.features[0].cost, it.features[0].parts[0].bonus) == ("3 Malice", 2)
    typed = FORGED | {"name": "Marsh\u00a0Newt", "level": 2.0, "size": {"value": "1", "mod": "T"}}
    assert GAME.read_json(typed).creatures == [it]
    group = {"name": "Pond Life", "monsters": [FORGED]}
    assert GAME.read_json(group).creatures[0].family == "Pond Life"
    wade = {"name": "Wade", "difficulty": "Easy", "sections": [], "outcomes": {}}
    book = GAME.read_json({"monsterGroups": [group], "encounters": [ENCOUNTER], "montages": [wade]})
    assert (len(book.creatures), book.scenes[0].name) == (1, "Wade")
    assert "“Ford”: it holds only Forge Steel's own ids" in book.skipped[-1]
    with pytest.raises(InvalidInputError, match="encounter cannot be imported"):
        GAME.read_json(ENCOUNTER)


def test_a_forge_steel_groups_malice_features_come_with_each_creature_of_their_echelon():
    stink = {"cost": 3, "sections": ["It reeks.", ROLL | {"characteristic": ["Might"]}]}
    malice = [
        {"type": "Malice", "name": "Stink", "data": stink},
        {"type": "Malice Ability", "name": "Lick", "data": {"ability": LICK}},
        {"name": "Flood", "data": {"cost": 5, "repeatable": True, "echelon": 2}},
        {"name": "Garbled", "data": {"sections": 7}},
    ]
    found = GAME.read_json({"monsters": [FORGED, FORGED | {"level": 4}], "malice": malice})
    young, old = ([f for f in each.features if f.kind == "malice"] for each in found.creatures)
    assert [(each.name, each.cost) for each in old] == [
        ("Stink", "3 Malice"),
        ("Lick", "3 Malice"),
        ("Flood", "5+ Malice"),
    ]
    assert young == old[:2]
    assert [(p.text, p.bonus) for p in old[0].parts] == [("It reeks.", None), ("Might test", None)]
    assert found.skipped == ["The Malice feature “Garbled”: it cannot be read."]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"level": "high"}, "Level must be a whole number"),
        ({"ev": "3 for 8 minions"}, "EV must be like"),
        ({"features": [7]}, "not laid out as a stat block"),
        ({"name": ""}, "no name"),
    ],
)
def test_one_bad_stat_block_is_left_out_with_its_reason(fault, words):
    found = GAME.read_json({"monsters": [KING, WARDEN | fault]})
    assert (len(found.creatures), [words in line for line in found.skipped]) == (1, [True])
    with pytest.raises(InvalidInputError, match=words):
        GAME.read_json(WARDEN | fault)


@pytest.mark.parametrize("data", [None, 3, [], {}, {"monsters": [1]}, {"groups": "slots"}])
def test_other_json_is_not_ours(data):
    assert GAME.read_json(data) is None


@pytest.mark.parametrize(
    ("text", "words"),
    [("\n<!doctype html>", "a web page"), (TOADS[:99], "cut short"), ("{}", "no stat blocks")],
)
def test_a_bad_download_changes_nothing(text, words):
    app = with_pack()
    before = dict(app.storage)
    with pytest.raises(RefusedError, match=words):
        app.act("store_pack", game="draw_steel", text=text)
    assert (app.storage, len(names(app, text="toadfolk"))) == (before, 4)


def test_the_bestiary_is_replaced_not_doubled_and_can_be_removed():
    app = with_pack()
    app.act("store_pack", game="draw_steel", text=json.dumps([KING]))
    assert (names(app, family="Toadfolk"), app.view["shell"]["has_pack"]) == (["Toad King"], True)
    app.act("remove_pack", game="draw_steel")
    assert (names(app, family="Toadfolk"), app.view["shell"]["has_pack"]) == ([], False)


def test_launch_does_not_read_the_bestiary_and_a_damaged_one_spares_the_library():
    app = with_pack()
    head = next(head for head, _ in app.storage.values() if "pack" in head["shelf"])
    app.storage[head["id"]] = head, "{"
    app.restart()
    app.go("home")
    assert (app.view["screen"], app.view["shell"]["has_pack"]) == ("home", True)
    assert app.ask("creatures")["matches"] == 80


def test_a_backup_carries_the_bestiary():
    phone = App()
    phone.act("take_import", parcel={"text": with_pack().ask("backup")["text"]})
    assert len(names(phone, family="Toadfolk")) == 4


def test_filters():
    app = with_pack()

    def toads(**search):
        return [name[5:] for name in names(app, family="Toadfolk", **search)]

    assert names(app, text="warden")[:1] + names(app, text="dragon")[:1] == [
        "Toad Warden",
        "Crowned Dragon",
    ]
    assert toads(text="KING toad") == ["King"]
    assert toads(filters={"level": "2"}) == ["Spitter"]
    assert toads(filters={"organization": "minion", "keywords": "Humanoid"}) == ["Tadpole"]
    assert toads(filters={"role": "defender", "level": ""}) == ["Warden"]
    app.act("new_scene", kind="encounter")
    app.tool("add_by_rank", rank="platoon", level=11)
    assert toads(fits=True) == ["Spitter", "Tadpole"]


def test_my_own_version_is_edited_scaled_rolled_and_used():
    app = with_pack()
    app.act("new_creature", like=app.ask("creatures", text="toad warden")["rows"][0]["key"])
    app.set("creature", "name", "Old Warden")
    app.set("creature", "immunities", "Cold 2, , Acid 1")
    app.append("creature", "features", {"name": "Stare"})
    app.set("creature", "features", 1, "parts", 0, "bonus", "+3")
    app.act("creature_tool", name="scaled", args={"level": "4"})
    app.set("creature", "fixed_free_strike", None)
    assert list(app.restart()["form"]["figures"].values()) == [12, 70, 5, 1]
    assert app.ask("creature_job", name="roll_power", args={"bonus": 15})["tier"] == 3
    app.act("new_scene", kind="encounter")
    app.restart()
    app.tool("add_from_library", key=app.ask("creatures", text="old ward")["rows"][0]["key"])
    assert app.own["encounter"]["foes"][0]["immunities"] == ["Cold 2", "Acid 1"]


def test_a_creature_by_formula_has_a_strike_and_a_star_its_villain_actions():
    features = ds.stat_block(ds.Creature(1, "leader"))["features"]
    tiers = [tier["text"] for tier in features[0]["parts"][0]["tiers"]]
    assert tiers == ["7 damage", "10 damage", "12 damage"]
    assert [each["is_villain"] for each in features] == [False, True, True, True]


def test_an_organization_and_a_role_in_full_width_letters():
    def wide(word):
        return "".join(chr(ord(letter) + 0xFEE0) for letter in word)

    typed = FORGED | {"role": {"organization": wide("Minion"), "type": wide("Hexer")}}
    assert GAME.read_json(typed).creatures == GAME.read_json(FORGED).creatures
