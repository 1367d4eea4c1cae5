"""The views of a montage: its set-up, its tracker, and what the players see."""

from dataclasses import replace
from typing import TypedDict

from pyrules.core.player_view import PlayerView
from pyrules.core.turn_tests.handouts import public_view
from pyrules.core.turn_tests.views import (
    ApproachView,
    TurnTestView,
    TurnTrackerView,
    TurnView,
    approach_view,
    setup_view,
    tracker,
)
from pyrules.core.views import Figure, figure
from pyrules.core.wording import counted, signed
from pyrules.systems.draw_steel import reference
from pyrules.systems.draw_steel.forms import RollForm, roll_form
from pyrules.systems.draw_steel.heroes import Characteristic, Hero, Party
from pyrules.systems.draw_steel.montage_drafts import ANYTHING, Draft, plain_try
from pyrules.systems.draw_steel.montage_play import MontagePlay
from pyrules.systems.draw_steel.montages import LEAST_LIMIT, TABLE, TABLE_HEROES, Montage
from pyrules.systems.draw_steel.rolls import roll_prompt
from pyrules.systems.draw_steel.stakes import StakesView, stakes_view


class MontageForm(RollForm):
    """The choices that describe a test, and the Victories at stake, by field."""

    victories: dict[str, int]


class SkillView(TypedDict):
    """One of a hero's skills."""

    name: str
    is_spent: bool


class WayView(TypedDict):
    """How the hero whose turn it is goes about it, and the obstacle's notes."""

    characteristic: Characteristic | None
    score: int
    has_scores: bool
    skill: str
    is_skilled: bool
    skills: list[SkillView]
    notes: str


class MontageTrackerView(TurnTrackerView):
    """The tracker. `twists` are those yet to be revealed."""

    way: WayView | None
    twists: list[ApproachView]
    stakes: StakesView


def _working(play: MontagePlay) -> Figure:
    montage, more = play.setup, play.sized_for - TABLE_HEROES
    successes, failures = TABLE[montage.difficulty]
    heroes = counted(play.sized_for, "hero", "heroes")
    lines = [
        f"For five heroes on {montage.difficulty}: {successes} successes, {failures} failures.",
        f"For {heroes}: {signed(more)} to both, but at least {LEAST_LIMIT}."
        if more and montage.follows_group_size
        else "",
        f"Success limit {montage.success_limit}, by hand." if montage.success_limit else "",
        f"Failure limit {montage.failure_limit}, by hand." if montage.failure_limit else "",
        f"{counted(montage.timer, 'round')}, by hand." if montage.timer else "",
    ]
    return figure("Limits", play.limits.text, lines, reference.MONTAGE_LIMITS)


def _setup_view(play: MontagePlay) -> TurnTestView:
    victories = {
        "total_victories": play.setup.victories_for("total_success"),
        "partial_victories": play.setup.victories_for("mixed_success"),
    }
    form: MontageForm = {**roll_form(play.group), "victories": victories}
    return setup_view(play, form, _working(play))


def montage_view(montage: Montage, group: Party) -> TurnTestView:
    """The set-up, for this party."""
    return _setup_view(MontagePlay.start(montage, group))


def _turn_view(play: MontagePlay, hero: Hero, draft: Draft) -> TurnView:
    attempt, free = play.attempt(hero, draft), play.with_turn_for(hero.id)
    helps = f" assists {play.group.member(draft.target).name}" if draft.target else ""

    def obstacle(key: str) -> ApproachView:
        """In short, with the characteristic and the skill that this hero would bring."""
        listed, way, left = play.listed[key], play.way(hero, plain_try(key)), play.uses_left(key)
        brings = listed.difficulty.capitalize(), (way.characteristic or "").capitalize(), way.skill
        return {
            "id": key,
            "title": listed.title,
            "detail": " · ".join(filter(None, (*brings, f"×{left}" if left and left > 1 else ""))),
            "objection": free.objection_to_test(hero, way.skill, key),
        }

    return {
        "hero": hero.id,
        "draft": draft,
        "attempt": attempt,
        "prompt": roll_prompt(hero.name + helps, attempt),
        "approaches": [obstacle(key) for key in play.in_play],
        "objection": play.objection(hero, draft),
    }


def _way_view(play: MontagePlay, hero: Hero, draft: Draft) -> WayView:
    way, unspent = play.way(hero, draft), play.unspent(hero, hero.skills)
    return {
        "characteristic": way.characteristic,
        "score": way.score,
        "has_scores": hero.scores is not None,
        "skill": next((s for s in hero.skills if s.casefold() == way.skill.casefold()), way.skill),
        "is_skilled": way.is_skilled,
        "skills": [{"name": each, "is_spent": each not in unspent} for each in hero.skills],
        "notes": play.listed[draft.approach].notes if draft.approach else "",
    }


def tracker_view(
    play: MontagePlay, hero: str = "", draft: Draft = ANYTHING, party_now: Party | None = None
) -> MontageTrackerView:
    """The tracker, on this hero's turn or else the next one's."""
    # The screen may still be on an obstacle that was removed, or on a hero who has left.
    draft = replace(
        draft,
        approach=draft.approach if draft.approach in play.in_play else "",
        target=draft.target if play.group.has(draft.target) else "",
    )
    view = tracker(play, _setup_view(play), hero, lambda each: _turn_view(play, each, draft))
    turn = view["turn"]
    return {
        **view,
        "way": _way_view(play, play.group.member(turn["hero"]), draft) if turn else None,
        "twists": [
            {**approach_view(play, key), "detail": twist.notes}
            for key, twist in play.listed.items()
            if key not in play.in_play
        ],
        "stakes": stakes_view(play, party_now),
    }


def montage_player_view(play: MontagePlay) -> PlayerView:
    """The tally and, where the Director shows them, the names of the obstacles that are left."""
    left = [each.name for key, each in play.in_play.items() if play.uses_left(key) != 0]
    return public_view(play, left if play.setup.shows_obstacles and not play.ending else ())
