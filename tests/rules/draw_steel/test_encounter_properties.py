from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.core.budget_views import DIFFICULTIES
from pyrules.core.runs import Run
from pyrules.systems import draw_steel as ds
from pyrules.systems import game
from pyrules.systems import mcdm_playtest as playtest

STEEL, PLAYTEST = (game(each).scene("encounter") for each in ("draw_steel", "mcdm_playtest"))
quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)
foe = st.builds(
    lambda level, organization, count: ds.Creature(level, organization).times(count),
    st.integers(0, 8),
    st.sampled_from(["minion", "horde", "platoon", "elite", "leader", "solo"]),
    st.integers(1, 9),
)
foes = st.lists(foe, min_size=1, max_size=4).map(tuple)
parties = st.builds(
    lambda levels, victories: ds.party([ds.Hero(level=n) for n in levels], victories=victories),
    st.lists(st.integers(1, 10), min_size=1, max_size=7),
    st.integers(0, 7),
)


@quick
@given(foes, foe, parties, st.integers(-1, 1))
def test_one_more_foe_never_makes_it_easier(foes, more, party, shift):
    before, after = (ds.assess(ds.Encounter(f, shift=shift), party) for f in (foes, (*foes, more)))
    assert DIFFICULTIES.index(after.difficulty) >= DIFFICULTIES.index(before.difficulty)


@quick
@given(foes, parties)
def test_automatic_groups_hold_everyone_and_only_a_lone_one_is_over_two_heroes(foes, party):
    encounter = ds.Encounter(foes)
    groups, lines = ds.initiative_groups(encounter, party), encounter.lines
    for key, line in lines.items():
        assert sum(p.count for each in groups for p in each.places if p.foe == key) == line.count
    for each in groups:
        members = [lines[place.foe].times(place.count) for place in each.places]
        is_one_lot = len(members) == 1 and members[0].count <= members[0].lot
        assert is_one_lot or ds.total_ev(members) <= 2 * ds.budget(party).hero


@quick
@given(foes, parties, st.sampled_from(DIFFICULTIES))
def test_a_refit_reaches_the_difficulty(foes, party, wanted):
    made = STEEL.refit(ds.Encounter(foes), party, party, wanted)
    assert made is None or ds.assess(made.setup, party).difficulty == wanted


@quick
@given(st.integers(1, 9), st.integers(1, 4), st.integers(2, 8), st.sampled_from(DIFFICULTIES))
def test_a_playtest_refit_takes_as_few_steps_as_trying_every_count(troops, fives, heads, wanted):
    party = playtest.party(heads)

    def lineup(troops, fives):
        counts = (("standard", 2, troops), ("minion", 1, 5 * fives))
        return playtest.Encounter(tuple(playtest.Foe(*line) for line in counts if line[2]))

    steps = [
        abs(t - troops) + abs(f - fives)
        for t in range(12)
        for f in range(8)
        if t + f and playtest.assess(lineup(t, f), party).difficulty == wanted
    ]
    made = PLAYTEST.refit(lineup(troops, fives), party, party, wanted)
    moved = [int(c.split()[1]) // (5 if "Minion" in c else 1) for c in made.changes] if made else []
    assert sum(moved) == min(steps, default=0)


@quick
@given(st.integers(100, 999), st.integers(0, 5), st.integers(0, 9), st.integers(1, 40))
def test_the_players_see_no_stamina_malice_or_reinforcements(stamina, hidden, owed, damage):
    def seen(stamina, hidden, owed):
        ogre = ds.Creature(name="Ogre", fixed_stamina=stamina, note=str(owed))
        late = (ds.InitiativeGroup((ds.Place("foe-1", hidden),), from_round=4),) if hidden else ()
        encounter = ds.Encounter((ogre.times(1 + hidden),), groups=late, objective=str(stamina))
        steel = Run(ds.Fight.start(encounter, ds.party(3, malice_owed=owed)))
        steel = steel.record(steel.play.begin("heroes"))
        steel = steel.record(steel.play.damage(f"foe-1/{1 + hidden}", damage))

        foe = playtest.Foe(name="Ogre", stamina=stamina, note=str(owed))
        run = Run(playtest.Fight.start(playtest.Encounter((foe,)), playtest.party(3)))
        run = run.record(run.play.damage("foe-1/1", damage))
        return STEEL.player_view(steel.play), PLAYTEST.player_view(run.play)

    views = seen(stamina, hidden, owed)
    assert views == seen(500, 0, 0)
    assert [view["lines"] for view in views] == [["Ogre"], ["Ogre"]]
