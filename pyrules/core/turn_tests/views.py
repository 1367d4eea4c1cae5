"""The views of a test of many turns: its set-up and its tracker."""

from collections.abc import Callable
from typing import Any, TypedDict

from pyrules.core.dice import RollPrompt
from pyrules.core.fields import Bounds, Whole, bounds_of
from pyrules.core.limit_tuning import Limits
from pyrules.core.turn_tests.events import GRANTED
from pyrules.core.turn_tests.play import AnyPlay
from pyrules.core.turn_tests.setup import ENDINGS, GRADES, USES
from pyrules.core.turn_tests.shortfall import shortfall
from pyrules.core.views import Choice, Figure, Summary, Tone, Track, choices
from pyrules.core.wording import capital, counted

WANTED = Whole("The wanted chance", 1, 99)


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
    """A listed way to help. `objection` is why the hero whose turn it is may not use it."""

    id: str
    title: str
    detail: str
    objection: str


class TurnTestView(TypedDict):
    """The set-up. `test` and `form` are the game's own; `epilogues` name fields of `test`."""

    test: Any
    form: Any
    difficulties: list[Choice]
    is_by_hand: bool
    limits: LimitsView
    working: Figure
    approaches: list[ApproachView]
    epilogues: list[Choice]
    shortfall: ShortfallView | None
    bounds: dict[str, Bounds]


class TurnSeat(TypedDict):
    """One hero in the tracker."""

    id: str
    name: str
    has_acted: bool
    assists: int
    used: list[str]


class TurnView(TypedDict):
    """The turn being entered. `draft` and `attempt` are the game's own."""

    hero: str
    draft: Any
    attempt: Any
    prompt: RollPrompt
    approaches: list[ApproachView]
    objection: str


class TurnTrackerView(TypedDict):
    """The tracker."""

    setup: TurnTestView
    round: int
    tracks: list[Track]
    seats: list[TurnSeat]
    turn: TurnView | None
    rescale: str
    endings: list[Choice]
    epilogue: str


def _limits_view(limits: Limits) -> LimitsView:
    return {"success_limit": limits[0], "failure_limit": limits[1], "timer": limits[2]}


def approach_view(play: AnyPlay, key: str, objection: str = "") -> ApproachView:
    """One of the listed ways."""
    left = play.uses_left(key)
    detail = " · ".join(filter(None, [*play.detail(key), counted(left, "use") if left else ""]))
    return {"id": key, "title": play.listed[key].title, "detail": detail, "objection": objection}


def setup_view(play: AnyPlay, form: object, working: Figure) -> TurnTestView:
    """The set-up, with the game's form and the working of its limits."""
    test, short = play.setup, shortfall(play)
    guards = {"uses": USES, "wanted": WANTED, "granted": GRANTED}
    return {
        "test": test,
        "form": form,
        "difficulties": choices(GRADES),
        "is_by_hand": bool(test.success_limit or test.failure_limit or test.timer),
        "limits": _limits_view(play.limits),
        "working": working,
        "approaches": [approach_view(play, key) for key in play.listed],
        "epilogues": choices((test.epilogue_field(each), test.name_of(each)) for each in ENDINGS),
        "shortfall": {
            "reason": short.reason,
            "limits": _limits_view(short.workable) if short.workable else None,
            "text": short.workable.text if short.workable else "",
        }
        if short
        else None,
        "bounds": bounds_of(type(test)) | {name: guard.bounds for name, guard in guards.items()},
    }


def tracks(play: AnyPlay) -> list[Track]:
    """Successes, failures and rounds."""
    test = play.setup
    rows: list[tuple[str, int, Tone, bool]] = [
        ("Successes", play.successes, "good", test.secret_success_limit),
        ("Failures", play.failures, "bad", test.secret_failure_limit),
        (capital(test.WORDS.timer), play.round - 1, "plain", test.secret_timer),
    ]
    return [
        {"label": label, "filled": filled, "length": length, "tone": tone, "is_secret": is_secret}
        for (label, filled, tone, is_secret), length in zip(rows, play.limits, strict=True)
    ]


def tracker(
    play: AnyPlay, setup: TurnTestView, hero: str, turn: Callable[[Any], TurnView]
) -> TurnTrackerView:
    """The tracker, on this hero's turn or else the next one's."""
    rescaled = play.rescaled_limits
    chosen = [each for each in play.group.heroes if each.id == hero] or play.yet_to_act
    return {
        "setup": setup,
        "round": min(play.round, play.limits.timer),
        "tracks": tracks(play),
        "seats": [
            {
                "id": each.id,
                "name": each.name,
                "has_acted": each.id in play.acted,
                "assists": len(play.assists.get(each.id, ())),
                "used": play.used_by(each.id),
            }
            for each in play.group.heroes
        ],
        "turn": turn(chosen[0]) if chosen and not play.ending else None,
        "rescale": rescaled.text if rescaled else "",
        "endings": choices((each, play.setup.name_of(each)) for each in ENDINGS),
        "epilogue": play.setup.epilogue(play.ending) if play.ending else "",
    }


def summary(play: AnyPlay) -> Summary:
    """The test in a list."""
    test = play.setup
    return {
        "difficulty": "" if test.success_limit else test.difficulty.capitalize(),
        "heat": None if test.success_limit else GRADES.index(test.difficulty) + 1,
        "detail": play.limits.text,
    }
