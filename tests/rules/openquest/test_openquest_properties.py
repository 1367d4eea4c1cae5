from dataclasses import replace
from itertools import permutations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules import systems
from pyrules.core.dice import Called
from pyrules.systems import openquest as oq

quick = settings(derandomize=True, deadline=None, max_examples=60)
SKILLS = ("Engineering", "Craft", "Lore")
percents = st.integers(0, 110) | st.sampled_from([24, 25, 50, 75, 100])
modifiers = st.sampled_from([-100, -50, -25, -20, 0, 20, 50])
house_rules = st.builds(
    oq.HouseRules,
    st.sampled_from(["classic", "third"]),
    st.sampled_from([None, None, 10, 30]),
    st.sampled_from([None, None, 30, 75]),
)
rollers = st.builds(oq.Roller, percents, st.booleans())


@st.composite
def tables(draw, least=1, most=4, skills=SKILLS):
    sheet = st.fixed_dictionaries(
        {skills[0]: percents}, optional=dict.fromkeys(skills[1:], percents)
    ) | st.fixed_dictionaries(dict.fromkeys(skills, percents))
    # The search treats like characters and like skills as one, so there must be some.
    flat = st.sampled_from([20, 50, 80]).map(lambda each: dict.fromkeys(skills, each))
    sheet = draw(st.sampled_from([sheet, sheet | flat, flat]))
    party = oq.party(draw(st.lists(sheet, min_size=least, max_size=most)), draw(house_rules))
    relevant = [oq.Relevant(skill, draw(st.sampled_from([0, 0, -20, 25]))) for skill in skills]
    relevant = tuple(relevant[draw(st.integers(0, 1)) :])
    return oq.TeamworkTest(skills[0], draw(modifiers), "Character 1", relevant=relevant), party


def declarations_for(member, party, skills):
    """Every declaration, allowed or not: those that are not allowed do not count."""
    targets = ["", *(each.id for each in party.heroes[1:] if each.id != member)]
    roles = [("assist", ""), ("cooperate", ""), *(("collaborate", skill) for skill in skills)]
    return [oq.Declaration(member, "sit_out")] + [
        oq.Declaration(member, role, skill, target) for role, skill in roles for target in targets
    ]


def any_plan(data, test, party, skills=SKILLS):
    choices = [declarations_for(each.id, party, skills) for each in party.heroes[1:]]
    return replace(test, declarations=tuple(data.draw(st.sampled_from(each)) for each in choices))


def merit(test, party):
    play = oq.TeamworkPlay.start(test, party)
    return play.odds().success_or_critical, -len(play.parts)


def brute_force(test, party):
    """Cooperators and double roles are left to the test against any legal plan."""
    others = [each.id for each in party.heroes if each.id != test.lead]
    choices = [
        [oq.Declaration(member, "collaborate", each.skill) for each in test.relevant]
        + [oq.Declaration(member, "assist", assists=helped) for helped in ["", *others]]
        for member in others
    ]
    # Assisting oneself does not count, and so stands for sitting out.
    return max(merit(replace(test, declarations=plan), party) for plan in product(*choices))


@quick
@given(tables(least=3, most=6), st.data())
def test_a_second_assistant_adds_nothing(table, data):
    test, party = table
    plan = any_plan(data, test, party)
    plan = replace(plan, declarations=plan.declarations[2:])
    rolling = [each.member for each in oq.TeamworkPlay.start(plan, party).parts if each.skill]
    helped = data.draw(st.sampled_from(rolling))
    one = oq.declare(plan, party, "Character 2", "assist", assists=helped, overrule=True)
    two = oq.declare(one, party, "Character 3", "assist", assists=helped, overrule=True)
    assert oq.declared_odds(one, party) == oq.declared_odds(two, party)


@quick
@given(rollers, st.lists(rollers, max_size=3), st.lists(rollers), modifiers, house_rules)
def test_cooperating_never_changes_the_chance_of_success(lead, before, beside, difficulty, rules):
    alone = oq.teamwork_odds(lead, before, [], difficulty, rules)
    joined = oq.teamwork_odds(lead, before, beside, difficulty, rules)
    assert joined.success_or_critical == alone.success_or_critical
    assert joined.critical >= alone.critical
    assert joined.fumble >= alone.fumble


@quick
@given(tables(least=2, most=8), st.data())
def test_the_best_plan_is_never_worse_than_any_legal_plan(table, data):
    best = merit(oq.best_plan(*table).test, table[1])
    for _ in range(5):
        assert best >= merit(any_plan(data, *table), table[1])


@settings(quick, max_examples=150)
@given(tables(least=3))
def test_the_best_plan_equals_brute_force(table):
    plan = oq.best_plan(*table)
    assert plan.is_exact
    assert merit(plan.test, table[1]) == brute_force(*table)


@quick
@given(tables(most=6))
def test_choosing_the_lead_equals_trying_each(table):
    test, party = table
    plans = [oq.best_plan(replace(test, lead=each.id), party) for each in party.heroes]
    chosen = oq.best_plan(test, party, choose_lead=True)
    assert merit(chosen.test, party) == max(merit(each.test, party) for each in plans)


@quick
@given(st.lists(percents, min_size=1, max_size=5), modifiers, house_rules)
def test_no_order_beats_the_best_order(skills, difficulty, rules):
    party = oq.party([{"Athletics": each} for each in skills], rules)
    complements = tuple(oq.Complement(each.id, "Athletics") for each in party.heroes[1:])
    test = oq.ComplementaryTest("Athletics", difficulty, "Character 1", complements=complements)
    best = oq.ComplementaryPlay.start(oq.best_order(test, party), party).odds()
    assert best.success_or_critical == max(
        oq.complementary_odds(skills[0], order, difficulty, rules).success_or_critical
        for order in permutations(skills[1:])
    )


@settings(quick, max_examples=25)
@given(tables(most=5), st.data())
def test_the_odds_are_the_mean_of_the_odds_after_each_face(table, data):
    play = oq.TeamworkPlay.start(any_plan(data, *table), table[1])
    play = play.after(play.lock())
    while play.waiting:
        key = play.waiting[0].key
        afters = [play.after(play.roll(key, Called(total=face))) for face in range(1, 101)]
        by_grade = zip(*(each.odds() for each in afters), strict=True)
        assert play.odds() == tuple(sum(chances) / 100 for chances in by_grade)
        play = data.draw(st.sampled_from(afters))
    assert getattr(play.odds(), play.result) == 1


@quick
@given(st.sampled_from(["teamwork", "complementary", "single_test"]), st.data())
def test_players_see_the_same_whatever_the_difficulty(key, data):
    kind, party = systems.game("openquest").scene(key), oq.party(3)
    test = kind.setup()
    if key == "teamwork":
        test = any_plan(data, test, party, ["Athletics"])
    elif key == "complementary":
        test = oq.add_complement(test, party, "Character 2", "Craft")
    secrets = st.builds(dict, difficulty=st.integers(-20, 10), typical=st.integers(35, 60))
    plays = [kind.play.start(replace(test, **data.draw(secrets)), party) for _ in range(2)]
    if key == "teamwork":
        plays = [play.after(play.lock()) for play in plays]
    while plays[0].waiting:
        assert kind.player_view(plays[0]) == kind.player_view(plays[1])
        part = plays[0].waiting[0]
        possible = [{o["value"] for o in p.prompt_for(p.waiting[0])["outcomes"]} for p in plays]
        called = Called(data.draw(st.sampled_from(sorted(possible[0] & possible[1]))))
        plays = [play.after(play.roll(part.key, called)) for play in plays]
    assert kind.player_view(plays[0]) == kind.player_view(plays[1])
    assert kind.player_view(plays[0])["headline"] == plays[0].outcome
