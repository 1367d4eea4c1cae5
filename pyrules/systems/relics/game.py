"""Relics of the Moon, as the app sees it."""

from collections.abc import Mapping

from pyrules.core.game import Game, SceneKind
from pyrules.systems.relics import (
    forecast_views,
    reading_odds,
    reference,
    run_views,
    scene_views,
    tools,
    what_if_views,
)
from pyrules.systems.relics.challenges import THREATS, Challenge, Event, LoneChallenge
from pyrules.systems.relics.forms import cohort_form
from pyrules.systems.relics.members import RESOURCES, Character, HouseRules, capacity
from pyrules.systems.relics.play import RelicsPlay
from pyrules.systems.relics.readings import Test
from pyrules.systems.relics.samples import SAMPLES

_MOVES = (
    RelicsPlay.roll,
    RelicsPlay.place,
    RelicsPlay.place_best,
    RelicsPlay.settle,
    RelicsPlay.end_turn,
    RelicsPlay.spend_destiny,
    RelicsPlay.spend_doom,
    RelicsPlay.share,
    RelicsPlay.share_evenly,
    RelicsPlay.waive,
    RelicsPlay.recover,
    RelicsPlay.adjust,
    RelicsPlay.catch_up,
    RelicsPlay.overrule,
    RelicsPlay.withdraw,
)
_RUN_JOBS = (forecast_views.run_forecast, reading_odds.next_roll_odds)


def _event(key: str, label: str, setup: type[Event], starts: Mapping[str, Event]) -> SceneKind:
    return SceneKind(
        key=key,
        label=label,
        setup=setup,
        summary=scene_views.event_summary,
        view=scene_views.event_view,
        tools=(tools.add_challenge, tools.remove_challenge, tools.reorder, tools.use_notation),
        jobs=(
            forecast_views.event_forecast,
            what_if_views.what_ifs,
            what_if_views.best_order,
            scene_views.notation,
        ),
        play=RelicsPlay,
        run_view=run_views.play_view,
        moves=_MOVES,
        run_jobs=_RUN_JOBS,
        quick_starts=starts,
        player_view=run_views.public_view,
        printed=scene_views.printed_event,
        refit=tools.refit,
    )


_TEST = SceneKind(
    key="test",
    label="Test",
    setup=Test,
    summary=scene_views.summary_of_test,
    view=scene_views.view_of_test,
    tools=(tools.add_degree, tools.use_notation),
    jobs=(reading_odds.reading_odds, forecast_views.escalation_forecast, scene_views.notation),
    play=RelicsPlay,
    run_view=run_views.play_view,
    moves=_MOVES,
    run_jobs=_RUN_JOBS,
    quick_starts={
        "Cohort": Test(target=3),
        "One PC": Test(rating=3, target=2, is_solo=True),
        "Basic 1": Test("basic", 1, target=1),
        "Basic 3": Test("basic", 3, target=1),
    },
    player_view=run_views.public_view,
    printed=scene_views.printed_test,
)

GAME = Game(
    nouns={
        "gm": "GM",
        "party": "Cohort",
        "hero": "PC",
        "heroes": "PCs",
        "ally": "vehicle",
        "allies": "vehicles",
        "respite": "long rest",
    },
    member=Character,
    house_rules=HouseRules,
    newcomer=lambda _group: Character(),
    describe=lambda group: f"room for {capacity(group)} Stress",
    party_view=cohort_form,
    resources=RESOURCES,
    scenes=(
        _event(
            "challenge",
            "Challenge",
            LoneChallenge,
            {threat.title(): LoneChallenge((Challenge(threat),)) for threat in THREATS[:3]},
        ),
        _event("event", "Event", Event, {}),
        _TEST,
    ),
    samples=SAMPLES,
    reference=reference.TOPICS,
    credit=reference.CREDIT,
)
