"""Questions about a Complex Test that take longer than a tap, and changes to its limits."""

from dataclasses import replace
from typing import Annotated

from pyrules.core.fields import Whole
from pyrules.core.jobs import Job
from pyrules.core.limit_tuning import Limits, tune
from pyrules.core.plan_views import ChosenTurn, Planning, PlanView, TunedView
from pyrules.core.turn_plans import Option
from pyrules.core.wording import percent
from pyrules.systems.mcdm_playtest.complex_odds import MOST, situation
from pyrules.systems.mcdm_playtest.complex_play import ComplexPlay, Draft
from pyrules.systems.mcdm_playtest.complex_tests import ComplexTest, Grade
from pyrules.systems.mcdm_playtest.heroes import Party
from pyrules.systems.mcdm_playtest.rolls import success_chance

WANTED = Whole("The wanted chance", 1, 99)


def _planning(subject: ComplexTest | ComplexPlay, group: Party) -> Planning:
    play = subject if isinstance(subject, ComplexPlay) else ComplexPlay.start(subject, group)
    approaches = play.setup.approach_by_key()

    def label(option: Option) -> str:
        return approaches[option.key].title if option.key else "Typical Test"

    names = {hero.id: hero.name for hero in play.group.heroes}
    return Planning(situation(play), names, label, "Mixed success", play.round)


def everyone_tests(subject: ComplexTest | ComplexPlay, group: Party) -> PlanView:
    """The headline plan and its odds."""
    return _planning(subject, group).everyone_tests()


def best_plan(subject: ComplexTest | ComplexPlay, group: Party) -> Job[PlanView]:
    """The best plan found and its odds."""
    return _planning(subject, group).best_plan()


def edited_plan(
    subject: ComplexTest | ComplexPlay, group: Party, rounds: tuple[tuple[ChosenTurn, ...], ...]
) -> PlanView:
    """The Director's own plan and its odds."""
    return _planning(subject, group).edited(rounds)


def tuned_limits(
    test: ComplexTest, group: Party, wanted: Annotated[int, WANTED]
) -> Job[list[TunedView]]:
    """Limits that give about this chance of total success, in percent, if everyone tests."""
    planning, now = _planning(test, group), ComplexPlay.start(test, group).limits
    found = yield from tune(planning.situation, list(planning.names), now, MOST, wanted / 100)
    return [planning.tuned_view(each) for each in found]


def turn_chances(play: ComplexPlay, hero: str, draft: Draft) -> dict[str, str]:
    """A hero's chance with each approach, by key, and with the draft, under the empty key."""
    member = play.group.member(hero)
    drafts = {key: Draft(key) for key in play.setup.approach_by_key()} | {"": draft}
    return {key: percent(success_chance(play.attempt(member, d))) for key, d in drafts.items()}


def set_limits(
    test: ComplexTest, success_limit: int, failure_limit: int, timer: int
) -> ComplexTest:
    """Set all three limits by hand."""
    return replace(test, **Limits(success_limit, failure_limit, timer)._asdict())


def set_difficulty(test: ComplexTest, difficulty: Grade) -> ComplexTest:
    """Take all three limits from the table."""
    return replace(test, difficulty=difficulty, success_limit=None, failure_limit=None, timer=None)
