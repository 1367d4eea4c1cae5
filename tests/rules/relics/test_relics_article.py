"""The article's seven examples and its two claims, for its typical four PCs."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from pyrules.systems import relics
from pyrules.systems.relics import Challenge, Event, Modifier, Pool, Trait
from tests.rules.relics import naive

ARTICLE = Path(__file__).parents[3].parent / "shared/sources/relics-challenges-and-tests.txt"
FOUR = relics.cohort(4)
TYPICAL = Pool(6, (5,), (Modifier(1, 2),))
SPEED = Trait(modifiers=(Modifier(1, 2),), turn="challenge")


def test_a_quick_cohort_resolves_rating_5_in_one_to_three_rounds():
    assert relics.cohort_muster(FOUR, Challenge()).pool == TYPICAL
    first, _, third = relics.forecast(Challenge(rating=5), FOUR).resolved_by_round(3)
    assert first == Fraction(137, 486)
    assert third > 0.99


@pytest.mark.parametrize(
    ("text", "by_round_two", "stress"),
    [
        ("Major Stallion 5\nSpeed: + 1 / 2d on the Challenge turn", 0.899, 3.511),
        ("Minor Venger 5\nBite (Doom): More Stress.", 0.899, 0.456),
        (
            "Major Phantom 6\nA: -1 / 2d on the Cohort turn\nB: -2 / 1d on the Cohort turn",
            0.043,
            15.334,
        ),
    ],
)
def test_the_example_challenges(text, by_round_two, stress):
    odds = relics.forecast(relics.read_notation(text), FOUR)
    assert round(float(odds.resolved_by_round(2)[1]), 3) == by_round_two
    assert round(float(odds.mean_stress), 3) == stress


def test_clues_come_in_three_degrees():
    test = relics.read_notation("Test Stallion 5\n1-2: one\n3-4: two\n5+: all")
    assert [test.readings(n) for n in (0, 2, 3, 5)] == [
        ["No degree reached"],
        ["1-2: one"],
        ["3-4: two"],
        ["5+: all"],
    ]
    totals, chances = naive.success_odds(TYPICAL), relics.odds_of_test(test, FOUR)
    assert chances[1:5] == [totals[n] for n in range(1, 5)]
    assert chances[5] == Fraction(137, 486)
    assert sum(chances) == 1


def test_one_pc_grabs_a_shard_for_each_success_with_their_own_rank():
    crew = relics.cohort([relics.Character(ranks=relics.Ranks(scav=rank)) for rank in (2, 1)])
    test = relics.Test("scav", 5, each="a shard", is_solo=True)
    assert relics.odds_of_test(test, crew) == [
        Fraction(5, 9),
        Fraction(1, 3),
        Fraction(1, 9),
        0,
        0,
        0,
    ]
    assert test.readings(2) == ["2 × a shard"]


def test_one_basic_die_succeeds_on_a_5_or_6():
    assert relics.odds_of_test(relics.Test("basic", 1, target=1), FOUR)[1] == Fraction(1, 3)


def test_an_audience_costs_stress_and_escalates_unless_all_five_are_resolved():
    guards = Challenge("major", "venger", 5)
    test = relics.Test("sparrow", 5, causes_stress=True, escalation=guards)
    assert [test.stress_at(n) for n in range(6)] == [5, 4, 3, 2, 1, 0]
    assert [test.escalates_at(n) for n in range(6)] == [True] * 5 + [False]
    assert sum(relics.odds_of_test(test, FOUR)[:5]) == Fraction(349, 486)


def test_a_minor_threat_with_plus_one_on_two_dice_makes_two_resolved_dice_count():
    def stress(*traits):
        pool = relics.challenge_pool(Challenge("minor", traits=traits), 0, FOUR.rules)
        return relics.success_odds(pool)

    assert stress() == {0: 1}
    assert stress(SPEED) == {2: 1}
    plain, quick = (relics.forecast(Challenge("minor", traits=t), FOUR) for t in ((), (SPEED,)))
    assert quick.mean_stress > 4 * plain.mean_stress


def test_three_minor_2_cost_more_than_one_minor_6():
    three = relics.forecast(Event([Challenge("minor", rating=2)] * 3), FOUR)
    one = relics.forecast(Challenge("minor", rating=6), FOUR)
    assert [round(float(each.mean_stress), 2) for each in (three, one)] == [1.89, 0.72]


@pytest.mark.skipif(not ARTICLE.is_file(), reason="The article is not beside the repository")
def test_every_example_can_be_pasted_as_it_stands():
    text = ARTICLE.read_text(encoding="utf-8").split("Example Challenges")[1]
    blocks = re.split(r"\n(?=.+: \w+ \w+ \d\n)", text.replace("Example Tests", ""))[1:]
    read = [relics.read_notation(block) for block in blocks]
    rivals, leeches, camp = (event.challenges[0] for event in read[:3])
    clues, shards, lucky, audience = read[3:]
    assert (rivals.code, rivals.traits[0].effect) == ("Major Stallion 5", SPEED.effect)
    assert (leeches.code, [t.is_doom for t in leeches.traits]) == ("Minor Venger 5", [True])
    assert (camp.code, [t.effect for t in camp.traits]) == (
        "Major Phantom 6",
        ["-1 / 2d on the Cohort turn", "-2 / 1d on the Cohort turn"],
    )
    assert [clues.span(each) for each in clues.degrees] == ["1-2", "3-4", "5+"]
    assert (shards.code, shards.is_solo, bool(shards.each)) == ("Test Scav 5", True, True)
    assert (lucky.code, lucky.target) == ("Test Basic 1", 1)
    assert (audience.causes_stress, audience.escalation.code) == (True, "Major Venger 5")
    assert all(each.notes for each in (rivals, leeches, camp, *read[3:]))
    assert [relics.read_notation(relics.write_notation(each)) for each in read] == read
    assert len(relics.read_notation("\n".join(blocks[:3])).challenges) == 3
