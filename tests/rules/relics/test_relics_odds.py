from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from random import Random
from statistics import fmean, pvariance

import pytest

from pyrules.core.dice import Called
from pyrules.systems import relics
from pyrules.systems.relics import Challenge, Character, CohortTrait, Event, Pool, Ranks, Trait
from pyrules.systems.relics import read_modifiers as mods
from tests.rules.relics import naive

FOUR = relics.cohort(4)


def crew(*ranks, **more):
    return relics.cohort([Character(ranks=Ranks(venger=rank)) for rank in ranks], **more)


@pytest.mark.parametrize(
    ("ranks", "dice"),
    [((2, 0, 1, 2), 4), ((5, 3, 3, 1), 10), ((5, 5, 4), 9), ((5,), 3), ((4, 4, 0, 0), 7)],
)
def test_the_leader_gives_their_rank_and_helpers_less_up_to_the_cap(ranks, dice):
    assert relics.cohort_muster(crew(*ranks), Challenge()).pool.dice == dice


def test_with_nobody_of_rank_2_the_gm_sets_the_pool():
    assert relics.cohort_muster(crew(1, 1), Challenge()).needs_ruling
    muster = relics.cohort_muster(crew(1, 1), Challenge(pool=7))
    assert (muster.needs_ruling, muster.pool.dice) == (False, 7)


def test_add_dice_comes_after_the_cap_and_spare_auto_results_are_lost():
    extra = Trait(modifiers=mods("+2d6"))
    assert relics.cohort_muster(crew(5), Challenge(traits=(extra,))).pool.dice == 5
    assert relics.build_pool(1, mods("+2d6"), mods("-3d6")).dice == 2
    assert relics.build_pool(2, mods("A4 A6/2d"), mods("A1")) == Pool(2, (1, 6))


def test_traits_count_for_their_type_and_turn_unless_they_cost_destiny():
    traits = (
        CohortTrait("Blade", mods("A6"), type="venger"),
        CohortTrait("Picks", mods("A5"), type="scav"),
        CohortTrait("Fate", mods("+3/1d"), cost=1),
    )
    armour = CohortTrait("Armour", mods("-2/9d"), "challenge")
    pc = Character(ranks=Ranks(venger=2), traits=traits)
    bare, driving = (
        relics.cohort([pc, *v]) for v in ([], [Character(ally=True, traits=(armour,))])
    )
    assert relics.cohort_muster(driving, Challenge()).pool == Pool(2, (6,))
    assert relics.forecast(Challenge(), driving).mean_stress == 0
    assert relics.forecast(Challenge(), bare).mean_stress > 5


def test_what_the_cohort_can_take_leaves_nobody_stressed_out():
    assert [relics.capacity(relics.cohort(4, stress=n)) for n in (0, 7, 9, 12)] == [36, 8, 0, 0]
    assert relics.capacity(relics.cohort(2, rules=relics.HouseRules(stress_maximum=6))) == 10


def test_one_die_against_one_die_by_hand():
    # Each round ends it 1 time in 3; otherwise the die causes 1 Stress 1 time in 3.
    odds = relics.forecast(Challenge(rating=1), Pool(1))
    assert (odds.mean_rounds, odds.mean_stress) == (3, Fraction(2, 3))
    assert odds.stress_variance == Fraction(10, 9)
    assert [odds.stress_over(n) for n in range(3)] == [Fraction(2, 5) ** n for n in (1, 2, 3)]


def test_a_challenge_that_can_never_be_resolved_has_no_means():
    odds = relics.forecast(Challenge(traits=(Trait(modifiers=mods("-2/1d")),)), Pool(1))
    assert (odds.mean_stress, odds.stress_over(3), odds.resolved_by_round(2)) == (
        None,
        None,
        [0, 0],
    )
    assert len(odds.endless) == 1


def test_plain_scoring_and_threat_values_are_house_rules():
    assert relics.success_odds(Pool(1, (), mods("+3/1d")), is_plain=True) == {
        0: Fraction(1, 6),
        1: Fraction(5, 6),
    }
    harsh = relics.cohort(4, rules=relics.HouseRules(minor=5))
    assert (
        relics.forecast(Challenge("minor"), harsh).mean_stress
        == relics.forecast(Challenge("major"), FOUR).mean_stress
    )


def test_the_cheapest_order_beats_every_other():
    challenges = relics.read_notation(
        "Common Scav 6\nMajor Scav 2\nA: +1/2d on the Challenge turn\n"
        "Ultimate Scav 4\nTriggered by: #1\nMinor Scav 3\nB: +2/3d on the Challenge turn"
    ).challenges
    costs = [relics.forecast(Event(order), FOUR).mean_stress for order in permutations(challenges)]
    best = relics.cheapest_order(relics.forecast(Event(challenges), FOUR))
    assert best.mean_stress == min(costs) < costs[0]
    assert relics.forecast(Event([d.challenge for d in best.duels]), FOUR).mean_stress == min(costs)


@pytest.mark.parametrize(
    ("pool", "cause"),
    [
        (Pool(37, (), mods("+1/2d")), "stop at 36 rolled dice"),
        (Pool(20, (), mods("-1/4d -2/4d -3/4d +1/4d +2/4d +3/4d")), "too many ways"),
        (Pool(99, (), mods("-1/9d +1/9d " * 9)), "stop at 36"),
    ],
)
def test_past_the_limits_the_odds_are_refused_but_never_the_roll(pool, cause):
    with pytest.raises(relics.TooHeavyError, match=cause):
        relics.success_odds(pool)
    roll = relics.resolve(pool, Called(), Random(1))
    assert [len(set(on)) for on in roll.placement] == [each.dice for each in pool.modifiers]
    assert roll.is_rough == (len(pool.modifiers) > 1)


@pytest.mark.parametrize(
    ("dice", "modifiers"),
    [
        (11, "-1/3d -2/3d +1/3d +2/3d"),
        (30, "-1/2d -2/1d +1/2d +2/1d"),
        (9, "-1/2d -1/2d -3/1d +1/2d +1/2d +1/1d +3/2d"),
    ],
)
def test_the_placement_on_a_large_roll_is_the_best_there_is(dice, modifiers):
    pool = Pool(dice, (5,), mods(modifiers))
    roll = relics.resolve(pool, Called(), Random(dice))
    assert naive.outcome(roll.values) == naive.minimax(tuple(sorted(roll.dice)), pool.modifiers)
    assert not roll.is_rough


def test_a_challenges_turns_match_plain_enumeration_at_each_number_of_dice_left():
    traits = [Trait("", mods(m), "challenge") for m in ("-1/2d -2/1d A2", "+1/2d +1/2d +3/1d")]
    challenge = Challenge("ultimate", rating=4, traits=traits)
    (duel,) = relics.forecast(challenge, FOUR).duels
    for left, counts in enumerate(duel.stress[1:], 1):
        odds = naive.success_odds(relics.challenge_pool(challenge, left, FOUR.rules))
        for stress, ways in enumerate(counts):
            assert Fraction(ways, sum(counts)) == sum(odds[n] for n in odds if max(n, 0) == stress)


def test_a_pool_of_24_matches_a_count_by_hand():
    odds = relics.success_odds(Pool(24, (), mods("+1/1d")))
    assert sum(odds.values()) == 1
    # The +1 gains a success unless no die shows a 1, a 4 or a 6.
    assert sum(total * chance for total, chance in odds.items()) == 4 + 1 - Fraction(1, 2**24)


def played_out(event, group, luck):
    play, stress = relics.RelicsPlay.start(event, group), 0
    while play.is_going or play.owed:
        if play.phase == "stress":
            stress += play.owed
            play = play.after(play.waive())
        else:
            play = play.after(play.roll(Called(), luck=luck)).after(play.settle())
    return play.round, stress


@pytest.mark.parametrize(
    "text",
    [
        "Major Phantom 5\nA: -1/2d on the Cohort turn\nB: +1/2d on the Challenge turn",
        "Minor Scav 2\nUltimate Venger 3\nTriggered by: #1\nMajor Scav 2\nA: A6 on Challenge turn",
    ],
)
def test_seeded_runs_through_the_live_engine_agree_with_the_forecast(text):
    event, luck, count = relics.read_notation(text), Random(4), 300
    rounds, stress = zip(*(played_out(event, FOUR, luck) for _ in range(count)), strict=True)
    odds = relics.forecast(event, FOUR)

    def agrees(hits, chance):
        return abs(fmean(hits) - chance) <= 3.5 * (chance * (1 - chance) / count) ** 0.5

    assert abs(fmean(stress) - odds.mean_stress) < 3.5 * (odds.stress_variance / count) ** 0.5
    assert pvariance(stress) == pytest.approx(float(odds.stress_variance), rel=0.3)
    assert agrees([each > 6 for each in stress], odds.stress_over(6))
    for number, chance in enumerate(odds.resolved_by_round(4), 1):
        assert agrees([each <= number for each in rounds], chance)


def test_the_articles_advice_is_given_where_it_applies():
    def advice(*challenges):
        return " ".join(relics.advice(Event(challenges)))

    small = Challenge("minor", rating=2)
    chain = [replace(small, id=str(n), after=str(n - 1) * (n > 1)) for n in (1, 2, 3, 4)]
    assert advice(Challenge(rating=6)) == ""
    assert "uncommon" in advice(Challenge(rating=7))
    assert "is rare" in advice(Challenge(rating=9))
    assert "should be one Challenge" in advice(small, small)
    assert "should be one" not in advice(small, Challenge())
    assert "Three Challenges at once is rare" in advice(*[small] * 3)
    assert "too many" in advice(*[small] * 4)
    assert advice(*chain).startswith("A chain")
