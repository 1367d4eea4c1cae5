from fractions import Fraction
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.core.dice import Called
from pyrules.systems import mcdm_playtest as playtest

quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)
SCALE = ["trivial", "easy", "standard", "hard", "extreme"]

ranks = st.sampled_from(["minion", "standard", "leader", "solo"])
foes = st.builds(playtest.Foe, ranks, st.just("1/2") | st.integers(1, 12), st.integers(1, 20))
scores = st.builds(playtest.Scores, *[st.integers(-1, 4)] * 6)
heroes = st.builds(playtest.Hero, level=st.integers(1, 10), scores=st.none() | scores)
parties = st.builds(
    playtest.party,
    st.lists(heroes, min_size=1, max_size=7),
    victories=st.integers(0, 9),
    allies=st.lists(st.integers(1, 5), max_size=2),
)
approaches = st.builds(
    playtest.Approach,
    characteristic=st.sampled_from(["might", "agility", "reason"]),
    tn=st.integers(6, 14),
    uses=st.none() | st.integers(1, 3),
)
limits = st.integers(1, 4)


@quick
@given(parties, st.lists(foes, max_size=4), foes)
def test_one_more_foe_never_makes_it_easier(party, some, extra):
    before, after = (playtest.assess(each, party).difficulty for each in (some, [*some, extra]))
    assert SCALE.index(after) >= SCALE.index(before)


@quick
@given(st.integers(1, 999), st.integers(100, 195))
def test_the_bands_stay_in_order(eds, percent):
    floors = list(playtest.budget(eds, playtest.HouseRules(standard_percent=percent)).values())
    assert floors == sorted(floors)


@settings(quick, max_examples=150)
@given(
    parties,
    st.sampled_from(SCALE),
    st.sampled_from(["even", "leader", "horde", "solo"]),
    st.sampled_from(["", "Goblins", "Fiends"]),
    st.integers(0, 99),
)
def test_what_is_generated_is_what_was_asked_for(party, difficulty, shape, family, seed):
    made = playtest.generate(party, difficulty, shape, Random(seed), family=family)
    assert bool(made.encounters) != bool(made.reason)
    for encounter in made.encounters:
        result = playtest.assess(encounter, party)
        assert (result.difficulty, result.too_strong) == (difficulty, ())
        assert all(family in ("", foe.family) for foe in encounter.foes)
        star = {"even": "standard", "horde": "minion"}.get(shape, shape)
        assert star in [foe.rank for foe in encounter.foes]


@quick
@given(parties, st.integers(1, 14), limits, limits, st.lists(approaches, max_size=4))
def test_the_best_plan_is_never_worse_than_everyone_testing(party, needed, failures, timer, ways):
    test = playtest.ComplexTest("easy", needed, failures, timer, approaches=tuple(ways))
    best = playtest.complex_odds(test, party, with_assists=True)
    assert sum(best) == 1
    assert float(best.total_success) >= float(playtest.complex_odds(test, party).total_success)


@quick
@given(
    st.integers(1, 5),
    limits,
    st.lists(st.text("tap", min_size=2, max_size=2), min_size=1, max_size=3),
)
def test_the_odds_of_a_plan_are_those_of_playing_it_every_way(needed, failures, rounds):
    turns = "".join(rounds)
    test = playtest.ComplexTest("easy", needed, failures, len(rounds))
    totals = dict.fromkeys(["Total success", "Mixed success", "Total failure"], Fraction())

    def walk(play, at, helps, weight):
        if play.outcome:
            totals[play.outcome] += weight
            return
        hero = play.group.heroes[at % 2]
        if turns[at] != "t":
            walk(play.after(play.pass_turn(hero.id)), at + 1, helps + (turns[at] == "a"), weight)
            return
        chance = playtest.success_chance(play.attempt(hero, playtest.Draft(boons=helps)))
        for outcome, share in (("success", chance), ("failure", 1 - chance)):
            walk(play.after(play.test(hero.id, Called(outcome))), at + 1, 0, weight * share)

    walk(playtest.ComplexPlay.start(test, playtest.party(2)), 0, 0, Fraction(1))
    kinds = {"t": playtest.Attempt(9, 2, 1), "a": "assist", "p": "pass"}
    plan = [[kinds[turn] for turn in each] for each in rounds]
    assert list(playtest.rounds_odds(needed, failures, plan)) == list(totals.values())
