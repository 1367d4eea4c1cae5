"""Making a game's test of many turns into a kind of scene, with its plans, tuning and refit."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pyrules.core import plan_search
from pyrules.core.game import SceneKind
from pyrules.core.jobs import Job
from pyrules.core.limit_tuning import CLOSE_ENOUGH, nearest, tune
from pyrules.core.parties import VICTORIES
from pyrules.core.plan_views import ChosenTurn, Planning, PlanView, TunedView
from pyrules.core.planning import Earnings, Refit
from pyrules.core.play import Event
from pyrules.core.player_view import PlayerView
from pyrules.core.turn_plans import Option, Situation, plan_odds
from pyrules.core.turn_tests.handouts import on_paper, public_view
from pyrules.core.turn_tests.play import AnyPlay, TurnPlay
from pyrules.core.turn_tests.setup import ENDINGS, GRADES, MOST, Grade, TurnTest
from pyrules.core.turn_tests.views import WANTED, summary
from pyrules.core.views import Rule
from pyrules.core.wording import percent


def set_limits(test: TurnTest, success_limit: int, failure_limit: int, timer: int) -> TurnTest:
    """Set all three limits by hand."""
    return replace(test, success_limit=success_limit, failure_limit=failure_limit, timer=timer)


def set_difficulty(test: TurnTest, difficulty: Grade) -> TurnTest:
    """Take all three limits from the table."""
    return replace(test, difficulty=difficulty, success_limit=None, failure_limit=None, timer=None)


def _earnings(test: TurnTest, _group: object) -> list[Earnings]:
    amounts = [test.victories_for(each) for each in ENDINGS]
    return [Earnings(VICTORIES.key, min(amounts), max(amounts))]


def _planning(play: AnyPlay, situation: Situation) -> Planning:
    def label(option: Option) -> str:
        title = play.listed[option.key].title if option.key else f"Typical {play.setup.WORDS.test}"
        return f"{title}, with {option.using}" if option.using else title

    names = {hero.id: hero.name for hero in play.group.heroes}
    return Planning(situation, names, label, play.setup.name_of("mixed_success"), play.round)


def _refit(now: AnyPlay, meant: AnyPlay, situation: Callable[[Any], Situation]) -> Refit | None:
    """Limits that bring back the intended chance of total success, if everyone tests."""

    def chance(play: AnyPlay) -> float:
        start = situation(play)
        return float(plan_odds(start, plan_search.everyone_tests(start)).total_success)

    test, had, wanted = now.setup, chance(now), chance(meant)
    # The game's own scaling stands, unless it leaves too few turns to win.
    is_scaled = test.follows_group_size and not test.success_limit and had > 0
    if is_scaled or not wanted or abs(had - wanted) <= CLOSE_ENOUGH:
        return None
    heroes = [hero.id for hero in now.group.heroes]
    limits, gives = nearest(situation(now), heroes, now.limits, MOST, wanted)
    if abs(gives - wanted) >= abs(had - wanted):
        return None
    change = (
        f"The limits become {limits.text}: total success goes from {percent(had)} to"
        f" {percent(gives)}, and was meant to be {percent(wanted)}."
    )
    return Refit(set_limits(test, *limits), [change])


def turn_test_kind(
    key: str,
    label: str,
    setup: type[TurnTest],
    play: type[AnyPlay],
    *,
    situation: Callable[[Any], Situation],
    view: Callable[..., object],
    run_view: Callable[..., object],
    moves: Sequence[Callable[..., Event]],
    turn_chances: Callable[..., dict[str, str]],
    rules: Sequence[Rule],
    player_view: Callable[[Any], PlayerView] = public_view,
    keeps_timer: bool = False,
) -> SceneKind:
    """The kind of scene. `rules` are printed with it; `keeps_timer` is for tuning its limits."""

    def planning(subject: object, group: Any) -> Job[Planning]:
        now = subject if isinstance(subject, TurnPlay) else play.start(subject, group)
        for hero in now.group.heroes:
            # The play keeps them, so that no one step has to find every hero's.
            now.options(hero)
            yield 0
        return _planning(now, situation(now))

    def everyone_tests(subject: object, group: Any) -> Job[PlanView]:
        return (yield from (yield from planning(subject, group)).everyone_tests())

    def best_plan(subject: object, group: Any) -> Job[PlanView]:
        return (yield from (yield from planning(subject, group)).best_plan())

    def edited_plan(
        subject: object, group: Any, rounds: tuple[tuple[ChosenTurn, ...], ...]
    ) -> Job[PlanView]:
        return (yield from (yield from planning(subject, group)).edited(rounds))

    def tuned_limits(
        test: TurnTest, group: Any, wanted: Annotated[int, WANTED]
    ) -> Job[list[TunedView]]:
        plans = yield from planning(test, group)
        now = play.start(test, group).limits
        heroes = list(plans.names)
        found = yield from tune(plans.situation, heroes, now, MOST, wanted / 100, keeps_timer)
        return [plans.tuned_view(each) for each in found]

    plans = (everyone_tests, best_plan, edited_plan)
    return SceneKind(
        key=key,
        label=label,
        setup=setup,
        summary=lambda test, group: summary(play.start(test, group)),
        view=view,
        tools=(set_limits, set_difficulty),
        jobs=(*plans, tuned_limits),
        play=play,
        run_view=run_view,
        moves=(*moves, play.pass_turn, play.grant, play.end_round, play.declare, play.resize),
        run_jobs=(*plans, turn_chances),
        quick_starts={grade.capitalize(): setup(grade) for grade in GRADES},
        player_view=player_view,
        printed=lambda test, group: on_paper(play.start(test, group), rules),
        earnings=_earnings,
        refit=lambda test, now, meant, _difficulty: _refit(
            play.start(test, now), play.start(test, meant), situation
        ),
    )
