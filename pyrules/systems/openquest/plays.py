"""The play that goes with each kind of test."""

from pyrules.systems.openquest.characters import Party
from pyrules.systems.openquest.complementary_play import ComplementaryPlay
from pyrules.systems.openquest.skill_play import AnyPlay, SkillPlay
from pyrules.systems.openquest.skill_tests import (
    ComplementaryTest,
    SkillTest,
    TeamworkTest,
)
from pyrules.systems.openquest.teamwork_play import TeamworkPlay


def play_of(test: SkillTest, group: Party) -> AnyPlay:
    """Any kind of test, before anything has happened."""
    if isinstance(test, TeamworkTest):
        return TeamworkPlay.start(test, group)
    if isinstance(test, ComplementaryTest):
        return ComplementaryPlay.start(test, group)
    return SkillPlay.start(test, group)
