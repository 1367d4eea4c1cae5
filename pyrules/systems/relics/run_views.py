"""The views of a scene in play, for the GM and for the players."""

from typing import TypedDict

from pyrules.core.dice import RollPrompt
from pyrules.core.fields import Bounds
from pyrules.core.player_view import PlayerView, player_view, public_seat, public_track
from pyrules.core.views import Choice, Figure, Tone, Track, choices, figure
from pyrules.core.wording import listed, signed
from pyrules.systems.relics import reference
from pyrules.systems.relics.challenges import Challenge
from pyrules.systems.relics.forms import RelicsForm, TraitLine, relics_form, trait_line
from pyrules.systems.relics.happenings import Purpose, Rolled
from pyrules.systems.relics.members import (
    AGONY,
    DESTINY,
    DOOM,
    PUSHED,
    RESOURCES,
    STRESS,
    Character,
    Cohort,
    able,
    is_stressed_out,
)
from pyrules.systems.relics.modifiers import written
from pyrules.systems.relics.play import PHASE_NAMES, RESOLVED, NextRoll, RelicsPlay
from pyrules.systems.relics.pools import USUAL, Approach, Muster, can_lead
from pyrules.systems.relics.rolls import roll_prompt
from pyrules.systems.relics.scene_views import (
    ChallengeView,
    PoolView,
    TestView,
    challenge_view,
    pool_view,
    track,
    view_of_test,
)
from pyrules.systems.relics.scoring import score
from pyrules.systems.relics.state import Phase
from pyrules.systems.relics.tests import Test


class ChallengeRow(TypedDict):
    """A Challenge in play."""

    view: ChallengeView
    state: str
    track: Track
    bounds: Bounds
    is_open: bool


class MemberRow(TypedDict):
    """A PC or a vehicle in play. `held` is its amount of each resource that it can have."""

    id: str
    name: str
    note: str
    stress: str
    is_stressed_out: bool
    held: dict[str, int]
    traits: list[TraitLine]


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


class PlayView(TypedDict):
    """A scene in play. `to_share` is the Stress to take, or to shed in recovery."""

    phase: Phase
    heading: list[str]
    test: TestView | None
    result: list[str]
    challenges: list[ChallengeRow]
    members: list[MemberRow]
    pools: dict[str, int]
    amounts: dict[str, Bounds]
    next: RollSetUp | None
    dice: DiceView | None
    to_share: int
    doom_traits: list[Choice]
    trait_tests: list[Choice]
    recovery: int
    warnings: list[str]
    is_split: bool
    is_behind: bool
    has_forecast: bool
    form: RelicsForm


def _state(play: RelicsPlay, challenge: Challenge) -> str:
    if not play.left(challenge):
        return "Resolved"
    if not play.has_started(challenge):
        return "Next round" if challenge.after in play.ended_in else "Waiting"
    if challenge.id in play.turns.acted:
        return "Has acted"
    return "Faced" if challenge.id in play.turns.faced else "Open"


def _challenge_row(play: RelicsPlay, challenge: Challenge) -> ChallengeRow:
    return {
        "view": challenge_view(challenge, play.setup, play.group),
        "state": _state(play, challenge),
        "track": track("Resolved", challenge.rating - play.left(challenge), challenge.rating),
        "bounds": {**RESOLVED.bounds, "max": challenge.rating},
        "is_open": challenge in play.open,
    }


def _member_row(play: RelicsPlay, member: Character) -> MemberRow:
    group = play.group
    held = {
        each.key: group.total(each.key, member.id)
        for each in RESOURCES
        if each.per_member and (each.for_allies or not member.ally)
    }
    is_out = is_stressed_out(group, member)
    notes = [
        "Vehicle" * member.ally,
        "Stressed Out" * is_out,
        "Pushed the Limit" * bool(held.get(PUSHED.key)),
        AGONY.counted(held[AGONY.key]) if held.get(AGONY.key) else "",
    ]
    return {
        "id": member.id,
        "name": member.name,
        "note": " · ".join(filter(None, notes)),
        "stress": f"{held[STRESS.key]}" + f"/{group.rules.stress_maximum}" * (not member.ally),
        "is_stressed_out": is_out,
        "held": held,
        "traits": list(map(trait_line, member.traits)),
    }


def _who(muster: Muster, *, is_whole: bool) -> str:
    if not muster.leader or len(muster.team) == 1:
        return listed([pc.name for pc in muster.team])
    helpers = [pc.name for pc in muster.team if pc is not muster.leader]
    return f"{muster.leader.name} leads" + ("" if is_whole else f" {listed(helpers)}")


def _roll_set_up(play: RelicsPlay, due: NextRoll, approach: Approach) -> RollSetUp:
    muster, task, purpose = due.muster, due.task, due.purpose
    busy = play.turns.busy if purpose == "face" else ()
    has_team = purpose not in ("act", "trait") and task.type != "basic"
    free = [pc for pc in able(play.group) if has_team and pc.id not in busy]
    is_solo = isinstance(task, Test) and task.is_solo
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
        "traits": [
            {
                "key": key,
                "label": f"{trait.label} ({owner.name})",
                "detail": written(trait.modifiers)
                + f" · {trait.cost} Destiny" * bool(trait.cost)
                + " · after its Test" * bool(trait.test_type),
                "is_on": is_on,
            }
            for key, owner, trait, is_on in muster.traits
        ],
        "is_adjustable": task.type != "basic",
        "pool": pool_view(muster, task, is_acting=purpose == "act"),
        "prompt": roll_prompt(due.title, muster.pool),
    }


def _dice_view(play: RelicsPlay, rolled: Rolled) -> DiceView:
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
        "consequence": play.consequence(rolled),
        "side_effects": play.side_effects(rolled),
        "is_disaster": rolled.purpose == "face" and roll.total < 0,
        "is_rough": roll.is_rough,
        "is_moved": play.is_moved,
    }


def _warnings(play: RelicsPlay) -> list[str]:
    rounds = listed([str(each) for each in dict.fromkeys(play.disasters)])
    lines = [f"A Disaster in round {rounds}. What it does is up to you."] * bool(rounds)
    if play.is_going and play.group.heroes and not able(play.group):
        lines.append("Every PC is Stressed Out, so nobody gives dice.")
    return lines


def _heading(play: RelicsPlay) -> list[str]:
    name = PHASE_NAMES[play.phase]
    return [f"Round {play.round}", name] if play.is_going else [name]


def play_view(play: RelicsPlay, party_now: Cohort, approach: Approach = USUAL) -> PlayView:
    """The scene, with its next roll built in this way."""
    setup, group, successes, due = play.setup, play.group, play.successes, play.next_roll(approach)
    result = []
    if isinstance(setup, Test) and successes is not None:
        result = [setup.headline(successes), *setup.readings(successes)]
    return {
        "phase": play.phase,
        "heading": _heading(play),
        "test": view_of_test(setup, group) if isinstance(setup, Test) else None,
        "result": result,
        "challenges": [_challenge_row(play, each) for each in play.challenges],
        "members": [_member_row(play, each) for each in group.members],
        "pools": {each.key: group.total(each.key) for each in (DESTINY, DOOM)},
        "amounts": {each.key: each.amount.bounds for each in RESOURCES},
        "next": _roll_set_up(play, due, approach) if due else None,
        "dice": _dice_view(play, play.pending) if play.pending else None,
        "to_share": play.owed or play.relief or 0,
        "doom_traits": choices(
            (each.id, each.doom_trait.label) for each in play.doom_traits if each.doom_trait
        ),
        "trait_tests": choices(
            (key, f"{owner.name}: {trait.label}")
            for key, (owner, trait, _) in play.trait_tests.items()
            if play.phase not in ("dice", "over")
        ),
        "recovery": play.stallion_recovery,
        "warnings": _warnings(play),
        "is_split": bool(play.turns.faced),
        "is_behind": bool(play.catch_up(party_now).effects),
        "has_forecast": play.phase == "cohort" and not play.turns.faced,
        "form": relics_form(),
    }


def public_view(play: RelicsPlay) -> PlayerView:
    """Started Challenges, Stress and the pools. Traits, notes and what is to come stay hidden."""
    group, test = play.group, play.setup
    tracks = [
        public_track(each.label, each.rating - play.left(each), each.rating, "good")
        for each in play.challenges
        if play.has_started(each)
    ]
    if isinstance(test, Test):
        tracks.insert(0, public_track(test.code, play.successes or 0, test.rating, "good"))
    seats = [
        public_seat(
            row["name"],
            " · ".join(filter(None, [f"Stress {row['stress']}", row["note"]])),
            is_done=row["id"] in play.turns.busy,
        )
        for row in (_member_row(play, each) for each in group.members)
    ]
    lines = [
        f"Destiny {group.total(DESTINY.key)} · Doom {group.total(DOOM.key)}",
        f"{play.owed} Stress to share out" * bool(play.owed),
    ]
    return player_view(play.outcome or " · ".join(_heading(play)), tracks, seats, lines)
