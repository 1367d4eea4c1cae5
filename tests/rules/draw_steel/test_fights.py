import pytest

from pyrules.core.errors import BlockedMoveError, IllegalMoveError, InvalidInputError
from pyrules.core.play import Joined, Left
from pyrules.core.runs import Run
from pyrules.systems import draw_steel as ds
from tests.rules.app import App, RefusedError
from tests.rules.draw_steel.bestiaries import KING, TADPOLE, TOADS, WARDEN, creature

FIRST = "foe-1/1"


class Table:
    """A fight whose moves are made by name."""

    def __init__(self, *foes, party=None, first="heroes", **more):
        self.run = Run(ds.Fight.start(ds.Encounter(foes, **more), party or ds.party(4)))
        self.do("begin", first)

    @property
    def fight(self):
        return self.run.play

    def do(self, move, *args, **more):
        self.run = self.run.record(getattr(self.fight, move)(*args, **more))
        return self.fight


def squad_and(*others):
    together = ds.InitiativeGroup((ds.Place("foe-1", 8),))
    return Table(creature(TADPOLE).times(8), *others, groups=(together,))


def pool(fight):
    return fight.unit(FIRST).left, fight.unit(FIRST).standing


def test_the_books_malice_example():
    table = Table(ds.Creature().times(1), party=ds.party(5, victories=3))
    assert table.fight.malice == 9
    assert [table.do("next_round").malice for _ in range(3)] == [9 + 7, 16 + 8, 24 + 9]


def test_malice_rounds_victories_down_takes_what_is_owed_and_leaves_out_the_dead():
    party = ds.party(4, victories=[1, 2, 2, 2], malice_owed=4, allies=[1])
    table = Table(ds.Creature().times(1), party=party)
    assert table.fight.malice == 1 + 4 + 4 + 1
    assert [(e.resource, e.amount) for e in table.run.effects] == [("malice_owed", -4)]
    table.do("fall", "hero-2")
    assert table.do("next_round").malice == 10 + 3 + 2


def test_the_books_squad_example():
    table = squad_and()
    assert pool(table.do("damage", FIRST, 6, area=3)) == (25, 5)
    assert pool(table.do("damage", FIRST, 4)) == (21, 5)
    assert pool(table.do("damage", FIRST, 12)) == (9, 2)
    for move in ("heal", "shield"):
        with pytest.raises(IllegalMoveError, match="Minions gain no Stamina"):
            table.do(move, FIRST, 1)


def test_a_weakness_or_an_immunity_applies_once_to_a_squad():
    assert pool(squad_and().do("damage", FIRST, 4, 3, ("Fire 3",))) == (25, 5)
    assert pool(squad_and().do("damage", FIRST, 4, 3, ("Poison 2",))) == (30, 6)
    assert pool(squad_and().do("damage", FIRST, 1, 0, ("Poison 2",))) == (40, 8)


def test_a_captain_lends_stamina_until_they_die():
    table = squad_and(creature(WARDEN).times(1), ds.Creature(role="mount").times(1))
    with pytest.raises(IllegalMoveError, match="not a minion or a mount"):
        table.do("set_captain", FIRST, "foe-3/1")
    assert pool(table.do("set_captain", FIRST, "foe-2/1")) == (56, 8)
    assert pool(table.do("damage", FIRST, 13)) == (43, 7)
    assert pool(table.do("damage", "foe-2/1", 40)) == (31, 7)
    assert table.fight.unit(FIRST).captain == ""


def test_a_captain_who_takes_another_squad_leaves_the_first():
    table = squad_and(creature(WARDEN).times(1), ds.Creature(1, "minion").times(4))
    table.do("set_captain", FIRST, "foe-2/1")
    fight = table.do("set_captain", "foe-3/1", "foe-2/1")
    assert [fight.unit(each).captain for each in (FIRST, "foe-3/1")] == ["", "foe-2/1"]
    assert pool(fight) == (40, 8)


def test_winded_at_half_dead_at_nothing_and_temporary_stamina_first():
    table = Table(creature(WARDEN).times(1))

    def after(move, *args):
        fight = table.do(move, FIRST, *args)
        return fight.unit(FIRST).left, fight.state_of(fight.unit(FIRST))

    table.do("shield", FIRST, 5)
    table.do("shield", FIRST, 3)
    assert [after("damage", 24), after("damage", 1)] == [(21, ""), (20, "winded")]
    assert after("heal", 99) == (40, "")
    assert [after("damage", 99), after("restore")] == [(0, "dead"), (1, "winded")]


def test_sides_alternate_a_solo_acts_twice_and_the_same_side_starts_again():
    table, order = Table(ds.Creature(1, "solo").times(1), party=ds.party(3), first="foes"), []
    for who in ("group/1", "hero-1", "group/1", "hero-2", "hero-3"):
        order.append(table.fight.side_to_act)
        table.do("take_turn", who)
    assert order == ["foes", "heroes", "foes", "heroes", "heroes"]
    assert (table.fight.side_to_act, table.do("next_round").side_to_act) == (None, "foes")


def test_the_d10_says_who_chooses():
    fight = ds.Fight.start(ds.Encounter(), ds.party(4))
    assert ["players" in fight.roll_for_start(die=die).text for die in (5, 6)] == [False, True]


def test_villain_actions_and_malice_costs_block_until_overruled():
    table = Table(creature(KING).times(1))
    table.do("use", FIRST, 2)
    with pytest.raises(BlockedMoveError, match="this round"):
        table.do("use", FIRST, 3)
    assert [table.do("use", FIRST, 1).malice, table.do("use", FIRST, 0, part=1).malice] == [2, 0]
    with pytest.raises(BlockedMoveError, match="costs 3 Malice; you have 0"):
        table.do("use", FIRST, 1)
    assert table.do("use", FIRST, 1, overrule=True).malice == 0
    table.do("next_round")
    with pytest.raises(BlockedMoveError, match="Already used"):
        table.do("use", FIRST, 2)
    table.do("use", FIRST, 3)
    rolled = table.do("roll_ability", FIRST, 0, edge=1, dice=(4, 4)).latest_roll
    assert (rolled.tier, rolled.result) == (2, "5 damage; M < 1 prone")


def test_neither_the_dead_nor_those_still_to_come_use_a_villain_action():
    late = (ds.InitiativeGroup((ds.Place("foe-1", 1),), from_round=3),)
    table = Table(creature(KING).times(2), groups=late)
    table.do("defeat", "foe-1/2")
    for unit, why in ((FIRST, "King 1 has yet to join"), ("foe-1/2", "King 2 is dead")):
        with pytest.raises(BlockedMoveError, match=why):
            table.do("use", unit, 2)
    assert table.do("use", "foe-1/2", 2, overrule=True).villain_actions


@pytest.mark.parametrize("cost", ["2 Malice per target", "2+ Malice", "2 per minion"])
def test_a_cost_that_can_rise_takes_what_the_director_spends(cost):
    features = ds.Feature(cost=cost), ds.Feature(cost="2 Malice")
    table = Table(ds.Creature(features=features, has_stock_abilities=False).times(1))
    with pytest.raises(BlockedMoveError, match="costs 6 Malice; you have 5"):
        table.do("use", FIRST, 0, malice=6)
    for feature, malice in ((0, 1), (1, 4)):
        with pytest.raises(InvalidInputError, match="Malice spent must be a whole number from 2"):
            table.do("use", FIRST, feature, malice=malice)
    assert table.do("use", FIRST, 0, malice="4").malice == 1


def test_groups_join_in_their_round_or_when_brought_in():
    late = (
        ds.InitiativeGroup((ds.Place("foe-1", 1),), from_round=3),
        ds.InitiativeGroup((ds.Place("foe-1", 1),), from_heroes=5),
    )
    table = Table(ds.Creature().times(3), groups=late)
    assert [len(table.do("next_round").waiting) for _ in range(2)] == [2, 1]
    assert not table.do("bring_in", "group/2").waiting


def units(app):
    return [unit for group in app.own["turn_groups"] for unit in group["units"]]


def test_a_whole_fight_restarts_from_storage_and_its_victories_raise_the_budget():
    app = App("draw_steel")
    app.act("store_pack", game="draw_steel", text=TOADS)
    app.act("adjust", resource="malice_owed", value=2)
    app.act("new_scene", kind="encounter")
    scene, keys = app.id, {r["name"]: r["key"] for r in app.ask("creatures", text="toad")["rows"]}
    for name in ("Toad King", "Toad Warden", "Toad Warden", "Toad Tadpole"):
        app.tool("add_from_library", key=keys[name])
    app.act("start_run")
    with pytest.raises(RefusedError, match="which side starts"):
        app.move("next_round")
    app.move("roll_for_start")
    assert app.move("begin", first="foes")["body"]["malice"] == 7
    king, squad = units(app)[0]["id"], units(app)[-1]["id"]
    app.move("take_turn", who="group/1")
    app.move("damage", unit=king, amount="41")
    assert app.body["latest"] == "Toad King takes 41: 39/80 Stamina, winded."
    app.move("mark", who=king, condition="Dazed (save ends)")
    app.move("set_captain", unit=squad, captain=king)
    app.move("use", unit=king, feature=2, part=None)
    app.move("roll_ability", unit=king, feature=0, part=0, edge=-2)
    app.move("set_malice", malice=3)
    app.move("next_round")
    app.tool("add_from_library", key=keys["Toad Tadpole"])
    app.tool("add_from_library", key=keys["Toad Tadpole"])
    assert app.body["latest"] == "Reinforcements: 4 × Toad Tadpole."
    assert units(app)[-1]["stamina"] == "8 of 8 standing, 40/40 Stamina"
    assert app.ask("unit_block", unit=king)["obstacles"] == {"2": "Already used in this fight."}
    before = app.body
    assert app.restart() == before
    app.move("end", result="won")
    assert app.body["offers"][0]["amount"] == 2
    app.act("finish", amounts=[2])
    assert "Malice" not in app.view["shell"]["party_summary"]
    assert app.go("scene", scene)["body"]["budget"]["figures"][0]["value"] == "30"


@pytest.mark.parametrize("game", ["draw_steel", "mcdm_playtest"])
def test_a_fight_outlives_its_last_hero_leaving(game):
    app = App(game, 1)
    app.act("new_scene", kind="encounter")
    app.tool("add_by_rank", rank="leader", level=1)
    app.act("seat", member=app.act("start_run")["roster"][0]["id"], is_present=False)
    assert app.move("end", result="won")["outcome"] == "Won"


def test_the_playtests_tracker_only_counts():
    app = App("mcdm_playtest")
    app.act("new_scene", kind="encounter")
    app.tool("add_by_rank", rank="minion", level=1)
    app.tool("add_by_rank", rank="leader", level=1)
    app.set("setup", "foes", 1, "stamina", 30)
    app.act("start_run")
    app.tool("add_by_rank", rank="standard", level=1)
    minions, leader, late = (unit["id"] for unit in units(app))
    app.move("defeat", unit=minions)
    app.move("damage", unit=leader, amount=30)
    app.move("damage", unit=late, amount=12)
    assert [(unit["stamina"], unit["state"], unit["share"]) for unit in units(app)] == [
        ("4 of 5 standing", "", 0.8),
        ("0/30 Stamina", "defeated", 0),
        ("12 damage taken", "", None),
    ]
    with pytest.raises(RefusedError, match="from 1 to 9,999, not “lots”"):
        app.move("damage", unit=late, amount="lots")
    before = app.move("next_round")
    assert (app.restart(), app.own["status"]) == (before, "Round 2")


def test_a_group_that_depends_on_the_head_count_is_priced_once_it_is_in_the_fight():
    extra = (ds.InitiativeGroup((ds.Place("foe-1", 3),), from_heroes=5),)
    seven = ds.Creature().times(7)

    small = Table(seven, groups=extra)
    assert small.fight.end("won").victories == 1
    assert small.do("bring_in", "group/1").end("won").victories == 2

    shrunk = Table(seven, groups=extra, party=ds.party(5)).run.record(Left("hero-5"))
    assert shrunk.play.end("won").victories == 2

    grown = Table(seven, groups=extra).run.record(Joined(ds.Hero(id="late", name="Late"), {}))
    assert grown.play.end("won").victories == 2


@pytest.mark.parametrize(
    ("heroes", "change", "in_round", "victories"),
    [
        (5, Left("hero-5"), 1, 2),
        (5, Left("hero-5"), 2, 1),
        (5, Left("hero-5"), 3, 1),
        (4, Joined(ds.Hero(id="late"), {}), 2, 1),
        (4, Joined(ds.Hero(id="late"), {}), 3, 2),
    ],
)
def test_a_fight_is_priced_for_those_who_fought_most_of_it(heroes, change, in_round, victories):
    """EV 36 is standard for five, and hard for four."""
    table = Table(ds.Creature().times(6), party=ds.party(heroes))
    for now in (1, 2, 3):
        if now == in_round:
            table.run = table.run.record(change)
        if now < 3:
            table.do("next_round")
    assert table.fight.end("won").victories == victories


def test_malice_owed_is_taken_as_it_stands_when_the_fight_begins_and_only_once():
    app = App("draw_steel")
    app.act("adjust", resource="malice_owed", value=2)
    fights = []
    for _ in range(2):
        app.act("new_scene", kind="encounter")
        app.act("start_run")
        fights.append(app.id)
    app.go("home")
    app.act("adjust", resource="malice_owed", value=6)
    malice = []
    for fight in fights:
        app.go("run", fight)
        app.move("begin", first="heroes")
        malice.append(app.own["malice"])
    assert malice == [6 + 4 + 1, 4 + 1]
