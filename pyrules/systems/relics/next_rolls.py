"""The roll that a scene calls for next, and the traits that can be used between rolls."""

from dataclasses import replace
from typing import NamedTuple

from pyrules.systems.relics.challenges import Challenge
from pyrules.systems.relics.happenings import Purpose
from pyrules.systems.relics.members import Character, CohortTrait, is_stressed_out
from pyrules.systems.relics.pools import (
    Approach,
    Muster,
    challenge_muster,
    cohort_muster,
    trait_key,
)
from pyrules.systems.relics.readings import Test
from pyrules.systems.relics.state import Scene

_RECOVERY = Test("stallion")


class NextRoll(NamedTuple):
    """A roll that can be made now, and its pool. `fee` is the Destiny for a trait's own Test."""

    purpose: Purpose
    subject: str
    title: str
    muster: Muster
    task: Challenge | Test
    fee: int = 0


def traits_at_hand(scene: Scene) -> dict[str, tuple[Character, CohortTrait]]:
    """The traits that can be used now, by key. A Stressed Out PC gives none."""
    return {
        trait_key(owner, at): (owner, trait)
        for owner in scene.group.members
        if scene.phase not in ("dice", "over") and not is_stressed_out(scene.group, owner)
        for at, trait in enumerate(owner.traits)
    }


def next_roll(scene: Scene, approach: Approach) -> NextRoll | None:
    """The roll that the phase or the approach's trait calls for; `None` when there is none."""
    group, key = scene.group, approach.trait
    if scene.earned:
        approach = replace(approach, flipped=tuple(scene.earned ^ set(approach.flipped)))
    if key and (found := traits_at_hand(scene).get(key)) and (test := found[1].test):
        owner, trait = found
        test = replace(test, is_solo=not owner.ally)
        others = [pc.id for pc in group.heroes if test.is_solo and pc is not owner]
        title = f"{owner.name}'s {trait.label} ({test.code})"
        muster = cohort_muster(group, test, approach, others)
        return NextRoll("trait", key, title, muster, test, trait.cost)

    def chosen(due: list[Challenge]) -> Challenge:
        return next((each for each in due if each.id == approach.challenge), due[0])

    match scene.phase:
        case "cohort":
            faced = chosen(scene.to_face)
            muster = cohort_muster(group, faced, approach, scene.turns.busy)
            return NextRoll("face", faced.id, f"Facing {faced.label}", muster, faced)
        case "challenges":
            acting = chosen(scene.to_act)
            muster = challenge_muster(group, acting, scene.left(acting), approach)
            return NextRoll("act", acting.id, f"{acting.label} acts", muster, acting)
        case "test" if isinstance(task := scene.setup, Test):
            return NextRoll("test", "", task.code, cohort_muster(group, task, approach), task)
        case "recovery":
            muster = cohort_muster(group, _RECOVERY, approach)
            return NextRoll("recover", "", "Stallion Test to recover", muster, _RECOVERY)
    return None
