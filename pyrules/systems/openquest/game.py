"""OpenQuest, as the app sees it."""

from dataclasses import replace

from pyrules.core.game import Game, SceneKind
from pyrules.core.play import Setup
from pyrules.systems.openquest import (
    choice_views,
    complementary_views,
    handouts,
    odds_views,
    reference,
    skill_views,
    teamwork_views,
    tools,
)
from pyrules.systems.openquest.characters import Character, HouseRules
from pyrules.systems.openquest.complementary_play import ComplementaryPlay
from pyrules.systems.openquest.forms import party_form
from pyrules.systems.openquest.samples import SAMPLES
from pyrules.systems.openquest.skill_play import SkillPlay
from pyrules.systems.openquest.skill_tests import ComplementaryTest, SkillTest, TeamworkTest
from pyrules.systems.openquest.teamwork_play import TeamworkPlay


def _quick_starts(setup: type[SkillTest]) -> dict[str, Setup]:
    return {each.capitalize(): setup(difficulty=each) for each in ("easy", "normal", "hard")}


_SINGLE = SceneKind(
    key="single_test",
    label="Single test",
    setup=SkillTest,
    summary=skill_views.summary,
    view=skill_views.skill_view,
    tools=(tools.rate,),
    jobs=(odds_views.odds,),
    play=SkillPlay,
    run_view=skill_views.skill_run_view,
    moves=(SkillPlay.roll, SkillPlay.roll_the_rest),
    run_jobs=(odds_views.run_odds,),
    quick_starts=_quick_starts(SkillTest),
    player_view=handouts.for_players,
    printed=handouts.printed,
    learned=SkillTest.learned,
)

_TEAMWORK = replace(
    _SINGLE,
    key="teamwork",
    label="Teamwork test",
    setup=TeamworkTest,
    view=teamwork_views.teamwork_view,
    tools=(tools.rate, tools.accept, tools.reject, tools.declare, tools.use_plan),
    jobs=(odds_views.odds, choice_views.role_options, choice_views.best_plan),
    play=TeamworkPlay,
    run_view=teamwork_views.teamwork_run_view,
    moves=(TeamworkPlay.lock, TeamworkPlay.prevent, TeamworkPlay.roll, TeamworkPlay.roll_the_rest),
    run_jobs=(odds_views.run_odds, choice_views.run_role_options, choice_views.run_best_plan),
    quick_starts=_quick_starts(TeamworkTest),
)

_COMPLEMENTARY = replace(
    _SINGLE,
    key="complementary",
    label="Complementary test",
    setup=ComplementaryTest,
    view=complementary_views.complementary_view,
    tools=(tools.rate, tools.add_complement, tools.roll_earlier, tools.best_order),
    play=ComplementaryPlay,
    run_view=complementary_views.complementary_run_view,
    quick_starts=_quick_starts(ComplementaryTest),
)

GAME = Game(
    nouns={
        "gm": "referee",
        "party": "party",
        "hero": "character",
        "heroes": "characters",
        "ally": "",
        "allies": "",
        "respite": "",
    },
    member=Character,
    house_rules=HouseRules,
    newcomer=lambda _group: Character(),
    describe=lambda group: f"{group.rules.edition} edition",
    party_view=party_form,
    scenes=(_TEAMWORK, _SINGLE, _COMPLEMENTARY),
    samples=SAMPLES,
    reference=reference.TOPICS,
    credit=reference.CREDIT,
)
