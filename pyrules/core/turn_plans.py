"""Plans for a test of many turns (a Complex Test, a montage), and their exact odds."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from pyrules.core.errors import BlockedMoveError, InvalidInputError


class Option(NamedTuple):
    """A test that a hero could make."""

    key: str
    """The approach's id; empty for the typical test."""
    test: Hashable
    """The game's own description of the roll, for `Situation.chance`."""
    spends: Hashable = None
    """What the hero can use only once (a pair, a skill), if anything."""
    using: str = ""
    """Its name, where the hero has a choice of it."""


_PLAIN_ASSIST = Option("", None)


class Turn(NamedTuple):
    """What one hero does with a turn.

    An assist's `option` is what the helper brings, where the game asks for anything. With no
    `target` it helps whichever test comes next.
    """

    hero: str
    action: Literal["test", "assist", "pass"]
    option: Option | None = None
    target: str | None = None


Plan = Sequence[Sequence[Turn]]
"""The remaining rounds, each in the order of play."""


class Goal(NamedTuple):
    """The limits, the tally so far, and what counts as a partial result."""

    success_limit: int
    failure_limit: int
    successes: int = 0
    failures: int = 0
    lead: int = 1
    """How far successes must lead failures for a partial result."""
    partial_at_failure_limit: bool = False

    @property
    def most_tests(self) -> int:
        """How many more tests it can take to reach one limit or the other."""
        return max(0, self.success_limit - self.successes + self.failure_limit - self.failures - 1)


class Odds(NamedTuple):
    """The chances of the three outcomes. They add up to 1."""

    total_success: Fraction
    mixed_success: Fraction
    total_failure: Fraction


@dataclass(frozen=True)
class Situation:
    """Everything that a plan depends on."""

    goal: Goal
    chance: Callable[[Any, tuple[Any, ...]], Fraction]
    """The chance of an `Option.test`, given what each of its assists brings."""
    rounds: Sequence[Sequence[str]] = ()
    """The heroes yet to act in each remaining round."""
    options: Mapping[str, Sequence[Option]] = field(default_factory=dict)
    """The approaches still open to each hero."""
    typical: Hashable = None
    """The test of a hero who has no approach left."""
    uses: Mapping[str, int] = field(default_factory=dict)
    """The uses left of each approach that has a limit."""
    waiting: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    """The assists already given to each hero."""
    assist: Option | None = None
    """What a planned assist usually brings."""
    assists: Callable[[str, Option], Sequence[Option]] | None = None
    """The ways in which a hero could assist a test, where that spends something of theirs."""

    def assist_by(self, hero: str, test: Option, spent: set[Hashable]) -> Option | None:
        """A hero's first way to assist a test that is not in `spent`, to which it is added."""
        if self.assists is None:
            return self.assist or _PLAIN_ASSIST
        for way in self.assists(hero, test):
            if way.spends is None or (hero, way.spends) not in spent:
                spent.add((hero, way.spends))
                return way
        return None


def chances(situation: Situation, plan: Plan) -> list[Fraction]:
    """The chance of each test of the plan, in order, with its assists."""
    waiting: dict[str | None, tuple[Any, ...]] = {**situation.waiting}  # type: ignore[dict-item]
    result = []
    for turns in plan:
        for hero, action, option, target in turns:
            if action == "assist":
                waiting[target] = (*waiting.get(target, ()), option and option.test)
            elif action == "test" and option:
                helps = waiting.pop(hero, ()) + waiting.pop(None, ())
                result.append(situation.chance(option.test, helps))
    return result


def tally(goal: Goal, tests: Sequence[tuple[Any, Any]]) -> tuple[Any, Any]:
    """The weights of total and partial success, given each test's (success, failure) weights.

    Whole weights give an exact result, over the product of each test's two weights; floats
    that add up to 1 give a quick one.
    """
    needed, spare = goal.success_limit - goal.successes, goal.failure_limit - goal.failures
    if needed <= 0:
        return _product(tests), 0
    lead = goal.successes - goal.failures - goal.lead
    if spare <= 0:
        return 0, _product(tests) if goal.partial_at_failure_limit and lead >= 0 else 0
    total = partial = 0
    going = [1]  # by failures so far
    for made, (win, lose) in enumerate(tests, 1):
        total, partial = total * (win + lose), partial * (win + lose)
        if not going:
            continue
        going = [a * win + b * lose for a, b in zip([*going, 0], [0, *going], strict=True)]
        if len(going) > spare:
            stopped = going.pop()
            if goal.partial_at_failure_limit and lead + made - 2 * spare >= 0:
                partial += stopped
        if made >= needed:
            total += going[made - needed]
            going[made - needed] = 0
            if made - needed == spare - 1:
                going = []
    ahead = (weight for failed, weight in enumerate(going) if lead + len(tests) >= 2 * failed)
    return total, partial + sum(ahead)


def _product(tests: Sequence[tuple[Any, Any]]) -> Any:
    whole = 1
    for win, lose in tests:
        whole *= win + lose
    return whole


def odds_of(goal: Goal, tests: Sequence[Fraction]) -> Odds:
    """The exact odds of making tests with these chances, in order, until time runs out."""
    weights = [(p.numerator, p.denominator - p.numerator) for p in tests[: goal.most_tests]]
    total, partial = tally(goal, weights)
    whole = _product(weights)
    return Odds(*(Fraction(part, whole) for part in (total, partial, whole - total - partial)))


def plan_odds(situation: Situation, plan: Plan) -> Odds:
    """The exact odds of following a plan, with no retries and no replanning."""
    return odds_of(situation.goal, chances(situation, plan))


def check_plan(situation: Situation, plan: Plan) -> None:
    """Raise unless each hero acts once a round, and no pair or obstacle is overused."""
    seats = [sorted(turn.hero for turn in turns) for turns in plan]
    if seats != [sorted(heroes) for heroes in situation.rounds]:
        raise InvalidInputError("A plan gives each hero one turn in each round that is left.")
    uses = dict(situation.uses)
    spent: set[Hashable] = set()
    for hero, action, option, target in (turn for turns in plan for turn in turns):
        if action == "assist" and target == hero:
            raise InvalidInputError("A hero cannot assist their own test.")
        if action != "test" or option is None:
            continue
        if option.spends is not None and (hero, option.spends) in spent:
            raise BlockedMoveError(
                f"That hero already uses {option.using} on another turn."
                if option.using
                else "That hero already makes this test on another turn."
            )
        spent.add((hero, option.spends))
        if option.key in uses:
            uses[option.key] -= 1
            if uses[option.key] < 0:
                raise BlockedMoveError("Other turns of the plan use that obstacle up.")


def with_assists(situation: Situation, plan: Plan, names: Mapping[str, str]) -> Plan:
    """The plan with what each assist brings, out of what its tests leave unspent."""
    turns = [turn for each in plan for turn in each]
    spent: set[Hashable] = {(t.hero, t.option.spends) for t in turns if t.option and not t.target}
    waiting: dict[str | None, list[int]] = {}
    for at, (hero, action, option, target) in enumerate(turns):
        if action == "assist":
            waiting.setdefault(target, []).append(at)
        elif option:
            for place in waiting.pop(hero, ()):
                helper = turns[place].hero
                way = situation.assist_by(helper, option, spent)
                if way is None:
                    raise BlockedMoveError(
                        f"{names[helper]} has no skill left that would help {names[hero]}."
                    )
                turns[place] = turns[place]._replace(option=way)
    filled = iter(turns)
    return [[next(filled) for _ in each] for each in plan]
