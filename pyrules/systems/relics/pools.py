"""Building the Cohort's pool, and a Challenge's."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from pyrules.core.fields import Checked, Text
from pyrules.core.wording import counted
from pyrules.systems.relics.challenges import SET_POOL, Challenge, Turn, modifiers_on
from pyrules.systems.relics.members import (
    TYPICAL_TRAIT,
    Character,
    Cohort,
    CohortTrait,
    HouseRules,
    able,
)
from pyrules.systems.relics.modifiers import Modifier, Pool, build_pool, read_modifiers
from pyrules.systems.relics.readings import Test

HELP = (0, 1, 1, 2, 3, 4)
LEADER_RANK = 2
CAP_A_PC = 3


@dataclass(frozen=True)
class Approach(Checked):
    """How a roll differs from the usual one, in which all who can join in, with their free traits.

    `flipped` holds the keys of traits that are switched the other way. `dice` overrules the
    ranks, and `extra` is more modifiers, in notation. With `trait`, it is that trait's own Test.
    """

    challenge: str = ""
    trait: str = ""
    leader: str = ""
    apart: tuple[str, ...] = ()
    flipped: tuple[str, ...] = ()
    dice: Annotated[int | None, SET_POOL] = None
    extra: Annotated[str, Text("Other modifiers", 120)] = ""


USUAL = Approach()


class Offered(NamedTuple):
    """A trait that could be used on a roll."""

    key: str
    owner: Character
    trait: CohortTrait
    is_on: bool


class Muster(NamedTuple):
    """A pool and how it was built. `dice` is its size before Add Dice."""

    pool: Pool
    dice: int
    working: list[str]
    traits: Sequence[Offered] = ()
    leader: Character | None = None
    team: Sequence[Character] = ()
    needs_ruling: bool = False
    """Nobody can lead, and the GM has yet to set the pool."""


def trait_key(owner: Character, position: int) -> str:
    """What names one member's trait."""
    return f"{owner.id}/{position}"


def _offered(
    owners: Sequence[Character], turn: Turn, expertise: str, approach: Approach
) -> list[Offered]:
    return [
        Offered(key, owner, trait, trait.is_optional == (key in approach.flipped))
        for owner in owners
        for at, trait in enumerate(owner.traits)
        if trait.modifiers and trait.turn == turn and trait.type in (None, expertise)
        for key in [trait_key(owner, at)]
    ]


def _in_use(traits: Sequence[Offered]) -> list[Modifier]:
    return [modifier for each in traits if each.is_on for modifier in each.trait.modifiers]


def can_lead(pc: Character, task: Challenge | Test) -> bool:
    """A Leader needs rank 2. Anybody can make a Test alone."""
    is_open = isinstance(task, Test) and (task.is_solo or task.type == "basic")
    return is_open or pc.rank(task.type, is_leading=True) >= LEADER_RANK


def _leader(team: Sequence[Character], task: Challenge | Test, wanted: str) -> Character | None:
    def claim(pc: Character) -> tuple[bool, int]:
        return pc.id == wanted, 0 if task.type == "basic" else pc.rank(task.type)

    return max((pc for pc in team if can_lead(pc, task)), key=claim, default=None)


def cohort_muster(
    group: Cohort, task: Challenge | Test, approach: Approach = USUAL, busy: Collection[str] = ()
) -> Muster:
    """The pool with which the Cohort faces a Challenge or a Test, without its busy members."""
    is_solo = isinstance(task, Test) and task.is_solo
    team = [pc for pc in able(group) if pc.id not in busy and pc.id not in approach.apart]
    leader = _leader(team, task, approach.leader)
    if is_solo:
        team = [leader] if leader else []
    if task.type == "basic":
        working = [f"A Basic Test rolls its Rating: {counted(task.rating, 'die', 'dice')}"]
        return Muster(Pool(task.rating), task.rating, working, (), leader, team)

    shares = [
        (pc, pc.rank(task.type, is_leading=True) if pc is leader else HELP[pc.rank(task.type)])
        for pc in sorted(team, key=lambda pc: pc is not leader)
    ]
    working = [f"{pc.name} {'leads' if pc is leader else 'helps'}: {n}" for pc, n in shares]
    dice, cap = sum(share for _, share in shares), CAP_A_PC * len(group.heroes)
    if not is_solo:
        verdict = "is cut to" if dice > cap else "is within"
        working.append(f"{dice} {verdict} the cap of {CAP_A_PC} × {len(group.heroes)} = {cap}")
        dice = min(dice, cap)
    ruled = task.pool if approach.dice is None else approach.dice
    if ruled is not None:
        dice, working = ruled, [f"The GM sets the pool at {ruled}"]

    vehicles = [each for each in group.allies if each.id not in busy]
    traits = _offered([*team, *vehicles], "cohort", task.type, approach)
    if leader and leader.ranks is None:
        traits.insert(
            0, Offered("typical", leader, TYPICAL_TRAIT, "typical" not in approach.flipped)
        )
    own = [*_in_use(traits), *read_modifiers(approach.extra)]
    pool = build_pool(dice, own, modifiers_on("cohort", task.traits))
    used = [*task.traits, *(each.trait for each in traits if each.is_on)]
    working += [f"{t.label}: {t.effect}" for t in used if t.modifiers and t.turn == "cohort"]
    return Muster(pool, dice, working, traits, leader, team, leader is None and ruled is None)


def challenge_pool(
    challenge: Challenge, left: int, rules: HouseRules, against: Sequence[Modifier] = ()
) -> Pool:
    """What a Challenge rolls with `left` dice unresolved. The rest are Auto Results."""
    live = build_pool(left, modifiers_on("challenge", challenge.traits), against)
    resolved = (rules.resolved_value(challenge.threat),) * (challenge.rating - left)
    return replace(live, dice=live.dice + len(resolved), auto=resolved + live.auto)


def defences(group: Cohort, challenge: Challenge, approach: Approach = USUAL) -> list[Offered]:
    """The Cohort's traits for this Challenge's turn."""
    return _offered([*able(group), *group.allies], "challenge", challenge.type, approach)


def challenge_muster(
    group: Cohort, challenge: Challenge, left: int, approach: Approach = USUAL
) -> Muster:
    """The pool with which a Challenge acts against this Cohort."""
    traits = defences(group, challenge, approach)
    against = [*_in_use(traits), *read_modifiers(approach.extra)]
    used = [*challenge.traits, *(each.trait for each in traits if each.is_on)]
    value = group.rules.resolved_value(challenge.threat)
    working = [
        f"{left} unresolved, and {challenge.rating - left} resolved at A{value}",
        *(f"{each.label}: {each.effect}" for each in used if each.turn == "challenge"),
    ]
    return Muster(challenge_pool(challenge, left, group.rules, against), left, working, traits)


class Matchup(NamedTuple):
    """A Challenge with `left` dice unresolved, the pool that faces it, and what hinders it."""

    challenge: Challenge
    left: int
    pool: Pool
    against: tuple[Modifier, ...] = ()


def matchup(challenge: Challenge, side: Cohort | Pool, approach: Approach = USUAL) -> Matchup:
    """A fresh Challenge against the whole Cohort, or against a pool that stands for it."""
    if isinstance(side, Pool):
        own = [*(Modifier(value, kind="auto") for value in side.auto), *side.modifiers]
        pool = build_pool(side.dice, own, modifiers_on("cohort", challenge.traits))
        return Matchup(challenge, challenge.rating, pool)
    against = tuple(_in_use(defences(side, challenge, approach)))
    pool = cohort_muster(side, challenge, approach).pool
    return Matchup(challenge, challenge.rating, pool, against)
