"""The playtest, as the app sees it."""

from pyrules.core.encounter_kind import encounter_kind
from pyrules.core.game import Game, SceneKind
from pyrules.core.parties import NOUNS, level_line
from pyrules.core.turn_tests.kind import turn_test_kind
from pyrules.systems.mcdm_playtest import (
    complex_views,
    encounter_tools,
    encounter_views,
    group_handouts,
    group_views,
    reference,
)
from pyrules.systems.mcdm_playtest.bestiary import BESTIARY
from pyrules.systems.mcdm_playtest.complex_odds import situation, turn_chances
from pyrules.systems.mcdm_playtest.complex_play import ComplexPlay
from pyrules.systems.mcdm_playtest.complex_tests import ComplexTest
from pyrules.systems.mcdm_playtest.encounters import Encounter
from pyrules.systems.mcdm_playtest.fight import Fight, fight_view, printed
from pyrules.systems.mcdm_playtest.forms import party_form
from pyrules.systems.mcdm_playtest.group_play import GroupPlay
from pyrules.systems.mcdm_playtest.group_tests import GroupTest, SingleTest
from pyrules.systems.mcdm_playtest.heroes import (
    LEVEL,
    VICTORIES,
    Hero,
    HouseRules,
    newcomer,
)
from pyrules.systems.mcdm_playtest.rolls import HARDNESSES
from pyrules.systems.mcdm_playtest.samples import SAMPLES

_ENCOUNTER = encounter_kind(
    Encounter,
    Fight,
    summary=encounter_views.encounter_summary,
    view=encounter_views.encounter_view,
    tools=(
        encounter_tools.add_by_rank,
        encounter_tools.use_foes,
        encounter_tools.surprise,
    ),
    jobs=(encounter_views.budget_table, encounter_views.proposals),
    run_view=fight_view,
    printed=printed,
)

_COMPLEX_TEST = turn_test_kind(
    "complex_test",
    "Complex Test",
    ComplexTest,
    ComplexPlay,
    situation=situation,
    view=complex_views.complex_test_view,
    run_view=complex_views.tracker_view,
    moves=(ComplexPlay.test, ComplexPlay.assist),
    turn_chances=turn_chances,
    rules=[*reference.TESTS, *reference.TURNS],
)


def _test(key: str, label: str, setup: type[GroupTest]) -> SceneKind:
    return SceneKind(
        key=key,
        label=label,
        setup=setup,
        summary=group_views.group_test_summary,
        view=group_views.group_test_view,
        jobs=(group_views.odds,),
        play=GroupPlay,
        run_view=group_views.group_run_view,
        moves=(
            GroupPlay.roll,
            GroupPlay.roll_the_rest,
            GroupPlay.adjust,
            GroupPlay.sit_out,
            GroupPlay.decide,
        ),
        run_jobs=(group_views.run_odds,),
        player_view=group_handouts.for_players,
        printed=group_handouts.on_paper,
        quick_starts={each.capitalize(): setup(tn=each) for each in HARDNESSES},
    )


GAME = Game(
    nouns=NOUNS,
    member=Hero,
    house_rules=HouseRules,
    newcomer=newcomer,
    describe=level_line,
    party_view=party_form,
    party_wide={"level": LEVEL},
    resources=(VICTORIES,),
    scenes=(
        _ENCOUNTER,
        _COMPLEX_TEST,
        _test("group_test", "Group Test", GroupTest),
        _test("single_test", "Single Test", SingleTest),
    ),
    samples=SAMPLES,
    bestiary=BESTIARY,
    reference=reference.TOPICS,
    credit=reference.CREDIT,
)
