from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from pyrules.core.dice import Called
from pyrules.core.errors import BlockedMoveError, IllegalMoveError, InvalidInputError
from pyrules.core.play import Amended, Left
from pyrules.core.runs import Run
from pyrules.systems import openquest as oq

CLASSIC, THIRD = oq.HouseRules(), oq.HouseRules("third")
PARTY = oq.party(
    {
        "Lead": {"Engineering": 60, "Craft": 10},
        "Smith": {"Engineering": 30, "Craft": 70},
        "Mason": {"Engineering": 40, "Craft": 25},
        "Porter": {"Engineering": 25, "Craft": 24},
        "Page": {"Engineering": 24, "Craft": 50},
        "Cook": {"Engineering": 45},
    }
)
BRIDGE = oq.TeamworkTest("Engineering", "hard", relevant=(oq.Relevant("Craft"),))


def declared(*declarations, test=BRIDGE):
    for each in declarations:
        test = oq.declare(test, PARTY, *each)
    return test


def locked(*declarations):
    run = Run(oq.TeamworkPlay.start(declared(*declarations), PARTY))
    return run.record(run.play.lock())


def rolled(run, *rolls):
    for part, face in rolls:
        run = run.record(run.play.roll(part, Called(dice=face)))
    return run


@pytest.mark.parametrize(
    ("roll", "skill", "modifier", "rules", "grade"),
    [
        (6, 69, 0, CLASSIC, "critical"),
        (7, 69, 0, CLASSIC, "success"),
        (7, 69, 25, CLASSIC, "critical"),
        (70, 69, 0, CLASSIC, "failure"),
        (99, 20, 0, CLASSIC, "failure"),
        (100, 150, 0, CLASSIC, "fumble"),
        (1, 20, -25, CLASSIC, "failure"),
        (1, 69, 0, THIRD, "success"),
        (66, 66, 0, THIRD, "critical"),
        (66, 65, 0, THIRD, "fumble"),
        (100, 100, 0, THIRD, "critical"),
        (100, 130, -20, THIRD, "fumble"),
        (100, 99, 20, THIRD, "fumble"),
    ],
)
def test_grades(roll, skill, modifier, rules, grade):
    assert oq.grade_of(roll, skill, modifier, rules) == grade


@pytest.mark.parametrize("rules", [CLASSIC, THIRD])
def test_the_odds_count_the_faces_that_play_judges(rules):
    for skill in [*range(125), 999]:
        for modifier in (-25, 0, 50):
            faces = Counter(oq.grade_of(roll, skill, modifier, rules) for roll in range(1, 101))
            odds = oq.teamwork_odds(oq.Roller(skill), difficulty=modifier, rules=rules)
            assert odds == tuple(Fraction(faces[grade], 100) for grade in odds._fields)


@pytest.mark.parametrize("typed", ["65", "65%", " 65 % ", 65])
def test_a_typed_skill(typed):
    assert oq.Rating("Craft", typed).percent == 65


@pytest.mark.parametrize("typed", ["%", "sixty", "6.5", "-5", "65%%", "1000"])
def test_a_skill_that_is_not_one(typed):
    with pytest.raises(InvalidInputError, match="A skill must be a whole number from 0 to 999"):
        oq.Rating("Craft", typed)


def test_an_attribute_is_a_score():
    assert oq.Rating(" strength ", 16).percent == 80
    with pytest.raises(InvalidInputError, match="give its score"):
        oq.Rating("Strength", "80%")


def test_typed_rolls():
    assert [oq.read_roll(each) for each in ("00", " 07 ", "100", 1)] == [100, 7, 100, 1]
    for typed in ("101", "0", "4 2"):
        with pytest.raises(InvalidInputError, match=f"from 1 to 100, not “{typed}”"):
            oq.read_roll(typed)


def test_steps_follow_the_edition_unless_the_table_has_its_own():
    assert (CLASSIC.step, THIRD.step, oq.HouseRules("third", 10).step) == (25, 20, 10)
    with pytest.raises(InvalidInputError, match="multiple of 5"):
        oq.HouseRules(own_step=12)
    with pytest.raises(InvalidInputError, match="more than the big step"):
        oq.HouseRules(own_big_step=20)


@pytest.mark.parametrize(
    ("declaration", "error", "reason"),
    [
        (("Page", "assist"), BlockedMoveError, "Page has Engineering 24%, and needs 25% to assist"),
        (("Page", "cooperate"), BlockedMoveError, "needs 25% to cooperate"),
        (("Porter", "assist", "", "Smith"), BlockedMoveError, "Porter has Craft 24%"),
        (("Page", "collaborate", "craft"), BlockedMoveError, "Smith already collaborates with"),
        (("Page", "collaborate", "Engineering"), BlockedMoveError, "not been accepted"),
        (("Cook", "collaborate", "Craft"), IllegalMoveError, "Cook's Craft is not known"),
        (("Mason", "assist", "", "Page"), IllegalMoveError, "Page is not rolling"),
        (("Mason", "cooperate", "", "Lead"), IllegalMoveError, "assist only a cooperator"),
        (("Lead", "assist"), IllegalMoveError, "Lead is the lead"),
    ],
)
def test_a_role_that_is_not_allowed_says_why(declaration, error, reason):
    with pytest.raises(error, match=reason) as caught:
        declared(("Smith", "collaborate", "Craft"), declaration)
    assert caught.type is error


def test_the_referee_can_overrule():
    test = oq.declare(BRIDGE, PARTY, "Page", "assist", overrule=True)
    assert oq.declared_odds(test, PARTY).success_or_critical == Fraction(60, 100)


def test_an_assist_stops_counting_when_its_roller_changes_role():
    test = declared(("Smith", "collaborate", "Craft"), ("Page", "assist", "", "Smith"))
    test = declared(("Smith", "sit_out"), test=test)
    assert oq.declared_odds(test, PARTY) == oq.declared_odds(BRIDGE, PARTY)


EVERY_ROLE = (
    ("Smith", "collaborate", "Craft"),
    ("Mason", "cooperate", "", "Smith"),
    ("Smith", "collaborate", "Craft", "Mason"),
    ("Porter", "assist"),
    ("Cook", "assist"),
)


def test_every_role_reaches_the_odds():
    test = oq.accept(declared(*EVERY_ROLE), "Craft", "very_hard")
    assert oq.declared_odds(test, PARTY) == oq.teamwork_odds(
        oq.Roller(60, True), [oq.Roller(70, True, -50)], [oq.Roller(40, True)], -25
    )


def test_a_run_is_explained_step_by_step():
    play = rolled(locked(*EVERY_ROLE), ("Smith", "95"), ("Mason", "04"), ("Lead", "85")).play
    assert play.outcome == "Critical"
    assert play.explanation() == [
        "Smith tests Craft 70% +25 (assisted by Mason) = 95% and rolls 95: a success,"
        " so +25 to the lead.",
        "Mason tests Engineering 40% −25 (difficulty) +25 (assisted by Smith) = 40%"
        " and rolls 4: a critical.",
        "Lead tests Engineering 60% −25 (difficulty) +25 (assisted by Porter and Cook)"
        " +25 (Smith's success) = 85% and rolls 85: a success.",
        "The lead succeeded, so the best grade of the lead and the cooperators stands: a critical.",
    ]


@pytest.mark.parametrize(("face", "outcome"), [("01", "Failure"), ("00", "Fumble")])
def test_when_the_lead_fails_the_worst_grade_stands(face, outcome):
    run = rolled(locked(("Mason", "cooperate")), ("Lead", "36"), ("Mason", face))
    assert run.play.outcome == outcome


def test_declarations_lock_and_collaborators_roll_first():
    with pytest.raises(IllegalMoveError, match="Lock the declarations first"):
        rolled(Run(oq.TeamworkPlay.start(BRIDGE, PARTY)), ("Lead", "10"))
    run = locked(*EVERY_ROLE)
    with pytest.raises(IllegalMoveError, match="locked until the lead has rolled"):
        run.record(Amended(BRIDGE))
    with pytest.raises(IllegalMoveError, match="collaborators roll first"):
        rolled(run, ("Lead", "10"))


def test_a_second_assistant_keeps_the_bonus():
    run = rolled(locked(*EVERY_ROLE), ("Smith", "50"))
    chances = [run.play.odds().success_or_critical]
    for event in (run.play.prevent("Porter"), Left("Cook"), run.play.prevent("Porter", False)):
        run = run.record(event)
        chances.append(run.play.odds().success_or_critical)
    assert chances == [Fraction(each, 100) for each in (85, 85, 60, 85)]
    assert run.steps[2].text == "Porter is prevented. Cook still assists, so Lead keeps the +25."
    with pytest.raises(IllegalMoveError, match="Mason is not assisting a roll that is still"):
        run.record(run.play.prevent("Mason"))


def corrected(run, position, face):
    step = run.step(position)
    return run.correct(position, step.before.rerolled(step.event, Called(dice=face)))


@pytest.mark.parametrize(
    ("face", "lead", "outcome"),
    [("51", "success", "Critical"), ("71", "failure", "Failure"), ("02", "success", "Critical")],
)
def test_correcting_a_collaborator_judges_the_leads_dice_again(face, lead, outcome):
    run = locked(("Smith", "collaborate", "Craft"), ("Mason", "cooperate"))
    run = rolled(run, ("Smith", "50"), ("Lead", "60"), ("Mason", "01"))
    after = corrected(run, 1, face)
    assert (after.play.rolls["Lead"].face, after.play.rolls["Lead"].grade) == (60, lead)
    assert after.play.outcome == outcome
    assert after.undo().play == run.play


def test_a_grade_with_no_dice_is_set_aside_when_its_target_moves():
    run = rolled(locked(("Smith", "collaborate", "Craft"), ("Mason", "cooperate")), ("Smith", "50"))
    run = rolled(run.record(run.play.roll("Lead", Called("success"))), ("Mason", "15"))
    assert corrected(run, 1, "51").play.outcome == "Success"
    play = corrected(run, 1, "71").play
    assert (play.status, list(play.rolls)) == ("Lead to roll", ["Smith", "Mason"])


def test_a_correction_can_make_or_unmake_a_master():
    party = oq.party([{"Athletics": 100}, {"Athletics": 50}], THIRD)
    test = oq.declare(oq.TeamworkTest(), party, "Character 2", "collaborate", "Athletics")
    run = Run(oq.TeamworkPlay.start(test, party))
    run = rolled(run.record(run.play.lock()), ("Character 2", "60"), ("Character 1", "90"))
    master = corrected(run, 1, "40")
    assert (run.play.outcome, master.play.outcome) == ("Failure", "Critical")
    assert corrected(master, 1, "60").play.status == "Character 1 to roll"


def test_a_master_needs_no_dice_until_the_task_is_hard():
    master = oq.party([{"Athletics": 100}], THIRD)
    play = oq.SkillPlay.start(oq.SkillTest(), master)
    assert play.after(play.roll("Character 1", Called())).outcome == "Critical"
    play = oq.SkillPlay.start(oq.SkillTest(difficulty="hard"), master)
    assert play.after(play.roll("Character 1", Called(dice="88"))).outcome == "Fumble"


def test_a_grade_that_cannot_be_rolled_is_refused():
    play = oq.SkillPlay.start(oq.SkillTest(difficulty=-50), oq.party(1))
    with pytest.raises(InvalidInputError, match="No roll against 0% is a success"):
        play.roll("Character 1", Called(outcome="success"))


def gate():
    scores = {"Bob": 16, "Marie": 6, "Otto": 10, "Oscar": 10}
    party = oq.party({name: {"Strength": score, "Dexterity": 12} for name, score in scores.items()})
    test = oq.ComplementaryTest("Strength")
    for name in ("Marie", "Otto", "Oscar"):
        test = oq.add_complement(test, party, name, "Strength")
    return oq.best_order(test, party), party


def test_the_gate():
    run = Run(oq.ComplementaryPlay.start(*gate()))
    assert run.play.odds() == oq.complementary_odds(80, [50, 50, 30])
    run = rolled(run, ("Otto/Strength", "50"), ("Oscar/Strength", "51"))
    with pytest.raises(IllegalMoveError, match="A complement has failed"):
        rolled(run, ("Marie/Strength", "01"))
    assert rolled(run, ("Bob", "99")).play.explanation()[1:] == [
        "Oscar tests Strength 50% and rolls 51: a failure, which ends the complements."
        " Never rolled: Marie's Strength.",
        "Bob tests Strength 80% +25 (Otto's Strength) = 105% and rolls 99: a success.",
    ]


def test_correcting_a_complement_keeps_the_primary_roll():
    faces = ("Otto/Strength", "50"), ("Oscar/Strength", "51"), ("Bob", "99")
    play = corrected(rolled(Run(oq.ComplementaryPlay.start(*gate())), *faces), 0, "90").play
    assert (list(play.rolls), play.outcome) == (["Otto/Strength", "Bob"], "Failure")


def test_the_lead_complements_themselves_only_with_another_skill():
    test, party = gate()
    play = oq.ComplementaryPlay.start(oq.add_complement(test, party, "Bob", "Dexterity"), party)
    assert play.odds() == oq.complementary_odds(80, [50, 50, 30, 60])
    for name, reason in (("Bob", "needs another skill"), ("Otto", "already brings in")):
        with pytest.raises(IllegalMoveError, match=reason):
            oq.add_complement(test, party, name, "Strength")


def test_the_rejected_ways():
    assert oq.everyone_rolls([75, 45], -25) == (Fraction(3, 5), Fraction(1, 10))


def test_a_large_search_that_is_cut_short_says_so():
    luck, skills = Random(3), [f"Skill {number}" for number in range(12)]
    party = oq.party([{skill: luck.randint(5, 90) for skill in skills} for _ in range(12)])
    test = oq.TeamworkTest(skills[0], -100, relevant=tuple(map(oq.Relevant, skills)))
    hasty, full = oq.best_plan(test, party, effort=1), oq.best_plan(test, party, effort=None)
    assert (hasty.is_exact, full.is_exact) == (False, True)
    assert 0 < hasty.odds.success_or_critical <= full.odds.success_or_critical


def test_the_best_lead_need_not_have_the_highest_skill():
    party = oq.party({"Smith": {"Lore": 50, "Craft": 95}, "Page": {"Lore": 45, "Craft": 5}})
    test = replace(BRIDGE, skill="Lore", difficulty="normal")
    assert oq.best_plan(replace(test, difficulty=-50), party, choose_lead=True).test.lead == "Smith"
    test = oq.rate(oq.rate(test, party, "Smith", "Lore", 20), party, "Page", "Lore", "15%")
    assert oq.best_plan(test, party).test.lead == "Smith"
    assert oq.best_plan(test, party, choose_lead=True).test.lead == "Page"
