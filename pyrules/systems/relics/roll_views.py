"""The views of one roll in play: how it is built, and its dice on the table."""

from typing import TypedDict

from pyrules.core.dice import RollPrompt
from pyrules.core.views import Choice, Figure, Tone, choices, figure
from pyrules.core.wording import listed, signed
from pyrules.systems.relics import reference
from pyrules.systems.relics.happenings import Purpose, Rolled
from pyrules.systems.relics.members import able
from pyrules.systems.relics.modifiers import written
from pyrules.systems.relics.narration import consequence, side_effects
from pyrules.systems.relics.next_rolls import NextRoll
from pyrules.systems.relics.pools import Approach, Muster, Offered, can_lead
from pyrules.systems.relics.readings import Test
from pyrules.systems.relics.rolls import roll_prompt
from pyrules.systems.relics.scene_views import PoolView, pool_view
from pyrules.systems.relics.scoring import score
from pyrules.systems.relics.state import Scene


class Switch(TypedDict):
    """A helper or a trait that can be left out of a roll."""

    key: str
    label: str
    detail: str
    is_on: bool


class RollSetUp(TypedDict):
    """The next roll, and all that can be chosen about it."""

    purpose: Purpose
    approach: Approach
    challenges: list[Choice]
    challenge: str
    leaders: list[Choice]
    leader: str
    who: str
    helpers: list[Switch]
    traits: list[Switch]
    is_adjustable: bool
    pool: PoolView
    prompt: RollPrompt


class DieView(TypedDict):
    """One die on the table. `marks` are the positions of the modifiers on it."""

    face: int
    is_auto: bool
    caption: str
    score: int
    tone: Tone
    marks: list[int]


class Mark(TypedDict):
    """A Simple modifier: in full, and as it is drawn on a die."""

    label: str
    short: str


class DiceView(TypedDict):
    """The dice on the table, and what they would do."""

    title: str
    dice: list[DieView]
    marks: list[Mark]
    total: Figure
    consequence: str
    side_effects: list[str]
    is_disaster: bool
    is_rough: bool
    is_moved: bool


def _who(muster: Muster, *, is_whole: bool) -> str:
    if not muster.leader or len(muster.team) == 1:
        return listed([pc.name for pc in muster.team])
    helpers = [pc.name for pc in muster.team if pc is not muster.leader]
    return f"{muster.leader.name} leads" + ("" if is_whole else f" {listed(helpers)}")


def _trait_switch(play: Scene, offered: Offered) -> Switch:
    key, owner, trait, is_on = offered
    terms = [f"{trait.cost} Destiny" * bool(trait.cost), "after its Test" * bool(trait.test_type)]
    parts = [written(trait.modifiers), *(["Test passed"] if key in play.earned else terms)]
    return {
        "key": key,
        "label": f"{trait.label} ({owner.name})",
        "detail": " · ".join(filter(None, parts)),
        "is_on": is_on,
    }


def roll_set_up(play: Scene, due: NextRoll, approach: Approach) -> RollSetUp:
    """The roll that is due, built in this way."""
    muster, task, purpose = due.muster, due.task, due.purpose
    busy = play.turns.busy if purpose == "face" else ()
    is_solo = isinstance(task, Test) and task.is_solo
    has_team = purpose not in ("act", "trait") and (is_solo or task.type != "basic")
    free = [pc for pc in able(play.group) if has_team and pc.id not in busy]
    due_now = {"face": play.to_face, "act": play.to_act}.get(purpose, [])
    return {
        "purpose": purpose,
        "approach": approach,
        "challenges": choices((each.id, each.label) for each in due_now),
        "challenge": due.subject,
        "leaders": choices(
            (pc.id, pc.name) for pc in free if can_lead(pc, task) and pc.id not in approach.apart
        ),
        "leader": muster.leader.id if muster.leader else "",
        "who": _who(muster, is_whole=len(muster.team) == len(play.group.heroes)) * has_team,
        "helpers": [
            {
                "key": pc.id,
                "label": pc.name,
                "detail": f"rank {pc.rank(task.type, is_leading=pc is muster.leader)}",
                "is_on": pc in muster.team,
            }
            for pc in free
            if not is_solo
        ],
        "traits": [_trait_switch(play, each) for each in muster.traits],
        "is_adjustable": task.type != "basic",
        "pool": pool_view(muster, task, is_acting=purpose == "act"),
        "prompt": roll_prompt(due.title, muster.pool),
    }


def dice_view(play: Scene, rolled: Rolled) -> DiceView:
    """The dice that wait to be accepted."""
    roll, pool = rolled.roll, rolled.roll.pool
    scores = [score(value, play.group.rules.is_plain) for value in roll.values]
    return {
        "title": rolled.title,
        "dice": [
            {
                "face": face,
                "is_auto": at < len(pool.auto),
                "caption": f"= {value}".replace("-", "\u2212") * (value != face),
                "score": points,
                "tone": "good" if points > 0 else "bad" if points else "plain",
                "marks": [which for which, on in enumerate(roll.placement) if at in on],
            }
            for at, (face, value, points) in enumerate(
                zip(roll.dice, roll.values, scores, strict=True)
            )
        ],
        "marks": [
            {"label": str(each), "short": signed(each.by)} for each in pool.modifiers if roll.dice
        ],
        "total": figure(
            "Successes",
            str(roll.total).replace("-", "\u2212"),
            [
                f"Die {at}, at {v}: {signed(n)}"
                for at, (v, n) in enumerate(zip(roll.values, scores, strict=True), 1)
                if n
            ],
            [*reference.SCORING, reference.MODIFIERS[2], *reference.POOLS[:3]],
        ),
        "consequence": consequence(play, rolled),
        "side_effects": side_effects(play, rolled),
        "is_disaster": rolled.purpose == "face" and roll.total < 0,
        "is_rough": roll.is_rough,
        "is_moved": play.is_moved,
    }
