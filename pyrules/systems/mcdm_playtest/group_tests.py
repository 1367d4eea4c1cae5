"""Single Tests and Group Tests: the set-up, the result and the odds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked
from pyrules.core.group import HEAD_COUNT
from pyrules.core.play import Setup
from pyrules.systems.mcdm_playtest.heroes import Characteristic, Hero, HouseRules, Skill
from pyrules.systems.mcdm_playtest.rolls import (
    BANES,
    BOONS,
    Attempt,
    Target,
    Typical,
    attempt_by,
    meets,
    target_number,
    ways_to_roll,
)

Result = Literal["success", "near_miss", "failure"]
_TYPICAL = Typical()


@dataclass(frozen=True)
class GroupTest(Checked, Setup):
    """One Test that several heroes make together. With no characteristic, all are typical."""

    characteristic: Characteristic | None = None
    skill: Skill = ""
    tn: Target = "medium"
    boons: Annotated[int, BOONS] = 0
    banes: Annotated[int, BANES] = 0
    typical: Typical = _TYPICAL

    def attempt(self, hero: Hero, rules: HouseRules) -> Attempt:
        """What this hero rolls."""
        tn = target_number(self.tn, rules)
        own = attempt_by(hero, self.characteristic, self.skill, tn, self.typical)
        return replace(own, boons=own.boons + self.boons, banes=self.banes)


@dataclass(frozen=True)
class SingleTest(GroupTest):
    """The same, made by one hero."""


class GroupOdds(NamedTuple):
    """The Group TN, and the chances of the three results."""

    group_tn: int
    success: Fraction
    near_miss: Fraction
    failure: Fraction


def group_result(total: int, tn: int, heroes: int) -> Result:
    """Judge the sum of the heroes' results. A lone hero has no near miss."""
    if meets(total, tn * heroes):
        return "success"
    return "near_miss" if heroes > 1 and meets(total + tn, tn * heroes) else "failure"


def group_odds(attempts: Sequence[Attempt]) -> GroupOdds:
    """The exact odds of a Group Test. The attempts share one TN."""
    HEAD_COUNT.read(len(attempts))
    if len({attempt.tn for attempt in attempts}) > 1:
        raise InvalidInputError("Every hero in a Group Test has the same TN.", "tn")
    return odds_of_sums(ways_to_roll(attempts), attempts[0].tn, len(attempts))


def odds_of_sums(ways: dict[int, int], tn: int, heroes: int) -> GroupOdds:
    """The odds, given the number of ways to make each sum."""
    counts = {"success": 0, "near_miss": 0, "failure": 0}
    for total, count in ways.items():
        counts[group_result(total, tn, heroes)] += count
    whole = sum(ways.values())
    return GroupOdds(tn * heroes, *(Fraction(count, whole) for count in counts.values()))
