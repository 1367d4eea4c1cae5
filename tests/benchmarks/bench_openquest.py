"""OpenQuest's odds and best plans, through the Python API and in the page."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from random import Random
from statistics import median

import icepool

from pyrules.systems import openquest as oq
from pyrules.systems.openquest.characters import SKILLS
from tests.benchmarks.timing import (
    installed_app,
    print_timings,
    take_timings,
    timed,
    wait_for_answers,
)
from tests.e2e.gm import starting

luck = Random()


def icepool_odds(lead, collaborators, cooperators, difficulty, rules):
    """The same odds as one would write them with icepool: grades first, then sums of small dice."""

    @cache
    def grade(skill, modifier):
        target = skill + modifier
        if rules.edition == "classic":
            return icepool.d100.map(
                lambda roll: 0 if roll == 100 else 1 + (roll <= target) + (roll <= target // 10)
            )
        passed = min(target, 99)
        return icepool.d100.map(
            lambda roll: (
                3 * (roll <= passed) if roll % 11 == 0 or roll == 100 else 1 + (roll <= passed)
            )
        )

    def roll(roller, more=0):
        return grade(roller.skill, more + rules.step * roller.assisted)

    worth = dict(enumerate((-rules.big_step, -rules.step, rules.step, rules.big_step)))
    bonus = sum((roll(each).map(worth) for each in collaborators), icepool.Die([0]))
    result = bonus.map(lambda total: roll(lead, difficulty + total))
    for each in cooperators:
        result = icepool.map(
            lambda ours, theirs: (max if ours >= 2 else min)(ours, theirs),
            result,
            roll(each, difficulty),
        )
    return oq.Odds(*(Fraction(result.quantity(at), result.denominator()) for at in range(4)))


def measure_api(size, rounds):
    times, exact, skills = defaultdict(list), 0, SKILLS[:size]
    for _ in range(rounds):
        rules = oq.HouseRules(luck.choice(["classic", "third"]))
        difficulty = luck.choice([0, -rules.step, -rules.big_step])
        lead, *others = (oq.Roller(luck.randint(25, 90), luck.random() < 0.3) for _ in range(size))
        team = lead, others[size // 3 :], others[: size // 3], difficulty, rules
        ours = timed(times["odds"], oq.teamwork_odds, *team)
        assert ours == timed(times["odds by icepool"], icepool_odds, *team)
        sheets = [{skill: luck.randint(5, 90) for skill in skills} for _ in range(size)]
        test = oq.TeamworkTest(skills[0], difficulty, relevant=tuple(map(oq.Relevant, skills)))
        party = oq.party(sheets, rules)
        timed(times["best plan"], oq.best_plan, test, party)
        exact += timed(times["best plan and lead"], oq.best_plan, test, party, True).is_exact
    print_timings(f"Python, {size} characters and skills", times)
    ratio = median(times["odds by icepool"]) / median(times["odds"])
    print(f"    odds {ratio:.0f} times as fast as icepool; {exact} of {rounds} plans proved best")


def fill_sheets(gm, size):
    gm.tap("Party")
    gm.type("Characters", size)
    for seat in range(1, size + 1):
        gm.tap(starting(f"Character {seat} "))
        for skill in SKILLS[:size]:
            gm.type(skill, luck.randint(5, 90))
        gm.tap("Close")


def play(gm, size):
    """One teamwork test of a random skill: planned twice, declared again in part, and rolled."""
    gm.tap("Quick test", f"{luck.choice(['Normal', 'Hard'])} Teamwork test")
    gm.tap(starting("Relevant skills"), *SKILLS[1:size], "Close")
    gm.tap(starting("Skill"), luck.choice(SKILLS[:size]))
    for name in ("Declare for", "Sit out", "Collaborate with", "Close", "Best plan", "Choose the"):
        gm.tap(starting(name))
        wait_for_answers(gm)
    gm.tap("Use this plan", "Lock roles")
    while gm.find("Type").count():
        tens = luck.randrange(10)
        gm.tap(f"{tens}0", f"{tens}{luck.randrange(10)}")
    gm.tap("Finish")


def measure(playwright):
    for size, rounds in ((6, 200), (12, 50)):
        measure_api(size, rounds)
    for size, rounds in ((6, 6), (12, 3)):
        with installed_app(playwright) as gm:
            gm.start_party("OpenQuest")
            fill_sheets(gm, size)
            take_timings(gm)
            for _ in range(rounds):
                play(gm, size)
            print_timings(f"Page, {size} characters and skills", take_timings(gm))
