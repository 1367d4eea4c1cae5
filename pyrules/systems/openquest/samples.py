"""Ready-made tests. Characters with empty sheets are lent some skills, to give them choices."""

from collections.abc import Sequence
from itertools import cycle

from pyrules.core.game import Sample
from pyrules.systems.openquest.characters import Party
from pyrules.systems.openquest.skill_tests import (
    Complement,
    ComplementaryTest,
    Relevant,
    SkillTest,
    TeamworkTest,
    Typed,
)


def _lent(group: Party, skills: Sequence[str], rows: Sequence[Sequence[int]]) -> tuple[Typed, ...]:
    return tuple(
        Typed(skill, value, hero.id)
        for hero, row in zip(group.heroes, cycle(rows))
        if not hero.skills
        for skill, value in zip(skills, row, strict=True)
    )


def _bridge(group: Party) -> TeamworkTest:
    skills = ("Engineering", "Craft", "Athletics", "Perception")
    rows = [(60, 35, 30, 45), (30, 75, 40, 25), (15, 40, 70, 35), (40, 30, 35, 45)]
    rows += [(10, 20, 45, 80), (35, 55, 25, 30)]
    lent, relevant = _lent(group, skills, rows), tuple(map(Relevant, skills))
    return TeamworkTest("Engineering", "hard", lent=lent, relevant=relevant)


def _gate(group: Party) -> ComplementaryTest:
    lent = _lent(group, ["Strength"], [(16,), (6,), (10,), (10,)])
    lead = SkillTest("Strength", lent=lent).highest(group).id
    others = tuple(Complement(hero.id, "Strength") for hero in group.heroes if hero.id != lead)
    return ComplementaryTest("Strength", "very_hard", lead, lent=lent, complements=others)


SAMPLES = [
    Sample(
        "Mend the rope bridge",
        "teamwork",
        "The pursuers are an hour behind. On a fumble, the far anchor goes into the gorge.",
        _bridge,
    ),
    Sample(
        "Lift the gate",
        "complementary",
        "There is room for everybody to get a grip, but the first to slip drops it on the rest.",
        _gate,
    ),
    Sample(
        "Spot the ambush",
        "single_test",
        "The birds have stopped singing. Only whoever walks in front gets to notice.",
        lambda: SkillTest("Perception"),
    ),
]
