"""Draw Steel's tests and montages: taps and jobs in the page, and odds beside icepool."""

import json
from collections import defaultdict
from functools import cache
from random import Random
from statistics import median

import icepool

from pyrules import systems
from pyrules.systems import draw_steel
from pyrules.systems.draw_steel.heroes import CHARACTERISTICS
from pyrules.systems.draw_steel.skills import SKILL_GROUPS
from tests.benchmarks.timing import import_text, installed_app, print_timings, take_timings, timed
from tests.e2e.gm import starting

SKILLS = [skill for group in SKILL_GROUPS.values() for skill in group]
DIFFICULTIES = ("easy", "medium", "hard")
TABLES = {"usual": (6, 10, 2), "huge": (12, 30, 4), "limits": (24, 60, 75)}
"""Heroes, obstacles and rounds."""
LIMITS = ("Success Limit", "Failure Limit", "Rounds")


def random_table(luck, heroes, obstacles, rounds):
    def hero(seat):
        scores = draw_steel.Scores(*(luck.randint(-1, 3) for _ in CHARACTERISTICS))
        return draw_steel.Hero(name=f"Hero {seat}", scores=scores, skills=luck.sample(SKILLS, 9))

    def obstacle(place):
        ways = tuple(luck.sample(CHARACTERISTICS, 2)), tuple(luck.sample(SKILLS, 5))
        return draw_steel.Obstacle(f"Obstacle {place}", luck.choice(DIFFICULTIES[1:]), *ways, 2)

    limits = (None, None) if rounds == 2 else (min(150, heroes * rounds // 2), min(75, 2 * rounds))
    listed = tuple(map(obstacle, range(obstacles)))
    montage = draw_steel.Montage("hard", *limits, rounds, obstacles=listed)
    return montage, draw_steel.party([hero(seat) for seat in range(1, heroes + 1)])


def through_the_api(luck):
    jobs = {job.__name__: job for job in systems.game("draw_steel").scene("montage").jobs}
    for name, size in TABLES.items():
        timings = defaultdict(list)
        for _ in range(3 if name == "limits" else 20):
            table = random_table(luck, *size)
            for job, more in (("everyone_tests", ()), ("best_plan", ()), ("tuned_limits", (70,))):
                slices = []
                steps = timed(slices, jobs[job], *table, *more)
                while steps.gi_frame:
                    timed(slices, next, steps, None)
                timings[job].append(sum(slices))
                timings[f"{job}, longest step"].append(max(slices))
        print_timings(f"Python, {name} {size}", timings)


@cache
def tier_die(bonus, edges, banes):
    net = min(edges, 2) - min(banes, 2)

    def tier(natural):
        total = natural + bonus + (2 * net if abs(net) == 1 else 0)
        shifted = 1 + (total >= 12) + (total >= 17) + int(net / 2)
        return 3 if natural >= 19 else min(3, max(1, shifted))

    return (2 @ icepool.d10).map(tier)


def with_icepool(needed, allowed, rounds):
    """The same odds: a die for each test, with its assists folded in, mapped over the tally."""
    tally, helps = icepool.Die([(0, 0)]), icepool.Die([(0, 0)])

    def count(state, won):
        wins, losses = state
        return state if wins >= needed or losses >= allowed else (wins + won, losses + (not won))

    for turn in (turn for turns in rounds for turn in turns):
        if not isinstance(turn, draw_steel.Attempt):
            helps = helps.map(
                lambda had, tier: (min(2, had[0] + tier - 1), min(2, had[1] + (tier == 1))),
                tier_die(turn.bonus, turn.edges, turn.banes),
                star=False,
            )
            continue
        tiers = helps.map(lambda e, b, t=turn: tier_die(t.bonus, t.edges + e, t.banes + b))
        wins = (tiers > DIFFICULTIES.index(turn.difficulty)).simplify()
        tally, helps = tally.map(count, wins, star=False), icepool.Die([(0, 0)])
    endings = tally.map(lambda wins, losses: 0 if wins >= needed else 1 + (wins - losses < 2))
    return tuple(endings.probability(each) for each in range(3))


def beside_icepool(luck):
    def turn():
        roll = luck.randint(-1, 6), luck.randint(0, 2), luck.randint(0, 1)
        is_assist = luck.random() < 0.2
        return (
            draw_steel.PowerRoll(*roll)
            if is_assist
            else draw_steel.Attempt(*roll, luck.choice(DIFFICULTIES))
        )

    for heroes in (6, 12):
        ours, theirs = [], []
        for _ in range(40):
            plan = heroes + 1, heroes - 1, [[turn() for _ in range(heroes)] for _ in range(2)]
            assert timed(ours, draw_steel.rounds_odds, *plan) == timed(theirs, with_icepool, *plan)
        mine, icepools = median(ours), median(theirs)
        print(
            f"  {heroes} heroes: {mine:.2f} ms, icepool {icepools:.2f} ms, {icepools / mine:.1f}x"
        )


def as_forge_steel(montage, group):
    """The files that bring a table into the page."""
    for hero in group.heroes:
        scores = [{"characteristic": k, "value": v} for k, v in vars(hero.scores).items()]
        skills = [{"type": "Skill Choice", "data": {"selected": hero.skills}}]
        calling = {"characteristics": scores}
        yield {"name": hero.name, "class": calling, "features": skills, "ancestry": {}, "state": {}}
    challenges = [{**vars(each), "skills": ", ".join(each.skills)} for each in montage.obstacles]
    yield {"name": "Timed", "sections": [{"challenges": challenges}], "outcomes": {}}


def in_the_page(playwright, luck):
    for name, (heroes, obstacles, rounds) in TABLES.items():
        with installed_app(playwright) as gm:
            gm.start_party("Draw Steel")
            montage, group = random_table(luck, heroes, obstacles, rounds)
            for file in as_forge_steel(montage, group):
                import_text(gm, json.dumps(file))
            gm.tap(starting("Timed"))
            for label, value in zip(LIMITS, montage.limits(heroes, group.rules), strict=True):
                gm.type(label, value)
            take_timings(gm)
            timings = defaultdict(list)

            def tap(*names, gm=gm, timings=timings):
                gm.tap(*names)
                take_timings(gm, timings)

            tap("Aim for a chance")
            tap("Close", "Run")
            for place in range(heroes - 1):
                tap(starting(f"Obstacle {place}"), "Roll")
                if gm.find("Finish").count():
                    break
            tap("Hero tokens: more")
            tap("Reroll with a hero token", "Roll")
            tap("Undo")
            tap("Quick test", "Hard Group test", "Roll", "Roll all")
            print_timings(f"Page, {name} {heroes, obstacles, rounds}", timings)


def measure(playwright):
    luck = Random()
    through_the_api(luck)
    beside_icepool(luck)
    in_the_page(playwright, luck)
