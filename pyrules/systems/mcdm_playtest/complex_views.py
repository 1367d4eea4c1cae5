"""The views of a Complex Test: its set-up and its tracker."""

from dataclasses import replace

from pyrules.core.limit_tuning import Limits
from pyrules.core.turn_tests.views import (
    TurnTestView,
    TurnTrackerView,
    TurnView,
    approach_view,
    setup_view,
    tracker,
)
from pyrules.core.views import Figure, figure
from pyrules.core.wording import counted
from pyrules.systems.mcdm_playtest import reference
from pyrules.systems.mcdm_playtest.complex_play import ANYTHING, ComplexPlay, Draft
from pyrules.systems.mcdm_playtest.complex_tests import ComplexTest
from pyrules.systems.mcdm_playtest.forms import roll_form
from pyrules.systems.mcdm_playtest.heroes import Hero, LimitRow, Party
from pyrules.systems.mcdm_playtest.rolls import roll_prompt


def _working(play: ComplexPlay) -> Figure:
    test = play.setup
    row: LimitRow = getattr(play.group.rules, test.difficulty)
    table = Limits(row.success_limit, row.failure_limit, row.timer)
    is_resized = test.follows_group_size and not test.success_limit and play.sized_for not in (4, 5)
    lines = [
        f"Success Limit {test.success_limit}, by hand; the others are a third of it."
        if test.success_limit
        else f"The table's {test.difficulty} row: {table.text}.",
        "The Failure Limit is raised to half the Success Limit." if test.more_failures else "",
        "The Timer is raised to half the Success Limit." if test.more_time else "",
        f"Adjusted for {counted(play.sized_for, 'hero', 'heroes')}." if is_resized else "",
        f"Failure Limit {test.failure_limit}, by hand." if test.failure_limit else "",
        f"Timer {test.timer}, by hand." if test.timer else "",
    ]
    return figure("Limits", play.limits.text, lines, reference.LIMITS)


def _setup_view(play: ComplexPlay) -> TurnTestView:
    return setup_view(play, roll_form(play.group), _working(play))


def complex_test_view(test: ComplexTest, group: Party) -> TurnTestView:
    """The set-up, for this party."""
    return _setup_view(ComplexPlay.start(test, group))


def _turn_view(play: ComplexPlay, hero: Hero, draft: Draft) -> TurnView:
    if draft.approach not in play.listed:
        draft = replace(draft, approach="")
    attempt, free = play.attempt(hero, draft), play.with_turn_for(hero.id)
    return {
        "hero": hero.id,
        "draft": draft,
        "attempt": attempt,
        "prompt": roll_prompt(hero.name, attempt),
        "approaches": [
            approach_view(play, key, free.objection(hero, Draft(key))) for key in play.listed
        ],
        "objection": play.objection(hero, draft),
    }


def tracker_view(play: ComplexPlay, hero: str = "", draft: Draft = ANYTHING) -> TurnTrackerView:
    """The tracker, on this hero's turn or else the next one's."""
    return tracker(play, _setup_view(play), hero, lambda each: _turn_view(play, each, draft))
