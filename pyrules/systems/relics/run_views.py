"""The views of a scene in play, for the GM and for the players."""

from typing import TypedDict

from pyrules.core.fields import Bounds
from pyrules.core.player_view import PlayerView, player_view, public_seat, public_track
from pyrules.core.views import Choice, Track, choices
from pyrules.core.wording import listed
from pyrules.systems.relics.challenges import Challenge
from pyrules.systems.relics.forms import RelicsForm, TraitLine, relics_form, trait_line
from pyrules.systems.relics.happenings import RESOLVED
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
from pyrules.systems.relics.next_rolls import next_roll, traits_at_hand
from pyrules.systems.relics.play import RelicsPlay
from pyrules.systems.relics.pools import USUAL, Approach
from pyrules.systems.relics.readings import Test
from pyrules.systems.relics.roll_views import DiceView, RollSetUp, dice_view, roll_set_up
from pyrules.systems.relics.scene_views import (
    ChallengeView,
    TestView,
    challenge_view,
    track,
    view_of_test,
)
from pyrules.systems.relics.state import PHASE_NAMES, Phase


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
    first_to_take: str
    doom_traits: list[Choice]
    trait_tests: list[Choice]
    paid_traits: list[Choice]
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
    setup, group, successes, due = play.setup, play.group, play.successes, next_roll(play, approach)
    result = []
    if isinstance(setup, Test) and successes is not None:
        result = [setup.headline(successes), *setup.readings(successes)]
    traits = [
        (key, f"{owner.name}: {trait.label}" + f" ({trait.cost} Destiny)" * bool(trait.cost), trait)
        for key, (owner, trait) in traits_at_hand(play).items()
    ]
    return {
        "phase": play.phase,
        "heading": _heading(play),
        "test": view_of_test(setup, group) if isinstance(setup, Test) else None,
        "result": result,
        "challenges": [_challenge_row(play, each) for each in play.challenges],
        "members": [_member_row(play, each) for each in group.members],
        "pools": {each.key: group.total(each.key) for each in (DESTINY, DOOM)},
        "amounts": {each.key: each.amount.bounds for each in RESOURCES},
        "next": roll_set_up(play, due, approach) if due else None,
        "dice": dice_view(play, play.pending) if play.pending else None,
        "to_share": play.owed or play.relief or 0,
        "first_to_take": first.name if (first := play.first_to_take) else "",
        "doom_traits": choices(
            (each.id, each.doom_trait.label) for each in play.doom_traits if each.doom_trait
        ),
        "trait_tests": choices((key, label) for key, label, trait in traits if trait.test_type),
        "paid_traits": choices(
            (key, label) for key, label, trait in traits if trait.is_only_paid_for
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
