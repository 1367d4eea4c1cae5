"""Random presses and reloads in each game. WALK_LEGS lengthens the walk; WALK_SEED changes it."""

import os
from pathlib import Path
from random import Random

import pytest

from tests.e2e.gm import Gm, starting

GAMES = ["Draw Steel", "MCDM RPG playtest", "OpenQuest", "Relics of the Moon"]
LEGS = int(os.environ.get("WALK_LEGS", "4"))
SEED = os.environ.get("WALK_SEED", "1")
STEPS_IN_A_LEG = 15
LEGS_TO_A_RELOAD = 4
WALK = Path(__file__).with_name("walk.js").read_text()


def start_a_scene(gm, leg):
    """Each kind of scene in turn, and then each sample. Every other one is run straight away."""
    gm.page.evaluate("location.hash = '#/home'")
    ways = gm.page.locator(".tile, [aria-label=Samples] button")
    ways.first.wait_for()
    ways.nth(leg % ways.count()).press("Enter")
    gm.settle()
    if gm.find("Surprise me").count():
        gm.tap("Surprise me")
    if leg % 2 == 0 and gm.find("Run").count():
        gm.tap("Run")


def walk(gm, watch, random) -> list[str]:
    rolls = [[random.random(), random.random()] for _ in range(STEPS_IN_A_LEG)]
    walked = gm.page.evaluate(f"rolls => {{ {WALK}; return walk(rolls) }}", rolls)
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
