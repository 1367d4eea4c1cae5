from collections import Counter
from dataclasses import replace
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules import systems
from pyrules.core.jobs import finish
from pyrules.core.plan_views import ChosenTurn
from pyrules.systems import draw_steel, mcdm_playtest
from pyrules.systems.draw_steel import Called, Draft, Montage, MontagePlay, Obstacle

quick = settings(derandomize=True, max_examples=40, deadline=None, database=None)
GAME = systems.game("draw_steel")
JOBS = {job.__name__: job for job in GAME.scene("montage").jobs}

difficulties = st.sampled_from(["easy", "medium", "hard"])
skills = st.lists(st.sampled_from(["Climb", "Jump", "Lie", "Heal"]), unique=True).map(tuple)
scores = st.builds(draw_steel.Scores, *[st.integers(-1, 4)] * 5)
heroes = st.builds(draw_steel.Hero, scores=st.none() | scores, skills=skills)
parties = st.builds(draw_steel.party, st.lists(heroes, min_size=1, max_size=6))
obstacles = st.builds(
    Obstacle,
    difficulty=difficulties,
    characteristics=st.sampled_from([(), ("might",), ("agility", "reason")]),
    skills=skills,
    uses=st.none() | st.integers(1, 3),
)
small = st.integers(1, 3)


@settings(quick, max_examples=80)
@given(parties, st.integers(1, 8), small, small, st.lists(obstacles, max_size=4))
def test_the_best_plan_is_legal_and_never_worse(party, needed, failures, rounds, ways):
    montage = Montage("easy", needed, failures, rounds, obstacles=tuple(ways))
    best = finish(JOBS["best_plan"](montage, party))
    assert Fraction(best["odds"][0]["exact"]) >= draw_steel.montage_odds(montage, party)[0]
    turns = [turn for each in best["rounds"] for turn in each["turns"]]
    spent = Counter((turn["hero"], turn["using"]) for turn in turns)
    assert all(count == 1 for (_, skill), count in spent.items() if skill)
    plan = [[ChosenTurn(t["hero"], t["choice"]) for t in each["turns"]] for each in best["rounds"]]
    assert finish(JOBS["edited_plan"](montage, party, plan))["odds"] == best["odds"]


@quick
@given(
    st.integers(1, 4),
    small,
    difficulties,
    st.lists(st.sampled_from(["tt", "at", "pt", "tp"]), min_size=1, max_size=2),
)
def test_the_odds_of_a_plan_are_those_of_playing_it_every_way(needed, failures, hardness, rounds):
    turns, totals = "".join(rounds), Counter()

    def walk(play, at, weight):
        if play.outcome:
            totals[play.outcome.lower().replace(" ", "_")] += weight
            return
        hero = play.group.heroes[at % 2]
        if turns[at] == "p":
            walk(play.after(play.pass_turn(hero.id)), at + 1, weight)
            return
        draft = Draft(difficulty=hardness, target="hero-2" if turns[at] == "a" else "")
        for tier, share in enumerate(draw_steel.tier_chances(play.attempt(hero, draft)), 1):
            event = play.test(hero.id, Called(f"tier{tier}"), draft)
            walk(play.after(event), at + 1, weight * share)

    walk(
        MontagePlay.start(Montage("easy", needed, failures, len(rounds)), draw_steel.party(2)), 0, 1
    )
    kinds = {"t": draw_steel.Attempt(4, difficulty=hardness), "a": draw_steel.PowerRoll(4)}
    plan = [[kinds.get(turn, "pass") for turn in each] for each in rounds]
    assert Counter(draw_steel.rounds_odds(needed, failures, plan)._asdict()) == totals


def seen(kind, setup, party, calls):
    play = kind.play.start(setup, party)
    for at, call in enumerate(calls):
        play = play.after(play.test(f"hero-{at % 4 + 1}", Called(call)))
    return kind.player_view(play)


secrets = st.tuples(st.integers(7, 30), st.integers(7, 30), st.integers(2, 9), st.text("ab"))
HIDDEN = {"secret_success_limit": True, "secret_failure_limit": True, "secret_timer": True}


@quick
@given(st.lists(st.booleans(), max_size=6), secrets, secrets)
def test_players_see_the_same_whatever_the_secrets(wins, one, other):
    def views(successes, failures, rounds, text):
        limits = "hard", successes, failures, rounds
        ways = (Obstacle("Gate", notes=text), Obstacle(text, is_twist=True))
        montage = Montage(
            *limits, **HIDDEN, obstacles=ways, shows_obstacles=True, on_total_failure=text
        )
        test = mcdm_playtest.ComplexTest(
            *limits, **HIDDEN, approaches=(mcdm_playtest.Approach(text),)
        )
        complex_test = systems.game("mcdm_playtest").scene("complex_test")
        return (
            seen(
                GAME.scene("montage"),
                montage,
                draw_steel.party(4),
                [f"tier{1 + 2 * w}" for w in wins],
            ),
            seen(
                complex_test,
                test,
                mcdm_playtest.party(4),
                ["success" if w else "failure" for w in wins],
            ),
        )

    assert views(*one) == views(*other)
    assert [view["tracks"][0]["filled"] for view in views(*one)] == [sum(wins)] * 2


@quick
@given(st.lists(small, max_size=3), difficulties)
def test_players_cannot_tell_a_group_tests_difficulty(tiers, difficulty):
    def view(test):
        play = draw_steel.GroupPlay.start(test, draw_steel.party(4))
        for seat, tier in enumerate(tiers, 1):
            play = play.after(play.roll(f"hero-{seat}", Called(f"tier{tier}")))
        return GAME.scene("group_test").player_view(play)

    test = draw_steel.GroupTest("easy", "might")
    assert view(test) == view(replace(test, difficulty=difficulty))
