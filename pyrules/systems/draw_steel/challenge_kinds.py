"""Montages, group tests and single tests, as kinds of scene."""

from pyrules.core.game import SceneKind
from pyrules.core.turn_tests.kind import turn_test_kind
from pyrules.systems.draw_steel import group_views, montage_views, reference
from pyrules.systems.draw_steel.group_play import GroupPlay
from pyrules.systems.draw_steel.group_tests import GroupTest, SingleTest
from pyrules.systems.draw_steel.montage_plans import situation, turn_chances
from pyrules.systems.draw_steel.montage_play import MontagePlay
from pyrules.systems.draw_steel.montages import Montage
from pyrules.systems.draw_steel.rolls import DIFFICULTIES

MONTAGE = turn_test_kind(
    "montage",
    "Montage",
    Montage,
    MontagePlay,
    situation=situation,
    view=montage_views.montage_view,
    run_view=montage_views.tracker_view,
    moves=(MontagePlay.test, MontagePlay.reveal, MontagePlay.reroll, MontagePlay.set_counter),
    turn_chances=turn_chances,
    rules=[*reference.POWER_ROLLS, *reference.TESTS, *reference.ASSISTS, *reference.MONTAGES],
    player_view=montage_views.montage_player_view,
    keeps_timer=True,
)


def _test(key: str, label: str, setup: type[GroupTest]) -> SceneKind:
    return SceneKind(
        key,
        label,
        setup,
        summary=group_views.group_test_summary,
        view=group_views.group_test_view,
        play=GroupPlay,
        run_view=group_views.group_run_view,
        moves=(
            GroupPlay.roll,
            GroupPlay.roll_the_rest,
            GroupPlay.assist,
            GroupPlay.adjust,
            GroupPlay.sit_out,
            GroupPlay.take_banes,
            GroupPlay.reroll,
            GroupPlay.set_counter,
        ),
        quick_starts={each.capitalize(): setup(each) for each in DIFFICULTIES},
        player_view=group_views.group_player_view,
        printed=group_views.group_test_printed,
    )


GROUP_TEST = _test("group_test", "Group test", GroupTest)
SINGLE_TEST = _test("single_test", "Single test", SingleTest)
