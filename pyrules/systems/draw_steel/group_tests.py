"""Single tests and group tests: the set-up, the result and the odds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked
from pyrules.core.group import HEAD_COUNT
from pyrules.core.parties import Skill
from pyrules.core.play import Setup
from pyrules.systems.draw_steel.heroes import Characteristic, Hero
from pyrules.systems.draw_steel.power_roll import BANES, EDGES
from pyrules.systems.draw_steel.rolls import (
    SKILL_BONUS,
    TYPICAL,
    Attempt,
    Difficulty,
    Outcome,
    Typical,
    outcome_ways,
    score_of,
    succeeds,
)
from pyrules.systems.draw_steel.stakes import count_stakes

Result = Literal["success_reward", "success", "failure", "failure_consequence"]


@dataclass(frozen=True)
class GroupTest(Checked, Setup):
    """One test that several heroes make. With no characteristic or skill, all are typical."""

    difficulty: Difficulty = "medium"
    characteristic: Characteristic | None = None
    skill: Skill = ""
    edges: Annotated[int, EDGES] = 0
    banes: Annotated[int, BANES] = 0
    typical: Typical = TYPICAL

    @property
    def title(self) -> str:
        """`Agility (Sneak)`; empty when neither is set."""
        name = (self.characteristic or "").capitalize()
        return f"{name} ({self.skill})" if name and self.skill else name or self.skill

    def attempt(self, hero: Hero) -> Attempt:
        """What this hero rolls."""
        if hero.scores and self.title:
            is_skilled = hero.has_skill(self.skill)
        else:
            is_skilled = self.typical.is_skilled and bool(self.skill or not self.title)
        bonus = score_of(hero, self.characteristic, self.typical) + SKILL_BONUS * is_skilled
        return Attempt(bonus, self.edges, self.banes, self.difficulty)


@dataclass(frozen=True)
class SingleTest(GroupTest):
    """The same, made by one hero, whom the others may assist."""


class GroupOdds(NamedTuple):
    """The chances of the four results. The reward and the consequence are collective."""

    success_reward: Fraction
    success: Fraction
    failure: Fraction
    failure_consequence: Fraction


def at_least_half(heroes: int) -> int:
    """The successes, or the rewards, that a group of this size needs."""
    return (heroes + 1) // 2


def more_than_half(heroes: int) -> int:
    """The consequences that make a failure's collective."""
    return heroes // 2 + 1


def group_result(outcomes: Sequence[Outcome | None]) -> Result:
    """Judge the group by every hero's own outcome."""
    heroes, (rewards, consequences) = len(outcomes), count_stakes(outcomes)
    if sum(map(succeeds, outcomes)) >= at_least_half(heroes):
        return "success_reward" if rewards >= at_least_half(heroes) else "success"
    return "failure_consequence" if consequences >= more_than_half(heroes) else "failure"


def group_odds(attempts: Sequence[Attempt]) -> GroupOdds:
    """The exact odds of a group test. The attempts share one difficulty."""
    HEAD_COUNT.read(len(attempts))
    if len({each.difficulty for each in attempts}) > 1 or attempts[0].difficulty is None:
        raise InvalidInputError("A group test has one difficulty for every hero.", "difficulty")
    return odds_of_ways([outcome_ways(each) for each in attempts])


def odds_of_ways(heroes: Sequence[Mapping[Outcome, int]]) -> GroupOdds:
    """The odds, given each hero's ways in 100 to reach each outcome, at one difficulty.

    Three plain counts are enough: a reward is always a success, and at no difficulty can both
    a success and a failure have a consequence.
    """

    def chance(least: int, counts: Callable[[Outcome], bool]) -> Fraction:
        ways = [1]
        for hero in heroes:
            hit = sum(n for outcome, n in hero.items() if counts(outcome))
            ways = [a * (100 - hit) + b * hit for a, b in zip([*ways, 0], [0, *ways], strict=True)]
        return Fraction(sum(ways[least:]), 100 ** len(heroes))

    success = chance(at_least_half(len(heroes)), succeeds)
    reward = chance(at_least_half(len(heroes)), lambda each: each == "success_reward")
    worst = chance(more_than_half(len(heroes)), lambda each: each == "failure_consequence")
    return GroupOdds(reward, success - reward, 1 - success - worst, worst)
