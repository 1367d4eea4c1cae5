import re
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules import InvalidInputError, systems
from pyrules.core.dice import Called
from pyrules.systems import relics
from tests.rules.relics import naive

quick = settings(derandomize=True, max_examples=80, deadline=None, database=None)
THREATS = ["common", "minor", "major", "extreme", "ultimate"]
TYPES = ["scav", "venger", "phantom", "stallion", "sparrow"]
PIECES = [
    *("Major Phantom 6", "Test Scav 3", "Minor", "-2 / 1d", "+2d6", "A5", " on the Cohort turn"),
    *("Triggered by", "Target", "Each success", "Escalates to ", "(Doom)", "1-2", "5+", "#1", "3"),
    *(":", ": ", "\n", "\r", "• ", "- ", "> ", '"', "\\", " ", ".", "**", "\u200b", "Gate"),
    *("each success pays", "a single success", "3-4 successes win"),
]

tricky = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=4).map("".join)
words = tricky | st.sampled_from(["", "Gate", "Old gate"])
modifiers = st.builds(
    relics.Modifier,
    st.integers(-20, 20),
    st.integers(1, 99),
    st.sampled_from(["simple", "auto", "add"]),
)
some_modifiers = st.lists(modifiers, max_size=3)
cohort_traits = st.builds(relics.Trait, words, some_modifiers, text=words)
traits = (
    cohort_traits
    | st.builds(relics.Trait, words, some_modifiers, st.just("challenge"), text=words)
    | st.builds(relics.Trait, words, is_doom=st.just(True), text=words)
)
common = {
    "rating": st.integers(1, 40),
    "name": words,
    "notes": words,
    "pool": st.none() | st.integers(0, 99),
}
challenges = st.builds(
    relics.Challenge,
    st.sampled_from(THREATS),
    st.sampled_from(TYPES),
    traits=st.lists(traits, max_size=3),
    **common,
)
tests = st.builds(
    relics.Test,
    st.sampled_from(["basic", *TYPES]),
    target=st.none() | st.integers(1, 40),
    degrees=st.lists(
        st.builds(relics.Degree, st.integers(0, 40), words), max_size=3, unique_by=lambda d: d.least
    ),
    each=words,
    causes_stress=st.booleans(),
    is_solo=st.booleans(),
    escalation=st.none() | challenges,
    traits=st.lists(cohort_traits, max_size=2),
    **common,
)


@st.composite
def events(draw):
    return relics.Event(
        [
            replace(each, after=str(draw(st.integers(0, at)) or ""))
            for at, each in enumerate(draw(st.lists(challenges, min_size=1, max_size=3)))
        ]
    )


small_pools = st.builds(
    relics.Pool,
    st.integers(0, 4),
    st.lists(st.integers(0, 9), max_size=2).map(tuple),
    st.lists(st.builds(relics.Modifier, st.integers(-3, 4), st.integers(1, 3)), max_size=5),
)


@settings(quick, max_examples=80)
@given(events() | tests)
def test_writing_then_reading_gives_the_same_thing(subject):
    assert relics.read_notation(relics.write_notation(subject)) == subject


@settings(quick, max_examples=200)
@given(st.sampled_from(["", "Major Scav 2\n", "Test Scav 2\n"]), st.lists(tricky | st.text()))
def test_any_text_gives_a_scene_or_a_message_that_points_at_a_line(start, lines):
    text = start + "\n".join(lines)
    try:
        read, message = relics.read_notation(text), ""
    except InvalidInputError as error:
        message = error.message
    if message:
        assert 1 <= int(re.match(r"Line (\d+)", message)[1]) <= len(re.split("\r\n?|\n", text))
    else:
        assert isinstance(read, relics.Event | relics.Test)


@quick
@given(small_pools)
def test_the_odds_of_a_pool_match_plain_enumeration(pool):
    assert relics.success_odds(pool) == naive.success_odds(pool)


@settings(quick, max_examples=200)
@given(small_pools, st.integers(0, 2), st.integers())
def test_the_proposed_placement_is_legal_and_best_ties_included(pool, more, seed):
    pool = replace(pool, dice=pool.dice + more)
    roll = relics.resolve(pool, Called(), Random(seed))
    best = naive.minimax(tuple(sorted(roll.dice)), pool.modifiers)
    assert (roll.total, -roll.doom, roll.destiny) == naive.outcome(roll.values) == best
    for modifier, on in zip(pool.modifiers, roll.placement, strict=bool(pool.dice)):
        assert len(set(on)) == len(on) == min(modifier.dice, pool.dice)


@settings(quick, max_examples=30)
@given(challenges, challenges, st.lists(st.integers(0, 1), max_size=4), st.booleans())
def test_the_players_see_no_secrets(one, other, totals, is_test):
    def seen(secret):
        if is_test:
            setup, public = relics.Test(escalation=secret, each=secret.name, notes=secret.notes), []
        else:
            first = relics.Challenge(rating=9, traits=secret.traits, notes=secret.notes, id="a")
            setup, public = relics.Event([first, replace(secret, after="a")]), totals
        play = relics.RelicsPlay.start(setup, relics.cohort(3))
        for total in public:
            play = play.after(play.roll(Called(total=total))).after(play.settle())
            play = play.after(play.share_evenly()) if play.owed else play
        return systems.game("relics").scene("test" if is_test else "event").player_view(play)

    assert seen(one) == seen(other)
