"""Random presses and reloads in each game. WALK_LEGS lengthens the walk; WALK_SEED changes it."""

import os
from random import Random

import pytest

from tests.e2e.gm import Gm, starting
from tests.e2e.walking import WALK, load_walker, start_a_scene

GAMES = ["Draw Steel", "MCDM RPG playtest", "OpenQuest", "Relics of the Moon"]
LEGS = int(os.environ.get("WALK_LEGS", "4"))
SEED = os.environ.get("WALK_SEED", "1")
STEPS_IN_A_LEG = 15
LEGS_TO_A_RELOAD = 4


def walk(gm, watch, random) -> list[str]:
    rolls = [[random.random(), random.random()] for _ in range(STEPS_IN_A_LEG)]
    load_walker(gm.page, WALK)
    walked = gm.page.evaluate("rolls => walk(rolls)", rolls)
    assert (walked["trouble"], watch.take()) == ("", []), " > ".join(walked["trail"])
    return walked["trail"]


@pytest.mark.parametrize("game", GAMES)
def test_a_random_walk_meets_no_error_and_no_dead_end(wiped_page, installed, game):
    gm, (_, watch, _) = Gm(wiped_page), installed
    random = Random(f"{SEED} {game}")
    gm.tap(starting(game), "4 heroes")
    pressed = []
    for leg in range(LEGS):
        start_a_scene(gm, leg)
        pressed += walk(gm, watch, random)
        if leg % LEGS_TO_A_RELOAD == 1:
            gm.reload()
            pressed += walk(gm, watch, random)
    assert len(set(pressed)) > STEPS_IN_A_LEG, "The walk was stuck"
