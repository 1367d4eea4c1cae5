"""The MCDM playtest: taps and jobs in the page, and its odds through Python beside icepool."""

from collections import defaultdict
from random import Random
from statistics import median

import icepool

from pyrules.systems import mcdm_playtest as playtest
from tests.benchmarks.timing import installed_app, print_timings, take_timings, timed
from tests.e2e.gm import starting

luck = Random()
CHARACTERISTICS = ["Might", "Agility", "Endurance", "Reason", "Intuition", "Presence"]
SHAPES = ["Even match", "Leader and troops", "Horde", "Solo"]


def import_party(gm, heads):
    rows = [["Name", "Level", *CHARACTERISTICS, "Skills"]]
    for seat in range(heads):
        scores = [luck.randint(-1, 4) for _ in CHARACTERISTICS]
        skills = " ; ".join(luck.sample(["Athletics", "Craft", "Notice", "Charm", "Acrobatics"], 2))
        rows.append([f"Player {seat + 1}", luck.randint(3, 5), *scores, skills])
    gm.tap("More", starting("Import"))
    gm.field(starting("Or paste")).fill("\n".join("\t".join(map(str, row)) for row in rows))
    gm.tap("Preview", "A new party", "Import", "Dismiss")


def play(gm):
    gm.tap("Scenes", "New Encounter", "Surprise me", "Add")
    for _ in range(4):
        gm.tap(
            starting(
                f"{luck.choice(['Standard', 'Leader', '5 minions'])}, level {luck.randint(3, 5)},"
            )
        )
    gm.tap("Close", "Generate")
    for shape in SHAPES:
        gm.choose("Shape", shape)
        gm.tap(luck.choice(["Easy", "Hard"]), "Reroll", "Standard")
    gm.tap("Close", "Scenes", "New Group Test")
    for name in luck.sample(CHARACTERISTICS, 3):
        gm.tap(name, "Boons: more", "TN: more")
    gm.tap("Run", "Roll", "Roll", "Roll all", "Undo", "Redo", "Menu", "Delete", "Dismiss")
    gm.tap(starting("Hold back the flood"), "Hard", "Easy", "Moderate", "Hard", "Aim for a chance")
    for _ in range(3):
        gm.tap("Total success, %: less")
    gm.tap("Close", "Run")
    for _ in range(4):
        gm.tap("Success", "Pass", "Roll", "Undo")
        gm.page.wait_for_timeout(300)
    gm.tap("Menu", "Delete", "Dismiss")


def icepool_complex_odds(success_limit, failure_limit, attempts):
    """A state of (successes, failures), mapped through each Test in turn."""

    def step(successes, failures, is_success):
        if successes >= success_limit or failures >= failure_limit:
            return successes, failures
        return successes + is_success, failures + (not is_success)

    state = icepool.Die([(0, 0)])
    for each in attempts:
        test = 2 @ icepool.d6 + each.bonus + each.net @ icepool.d4 >= each.tn
        state = icepool.map(lambda tally, won: step(*tally, won), state, test, star=False)
    return state.marginals[0].probability(">=", success_limit)


def through_python(heads):
    times = defaultdict(list)
    limits = playtest.limits_for(playtest.ComplexTest("hard"), heads)
    for _ in range(15):
        attempts = [
            playtest.Attempt(
                luck.choice([7, 9, 12]), luck.randint(-1, 4), luck.randint(0, 2), luck.randint(0, 1)
            )
            for _ in range(heads * limits.timer)
        ]
        rounds = [attempts[at : at + heads] for at in range(0, len(attempts), heads)]
        odds = timed(times["Complex Test odds"], playtest.rounds_odds, *limits[:2], rounds)
        expected = timed(times["the same by icepool"], icepool_complex_odds, *limits[:2], attempts)
        assert odds.total_success == expected
        heroes = [
            playtest.Hero(
                level=luck.randint(3, 5),
                scores=playtest.Scores(*(luck.randint(-1, 4) for _ in range(6))),
            )
            for _ in range(heads)
        ]
        party = playtest.party(heroes)
        ways = tuple(
            playtest.Approach("", c.lower(), "", luck.choice([7, 9])) for c in CHARACTERISTICS
        )
        test = playtest.ComplexTest("hard", approaches=ways)
        shape = luck.choice(["even", "leader", "horde", "solo"])
        group = [playtest.Attempt(9, each.bonus, each.boons, each.banes) for each in rounds[0]]
        timed(times["best plan"], playtest.complex_odds, test, party, with_assists=True)
        timed(times["Group Test odds"], playtest.group_odds, group)
        timed(times["generator"], playtest.generate, party, "hard", shape, luck)
    print_timings(f"Python, {heads} heroes", times)
    ratio = median(times["the same by icepool"]) / median(times["Complex Test odds"])
    print(f"    odds {ratio:.0f} times as fast as icepool")


def measure(playwright):
    for heads in (6, 12):
        with installed_app(playwright) as gm:
            gm.start_party()
            import_party(gm, heads)
            take_timings(gm)
            play(gm)
            print_timings(f"In the page, {heads} heroes", take_timings(gm))
        through_python(heads)
