from fractions import Fraction
from random import Random

import pytest

from pyrules import InvalidInputError
from pyrules.systems.mcdm_playtest import (
    Encounter,
    Foe,
    Hero,
    HouseRules,
    assess,
    budget,
    eds,
    generate,
    party,
    starter_library,
)

FOUR = party(4)


def standards(count, level=1):
    return [Foe("standard", level, count)]


class TestTheArticlesExamples:
    def test_four_first_level_heroes_have_eds_4(self):
        assert eds(FOUR) == 4

    def test_four_victories_make_it_5(self):
        assert eds(party(4, victories=4)) == 5

    def test_different_victories_are_averaged(self):
        assert eds(party(4, victories=[0, 0, 6, 6])) == 5
        assert eds(party(4, victories=[0, 0, 5, 6])) == 4

    def test_one_foe_of_their_level_for_each_hero_is_standard(self):
        for level in range(1, 11):
            assert assess(standards(4, level), party(4, level=level)).difficulty == "standard"

    def test_five_minions_cost_a_point_a_level(self):
        assert assess([Foe("minion", 3, 5)], FOUR).cost == 3

    def test_a_level_3_solo_costs_15(self):
        assert assess([Foe("solo", 3)], FOUR).spent == 15

    def test_a_solo_and_a_leader_are_a_standard_7_at_eds_5(self):
        result = assess([Foe("solo", 1), Foe("leader", 1)], party(5))
        assert (result.eds, result.spent, result.difficulty) == (5, 7, "standard")

    def test_five_victories_are_worth_less_than_a_level(self):
        assert (eds(party(5, victories=5)), eds(party(5, level=2))) == (6, 10)

    def test_tenth_level_heroes_find_a_small_band_trivial(self):
        result = assess(standards(6), party(4, level=10))
        assert (result.difficulty, result.victories) == ("trivial", 0)

    def test_a_crowd_turns_easy_into_standard(self):
        result = assess(standards(9), party(4, level=3))
        assert (result.by_points, result.difficulty) == ("easy", "standard")

    def test_two_level_10_minions_fit_the_budget_but_are_warned_of(self):
        result = assess([Foe("minion", 10, 2)], FOUR)
        assert (result.difficulty, len(result.too_strong)) == ("standard", 1)

    def test_four_level_1_solos_against_four_level_5_heroes(self):
        result = assess([Foe("solo", 1, 4)], party(4, level=5))
        assert (result.by_points, result.foe_count, result.difficulty) == ("standard", 20, "hard")


@pytest.mark.parametrize(
    ("spent", "difficulty", "victories"),
    [
        (4, "trivial", 0),
        (5, "easy", 1),
        (8, "easy", 1),
        (9, "standard", 1),
        (13, "standard", 1),
        (14, "hard", 2),
        (18, "hard", 2),
        (19, "extreme", 2),
    ],
)
def test_both_sides_of_every_edge_at_eds_9(spent, difficulty, victories):
    result = assess([Foe("standard", spent)], party(3, level=3))
    assert (result.difficulty, result.victories) == (difficulty, victories)


def test_at_eds_1_no_total_is_easy():
    assert [assess(standards(1, n), party(1)).difficulty for n in ("1/2", 1, 2, 3)] == [
        "trivial",
        "standard",
        "hard",
        "extreme",
    ]


def test_costs_are_added_exactly_and_rounded_once():
    result = assess([Foe("minion", 1, 3), Foe("minion", 2, 1), Foe("standard", "1/2")], FOUR)
    assert (result.cost, result.spent) == (Fraction(3, 2), 1)


def test_half_the_minions_cost_half():
    assert assess([Foe("minion", 4, 5)], FOUR).cost * 2 == assess([Foe("minion", 4, 10)], FOUR).cost


def test_the_foe_count_is_not_rounded():
    assert not assess([Foe("minion", 1, 40)], FOUR).is_crowded
    assert assess([Foe("minion", 1, 41)], FOUR).is_crowded


def test_allies_add_to_the_eds_and_the_crowd_line_but_not_the_mean_level():
    result = assess(standards(10, 4), party(4, allies=[9]))
    assert (result.eds, result.is_crowded, len(result.too_strong)) == (13, False, 1)


def test_the_level_warning_uses_the_mean_of_a_mixed_party():
    mixed = party([Hero(level=5), Hero(level=5), Hero(level=2)])
    assert [bool(assess(standards(1, n), mixed).too_strong) for n in (6, 7)] == [False, True]


def test_a_foe_far_above_every_table_is_priced_by_the_formula():
    assert assess([Foe("solo", 90)], FOUR).spent == 450


def test_victories_can_be_left_out_and_terrain_shifts_a_step():
    veterans, foes = party(4, victories=6), tuple(standards(4))
    assert assess(Encounter(foes), veterans).difficulty == "easy"
    assert assess(Encounter(foes, counts_victories=False), veterans).difficulty == "standard"
    assert assess(Encounter(foes, terrain=-1), veterans).difficulty == "trivial"


def test_a_house_rule_moves_the_line_between_standard_and_hard():
    assert (budget(10)["hard"], budget(10, HouseRules(standard_percent=120))["hard"]) == (16, 13)


@pytest.mark.parametrize("typed", ["1/2", " 1 / 2 ", "0.5", "0,5", ".5", "½", 0.5, Fraction(1, 2)])
def test_a_fractional_level_as_people_type_it(typed):
    assert Foe("standard", typed).level == Fraction(1, 2)


@pytest.mark.parametrize(
    ("make", "field", "words"),
    [
        (lambda: Foe(level=0), "level", "not “0”"),
        (lambda: Foe(level="abc"), "level", "not “abc”"),
        (lambda: Foe(level="1/0"), "level", "not “1/0”"),
        (lambda: Foe(level="1e9"), "level", "not “1e9”"),
        (lambda: Foe(level="1,000"), "level", "not “1,000”"),
        (lambda: Foe(level=True), "level", "not “True”"),
        (lambda: Foe("boss"), "rank", "minion, standard, leader or solo"),
        (lambda: Foe("minion", 1, 10_000), "count", "from 1 to 1,000"),
        (lambda: assess([Foe(count=600), Foe(count=600)], FOUR), "count", "would make 1,200"),
        (lambda: party(4, level=0), "level", "from 1 to 30"),
        (lambda: party([]), None, "from 1 to 24"),
    ],
)
def test_bad_input_names_its_cause(make, field, words):
    with pytest.raises(InvalidInputError, match=words) as caught:
        make()
    assert caught.value.field == field


def test_the_starter_set_has_every_rank_in_every_family():
    library = starter_library()
    assert len({listing.name for listing in library.search()}) >= 60
    for family in library.families:
        ranks = {listing.creature.rank for listing in library.search(family=family)}
        assert ranks == {"minion", "standard", "leader", "solo"}


@pytest.mark.parametrize("shape", ["even", "leader", "horde", "solo"])
def test_generated_encounters_vary(shape):
    heroes = party(5, level=4)
    seen = {
        encounter.foes
        for seed in range(4)
        for encounter in generate(heroes, "hard", shape, Random(seed)).encounters
    }
    assert len(seen) >= 6


def test_the_generator_keeps_what_it_is_told_to():
    kept = Foe("leader", 2, name="The Baron")
    made = generate(party(4, level=2), "hard", "leader", Random(1), keep=[kept]).encounters
    assert made
    for encounter in made:
        assert [foe for foe in encounter.foes if foe.rank == "leader"] == [kept]


def test_the_generator_says_why_nothing_fits():
    solo = generate(FOUR, "easy", "solo", Random(0))
    assert solo.encounters == []
    assert "the weakest costs 5 points and is standard" in solo.reason
    assert "kept" in generate(FOUR, "easy", "horde", Random(0), keep=[Foe("solo", 3)]).reason
