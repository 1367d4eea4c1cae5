"""The views of a Complex Test: its set-up and its tracker."""

from dataclasses import replace
from typing import TypedDict, get_args

from pyrules.core.dice import RollPrompt
from pyrules.core.fields import Bounds, bounds_of
from pyrules.core.limit_tuning import Limits
from pyrules.core.views import Choice, Figure, Summary, Track, choices, figure
from pyrules.core.wording import counted
from pyrules.systems.mcdm_playtest import reference
from pyrules.systems.mcdm_playtest.complex_events import Ending
from pyrules.systems.mcdm_playtest.complex_jobs import WANTED
from pyrules.systems.mcdm_playtest.complex_odds import shortfall
from pyrules.systems.mcdm_playtest.complex_play import ANYTHING, ComplexPlay, Draft
from pyrules.systems.mcdm_playtest.complex_tests import GRADES, Approach, ComplexTest
from pyrules.systems.mcdm_playtest.forms import RollForm, roll_form
from pyrules.systems.mcdm_playtest.heroes import Hero, LimitRow, Party
from pyrules.systems.mcdm_playtest.rolls import Attempt, pair_name, roll_prompt, target_number


class LimitsView(TypedDict):
    """The three limits."""

    success_limit: int
    failure_limit: int
    timer: int


class ShortfallView(TypedDict):
    """A warning that the Success Limit is out of reach, and limits to offer."""

    reason: str
    limits: LimitsView | None
    text: str


class ApproachView(TypedDict):
    """An approach in a list. `objection` is why the hero whose turn it is may not use it."""

    id: str
    title: str
    detail: str
    objection: str


class ComplexTestView(TypedDict):
    """The set-up."""

    test: ComplexTest
    form: RollForm
    difficulties: list[Choice]
    is_by_hand: bool
    limits: LimitsView
    working: Figure
    approaches: list[ApproachView]
    shortfall: ShortfallView | None
    bounds: dict[str, Bounds]


class Seat(TypedDict):
    """One hero in the tracker."""

    id: str
    name: str
    has_acted: bool
    assists: int
    used: list[str]


class TurnView(TypedDict):
    """The turn being entered."""

    hero: str
    draft: Draft
    attempt: Attempt
    prompt: RollPrompt
    approaches: list[ApproachView]
    objection: str


class TrackerView(TypedDict):
    """The tracker."""

    setup: ComplexTestView
    round: int
    tracks: list[Track]
    seats: list[Seat]
    turn: TurnView | None
    rescale: str
    endings: list[Choice]
    epilogue: str


def _limits_view(limits: Limits) -> LimitsView:
    return {"success_limit": limits[0], "failure_limit": limits[1], "timer": limits[2]}


def _approach_view(play: ComplexPlay, key: str, approach: Approach, objection: str) -> ApproachView:
    left = play.uses_left(key)
    parts = [
        pair_name(approach.characteristic, approach.skill) if approach.name else "",
        f"TN {target_number(approach.tn, play.group.rules)}",
        "" if left is None else counted(left, "use"),
    ]
    detail = " · ".join(filter(None, parts))
    return {"id": key, "title": approach.title, "detail": detail, "objection": objection}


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


def _setup_view(play: ComplexPlay) -> ComplexTestView:
    test, short = play.setup, shortfall(play)
    return {
        "test": test,
        "form": roll_form(play.group),
        "difficulties": choices(GRADES),
        "is_by_hand": bool(test.success_limit or test.failure_limit or test.timer),
        "limits": _limits_view(play.limits),
        "working": _working(play),
        "approaches": [
            _approach_view(play, key, each, "") for key, each in test.approach_by_key().items()
        ],
        "shortfall": {
            "reason": short.reason,
            "limits": _limits_view(short.workable) if short.workable else None,
            "text": short.workable.text if short.workable else "",
        }
        if short
        else None,
        "bounds": {**bounds_of(ComplexTest, Approach), "wanted": WANTED.bounds},
    }


def complex_test_view(test: ComplexTest, group: Party) -> ComplexTestView:
    """The set-up, for this party."""
    return _setup_view(ComplexPlay.start(test, group))


def _turn_view(play: ComplexPlay, hero: Hero, draft: Draft) -> TurnView:
    approaches = play.setup.approach_by_key()
    if draft.approach not in approaches:
        draft = replace(draft, approach="")
    attempt = play.attempt(hero, draft)
    return {
        "hero": hero.id,
        "draft": draft,
        "attempt": attempt,
        "prompt": roll_prompt(hero.name, attempt),
        "approaches": [
            _approach_view(play, key, each, play.objection(hero, Draft(key)))
            for key, each in approaches.items()
        ],
        "objection": play.objection(hero, draft),
    }


def tracker_view(play: ComplexPlay, hero: str = "", draft: Draft = ANYTHING) -> TrackerView:
    """The tracker, on this hero's turn or else the next one's."""
    test, limits, rescaled = play.setup, play.limits, play.rescaled_limits
    chosen = [each for each in play.group.heroes if each.id == hero] or play.yet_to_act
    return {
        "setup": _setup_view(play),
        "round": min(play.round, limits.timer),
        "tracks": [
            {
                "label": "Successes",
                "filled": play.successes,
                "length": limits.success_limit,
                "tone": "good",
                "is_secret": test.secret_success_limit,
            },
            {
                "label": "Failures",
                "filled": play.failures,
                "length": limits.failure_limit,
                "tone": "bad",
                "is_secret": test.secret_failure_limit,
            },
            {
                "label": "Timer",
                "filled": play.round - 1,
                "length": limits.timer,
                "tone": "plain",
                "is_secret": test.secret_timer,
            },
        ],
        "seats": [
            {
                "id": each.id,
                "name": each.name,
                "has_acted": each.id in play.acted,
                "assists": play.assists.get(each.id, 0),
                "used": [name for (user, _), name in play.used.items() if user == each.id],
            }
            for each in play.group.heroes
        ],
        "turn": _turn_view(play, chosen[0], draft) if chosen and not play.ending else None,
        "rescale": rescaled.text if rescaled else "",
        "endings": choices(
            (each, each.replace("_", " ").capitalize()) for each in get_args(Ending)
        ),
        "epilogue": getattr(test, f"on_{play.ending}") if play.ending else "",
    }


def complex_test_summary(test: ComplexTest, group: Party) -> Summary:
    """The Complex Test in a list."""
    return {
        "difficulty": "" if test.success_limit else test.difficulty.capitalize(),
        "heat": None if test.success_limit else GRADES.index(test.difficulty) + 1,
        "detail": ComplexPlay.start(test, group).limits.text,
    }
