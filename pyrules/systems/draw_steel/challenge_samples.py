"""A ready-made montage and group test, to run as they are or to learn from."""

from collections.abc import Callable
from dataclasses import replace

from pyrules.core.game import Sample
from pyrules.systems.draw_steel.group_tests import GroupTest
from pyrules.systems.draw_steel.montages import Montage, Obstacle


def _pass(new_id: Callable[[], str]) -> Montage:
    obstacles = [
        Obstacle("Find the cairns", "medium", ("reason", "intuition"), ("Navigate", "Search")),
        Obstacle("Break a trail", "medium", ("might",), ("Endurance", "Lift"), uses=3),
        Obstacle("Rope the ice wall", "hard", ("might", "agility"), ("Climb", "Gymnastics")),
        Obstacle("Calm the mules", "easy", ("intuition", "presence"), ("Handle Animals", "Ride")),
        Obstacle("Read the weather", "medium", ("reason", "intuition"), ("Nature", "Alertness")),
        Obstacle("Keep spirits up", "medium", ("presence",), ("Lead", "Music", "Brag"), uses=2),
        Obstacle(
            "Avalanche",
            "hard",
            ("agility", "intuition"),
            ("Alertness", "Jump"),
            is_twist=True,
            notes="After the first round, the slope above the caravan lets go.",
        ),
    ]
    return Montage(
        obstacles=tuple(replace(each, id=new_id()) for each in obstacles),
        on_total_success="The whole caravan is down in the valley before the pass closes.",
        on_partial_success="Everyone gets across, but half of the medicine lies in a crevasse.",
        on_total_failure="The storm drives them into a cave. Something already winters there.",
    )


SAMPLES = (
    Sample(
        "Over the pass",
        "montage",
        "A caravan of medicine must cross the mountains ahead of the first great storm.",
        _pass,
    ),
    Sample(
        "Under the ogre's bridge",
        "group_test",
        "The ogre dozes on the planks above, and the river is loud but not loud enough.",
        lambda: GroupTest("medium", "agility", "Sneak"),
    ),
)
