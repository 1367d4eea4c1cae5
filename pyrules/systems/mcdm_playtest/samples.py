"""Ready-made scenes, to run as they are or to learn from."""

from collections.abc import Callable
from dataclasses import replace

from pyrules.core.dice import Luck
from pyrules.core.encounters import with_foes
from pyrules.core.game import Sample
from pyrules.systems.mcdm_playtest.complex_tests import Approach, ComplexTest
from pyrules.systems.mcdm_playtest.encounters import Encounter
from pyrules.systems.mcdm_playtest.generator import generate
from pyrules.systems.mcdm_playtest.group_tests import GroupTest
from pyrules.systems.mcdm_playtest.heroes import Party


def _toll_bridge(group: Party, luck: Luck, new_id: Callable[[], str]) -> Encounter:
    for shape in ("leader", "even"):
        for encounter in generate(group, "standard", shape, luck, family="Bandits").encounters:
            return with_foes(encounter, encounter.foes, new_id)
    return Encounter()


def _flood(new_id: Callable[[], str]) -> ComplexTest:
    approaches = [
        Approach("Haul sandbags", "might", "Athletics", "easy"),
        Approach("Brace the sluice", "reason", "Craft", "medium", uses=2),
        Approach("Read the river", "intuition", "Notice", "medium"),
        Approach("Rouse the town", "presence", "Charm", "medium"),
        Approach("Cross the mill roof", "agility", "Acrobatics", "hard", uses=1),
        Approach("Work all night", "endurance", "", "easy"),
    ]
    return ComplexTest(
        approaches=tuple(replace(each, id=new_id()) for each in approaches),
        on_total_success="The wall holds, and the town wakes up dry and in the heroes' debt.",
        on_mixed_success="Nobody drowns, but the granary is lost. It will be a hungry winter.",
        on_total_failure="The low town goes under, and something comes up with the water.",
        victories=1,
    )


SAMPLES = [
    Sample(
        "The toll bridge",
        "encounter",
        "Bandits hold the only bridge for miles. They would rather be paid than fight.",
        _toll_bridge,
    ),
    Sample(
        "Past the kennels",
        "group_test",
        "Twelve hounds are asleep in the yard. On a near miss, one hero treads on a bowl.",
        lambda: GroupTest("agility", "Stealth"),
    ),
    Sample(
        "Hold back the flood",
        "complex_test",
        "The river will crest at dawn, and the town's wall is older than anyone remembers.",
        _flood,
    ),
]
