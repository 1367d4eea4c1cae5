import json
from fractions import Fraction
from random import Random

import pytest

from pyrules.core.errors import InvalidInputError
from pyrules.systems import draw_steel as ds
from pyrules.systems.draw_steel.game import GAME
from tests.rules.app import App, RefusedError
from tests.rules.draw_steel.bestiaries import KING, TADPOLE, TOADS, WARDEN, creature, official

KIND = GAME.scene("encounter")
TOAD_KINDS = KING, TADPOLE, WARDEN, KING | {"name": "Toad God", "roles": ["Solo"], "ev": "24"}


def foe(level=1, organization="platoon", count=1, **more):
    return ds.Creature(level, organization, **more).times(count)


def builder(heads=4):
    app = App("draw_steel", heads)
    app.act("new_scene", kind="encounter")
    return app


@pytest.mark.parametrize(
    ("ev", "difficulty"),
    [
        *[(17, "trivial"), (17.75, "trivial"), (18, "easy"), (23.75, "easy"), (24, "standard")],
        *[(30, "standard"), (30.25, "hard"), (42, "hard"), (42.25, "extreme")],
    ],
)
def test_both_sides_of_every_edge_for_four_first_level_heroes(ev, difficulty):
    minions = foe(organization="minion", count=int(ev * 4), fixed_ev=1)
    assert ds.assess([minions], ds.party(4)).difficulty == difficulty


def test_half_a_squad_costs_half_and_odd_minions_a_quarter_each():
    assert [ds.total_ev([foe(1, "minion", n)]) for n in (8, 4, 2)] == [6, 3, Fraction(3, 2)]
    assert "not in fours" in ds.advice(ds.assess([foe(1, "minion", 9)], ds.party(4)))[0]


def test_one_hero_no_heroes_and_one_of_lower_level():
    assert list(ds.budget(ds.party(1)).floors().values()) == [0, 0, 6, 13, 25]
    assert ds.budget(ds.party([ds.Hero(level=n) for n in (5, 5, 5, 1)], victories=2)) == (60, 12)
    app = builder(1)
    scene = app.id
    app.act("seat", member=app.go("party")["members"][0]["id"], is_present=False)
    assert app.go("scene", scene)["body"] is None


@pytest.mark.parametrize(
    ("asked", "figures"),
    [
        ((1, "minion", "brute"), (3, 5, (2, 3, 4), 2)),
        ((1, "horde", "artillery"), (3, 10, (2, 3, 4), 2)),
        ((4, "platoon", "support"), (12, 60, (5, 9, 12), 3)),
        ((7, "elite", "ambusher"), (36, 180, (8, 15, 19), 4)),
        ((3, "leader"), (20, 120, (5, 9, 12), 3)),
        ((10, "solo"), (144, 650, (10, 18, 23), 5)),
        ((60, "solo"), (744, 3150, (40, 73, 93), 5)),
    ],
)
def test_the_formulas(asked, figures):
    assert ds.by_formula(*asked) == figures


def test_only_a_creature_that_is_no_minion_can_be_tough():
    tough = [ds.Creature(2, each, "brute", is_tough=True) for each in ("elite", "minion")]
    assert [each.stamina for each in tough] == [109, 7]


def test_scaling_moves_every_figure_and_can_be_reversed():
    king = creature(KING)
    big = ds.scaled(king, 5)
    roll = big.features[0].parts[0]
    assert (big.ev, big.stamina, big.free_strike, big.scores.might) == (28, 160, 4, 3)
    assert (roll.bonus, *roll.tiers) == (3, "6 damage", "10 damage; M < 2 prone", "13 fire damage")
    assert ds.scaled(big, 1) == king
    with pytest.raises(InvalidInputError, match="from 0 to 100"):
        ds.scaled(king, 101)


@pytest.mark.parametrize(
    ("foes", "victories", "words"),
    [
        ([foe(5)], 0, ""),
        ([foe(6)], 5, "above level 5"),
        ([foe(6)], 6, ""),
        ([foe(4, "solo")], 0, ""),
        ([foe(5, "solo")], 6, "above level 4, the highest solo"),
        ([foe(1, "minion", 32)], 0, ""),
        ([foe(1, "minion", 33)], 0, "more than 8 a hero"),
        ([foe(count=12)], 0, ""),
        ([foe(count=7), foe(1, "minion", 7)], 0, ""),
        ([foe(count=7), foe(1, "minion", 6)], 0, "fewer than half are minions"),
        ([foe(name=name) for name in "abcdef"], 0, ""),
        ([foe(name=name) for name in "abcdefg"], 0, "7 stat blocks"),
    ],
)
def test_warnings_go_by_the_real_party(foes, victories, words):
    party = ds.party(4, level=3, victories=victories)
    found = ds.warnings(ds.assess(foes, party), party)
    assert [words in each for each in found] == ([True] if words else [])


def test_advice_on_minions_leaders_and_the_star():
    foes = [foe(1, "leader", 2), foe(1, "minion", 4), foe(count=2)]
    few, leaders, star = ds.advice(ds.assess(foes, ds.party(4)))
    assert "8 minions" in few
    assert "one leader" in leaders
    assert "EV 13, not 12" in star


def test_allies_terrain_and_the_objective():
    encounter = ds.Encounter(
        (foe(count=4),), allies=(ds.Ally(2),), terrain=(ds.TerrainObject(3, 3),), shift=1
    )
    now = ds.assess(encounter, ds.party(4))
    assert (now.budget.strength, now.ev, now.by_ev, now.difficulty) == (32, 33, "standard", "hard")
    assert KIND.earnings(encounter, ds.party(4)) == [("victories", 2, 2)]


def test_groups_by_hand_and_one_that_joins_only_for_five():
    app = builder()
    app.tool("add_by_rank", rank="platoon", level="1", role="brute")
    line = app.own["foes"][0]["id"]
    app.set("setup", "foes", line, "count", 6)

    def groups():
        return "".join(each["places"][0]["text"][0] for each in app.own["initiative"]["groups"])

    assert groups() == "2121"
    app.tool("regroup", foe=line, source=1, to=0)
    assert groups() == "321"
    assert "Group 1 is worth more than two heroes" in app.own["initiative"]["advice"][0]
    app.tool("set_arrival", position=1, from_heroes="5", from_round=1)
    assert app.own["budget"]["difficulty"] == "Standard"
    assert [each["detail"] for each in app.own["what_if"]] == ["EV 24, ES 18", "EV 36, ES 30"]
    app.tool("arrange")
    assert groups() == "21111"
    assert app.own["initiative"]["groups"][0]["is_away"]
    with pytest.raises(RefusedError, match="from 1 to 24"):
        app.tool("set_arrival", position=0, from_heroes="lots", from_round=1)
    before = app.own
    assert app.restart()["body"] == before


def test_one_total_in_the_list_the_builder_the_tracker_and_print():
    app = builder()
    app.tool("add_by_rank", rank="minion", level=1)
    app.set("setup", "foes", 0, "count", 7)
    app.append("setup", "terrain", {"ev": 4})
    shown = app.own["budget"]["figures"]
    assert shown[1]["value"] == "9 1/4"
    assert app.act("start_run")["body"]["budget"]["figures"] == shown
    assert "EV 9 1/4" in app.go("home")["scenes"][0]["summary"]["detail"]
    encounter = ds.Encounter((foe(1, "minion", 7),), terrain=(ds.TerrainObject(4),))
    assert "EV 9 1/4" in KIND.printed(encounter, ds.party(4))[0]["lines"][0]


def test_print_has_the_malice_the_stamina_and_the_abilities():
    text = str(KIND.printed(ds.Encounter((creature(KING).times(1),)), ds.party(5, victories=3)))
    for words in ("9 in round 1, then +7, +8, +9", "Toad King, 80 Stamina", "17+: 7 fire damage"):
        assert words in text


def test_refit_makes_the_fewest_changes_and_keeps_the_leader():
    encounter = ds.Encounter((foe(1, "leader"), foe(count=2), foe(1, "minion", 8)))
    four = ds.party(4)
    assert KIND.refit(encounter, four, four, "Standard") is None
    for heads, change in ((6, "Add 1 × Platoon"), (2, "Remove 2 × Platoon")):
        assert KIND.refit(encounter, ds.party(heads), four, "Standard").changes == [change]
    assert KIND.refit(ds.Encounter((foe(1, "solo"),)), ds.party(2), four, "Easy") is None
    huge = KIND.refit(encounter, ds.party(24, level=10), four, "Standard")
    assert ds.assess(huge.setup, ds.party(24, level=10)).difficulty == "standard"


@pytest.mark.parametrize("source", ["starters", "official"])
@pytest.mark.parametrize("shape", ["mixed", "leader", "horde", "solo"])
def test_generated_fights_are_hard_of_one_family_and_of_mixed_roles(source, shape):
    library = ds.library(official() if source == "official" else None)
    parties = [ds.party(4), ds.party(5, level=4, victories=3), ds.party(3, level=9)]
    for seed, party in enumerate(parties):
        made = ds.generate(party, "hard", shape, Random(seed), library=library).encounters
        assert len(made) == 4
        for encounter in made:
            now, roles = ds.assess(encounter, party), {each.role for each in encounter.foes}
            assert (now.difficulty, ds.warnings(now, party), ds.advice(now)) == ("hard", [], [])
            assert len({each.family for each in encounter.foes}) == 1
            assert len(roles) >= (1 if shape == "solo" else 2)


def test_the_generator_says_why_there_is_nothing():
    party, luck = ds.party(4), Random(1)
    assert "the weakest costs EV 36 and is hard" in ds.generate(party, "easy", "solo", luck).reason
    toads = ds.library([creature(KING)])
    reason = ds.generate(party, "hard", "solo", luck, family="Toadfolk", library=toads).reason
    assert reason == "The Toadfolk family has no solo creature."


def test_a_proposal_keeps_what_is_pinned_and_brings_whole_stat_blocks():
    app = builder()
    app.act("store_pack", game="draw_steel", text=TOADS)
    ask = {"difficulty": "standard", "shape": "leader", "family": "Toadfolk"}
    king = app.ask("proposals", **ask)["proposals"][0]["foes"][0]
    proposal = app.ask("proposals", **ask, keep=[king])["proposals"][0]
    app.tool("use_foes", foes=proposal["foes"], difficulty="standard")
    foes = app.own["encounter"]["foes"]
    assert (foes[0]["name"], len(foes[0]["features"])) == ("Toad King", 5)
    assert app.own["budget"]["difficulty"] == "Standard"
    again = app.ask("proposals", **ask, keep=foes[:1])["proposals"][0]
    app.tool("use_foes", foes=again["foes"], difficulty="standard")
    assert app.own["foes"][0]["id"] == foes[0]["id"]


def test_a_surprise_reads_only_the_creatures_that_it_brings():
    read = set()

    class Storage(dict):
        def get(self, key, default):
            read.add(key)
            return super().get(key, default)

    app = App("draw_steel", storage=Storage())
    own = [each | {"name": f"{each['name']} {n}"} for each in TOAD_KINDS for n in range(10)]
    app.act("take_import", parcel={"text": json.dumps(own)})
    app.act("new_scene", kind="encounter")
    stored, brought = {each["name"] for each in own}, set()
    # Some surprises come from the starter set, which is not stored.
    for _ in range(20):
        app.restart()
        read.clear()
        foes = {each["name"] for each in app.tool("surprise")["body"]["encounter"]["foes"]}
        names = {app.storage[key][0]["name"] for key in read & app.storage.keys()}
        assert names & stored == foes & stored
        brought |= foes & stored
    assert brought
