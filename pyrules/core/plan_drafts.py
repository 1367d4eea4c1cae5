"""A plan in the making: who assists whom, the tests that follow, and its odds in floats."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from pyrules.core.turn_plans import Option, Plan, Situation, Turn, tally

Role = Option | str | None
"""A turn's test, the hero whom it assists, or `None` to pass."""
_Score = tuple[float, float]


class Test(NamedTuple):
    """One test of a draft. `helps` is what its assists bring; `helpers` are their turns."""

    turn: int
    hero: str
    option: Option
    helps: tuple[Any, ...]
    helpers: Mapping[int, Option]
    chance: float


class Draft(NamedTuple):
    """A role for each turn, its tests in order, and the uses that they leave."""

    roles: Sequence[Role]
    tests: Sequence[Test]
    uses: Mapping[str, int]


class Drafter:
    """Makes, scores and writes out the drafts of one situation. Turns go by position."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.open = Option("", situation.typical)
        """As a role, it stands for the hero's best approach left, or else the typical test."""
        self.chance = cache(self._chance)
        self._tally = cache(self._scored)
        self.ranked = {
            hero: sorted(options, key=lambda option: -self.chance(option.test, ()))
            for hero, options in situation.options.items()
        }
        self.heroes = [hero for heroes in situation.rounds for hero in heroes]
        self.rounds = [at for at, heroes in enumerate(situation.rounds) for _ in heroes]

    def _chance(self, test: Hashable, helps: tuple[Any, ...]) -> float:
        return float(self.situation.chance(test, helps))

    def all_tests(self) -> Draft:
        """The draft in which everyone tests."""
        return self.draft([self.open] * len(self.heroes))

    def draft(self, wanted: Sequence[Role], *, surest_first: bool = False) -> Draft:
        """Fill in the tests that are open or impossible, in seat order, with what is left.

        Assists open a round, and make do with what the tests leave unspent. `surest_first` puts
        each round's tests in the order that best serves a partial success.
        """
        roles, uses = list(wanted), dict(self.situation.uses)
        spent: set[Hashable] = set()
        unfilled = []

        def take(turn: int, option: Option) -> bool:
            key, claim = option.key, (self.heroes[turn], option.spends)
            if not uses.get(key, 1) or (option.spends is not None and claim in spent):
                return False
            if key in uses:
                uses[key] -= 1
            spent.add(claim)
            roles[turn] = option
            return True

        for turn, role in enumerate(wanted):
            if role is self.open or (isinstance(role, Option) and not take(turn, role)):
                roles[turn] = self.open
                unfilled.append(turn)
        # What a hero cannot take now they cannot take later, so no approach is tried twice.
        left: dict[str, list[Option]] = {}
        for turn in unfilled:
            hero = self.heroes[turn]
            if hero not in left:
                left[hero] = self.ranked.get(hero, [])[::-1]
            while left[hero] and not take(turn, left[hero][-1]):
                left[hero].pop()
        tests = self._tests(roles, spent)
        if surest_first:
            tests.sort(key=lambda test: self.rounds[test.turn] * 2 - test.chance)
        return Draft(roles, tests, uses)

    def _tests(self, roles: Sequence[Role], spent: set[Hashable]) -> list[Test]:
        given, tests = dict(self.situation.waiting), []
        assisting: dict[str, list[int]] = {}
        for turn, role in enumerate(roles):
            if isinstance(role, str):
                assisting.setdefault(role, []).append(turn)
        for turn, option in enumerate(roles):
            if isinstance(option, Option):
                hero, helpers = self.heroes[turn], {}
                helps, coming = given.pop(hero, ()), assisting.get(hero)
                while coming and self.rounds[coming[0]] <= self.rounds[turn]:
                    helper = coming.pop(0)
                    if way := self.situation.assist_by(self.heroes[helper], option, spent):
                        helps, helpers[helper] = (*helps, way.test), way
                chance = self.chance(option.test, helps)
                tests.append(Test(turn, hero, option, helps, helpers, chance))
        return tests

    def score(self, draft: Draft) -> _Score:
        """Total and partial success, rounded so that float noise decides nothing."""
        return self._tally(tuple([test.chance for test in draft.tests]))

    def _scored(self, chances: Sequence[float]) -> _Score:
        total, partial = tally(self.situation.goal, [(each, 1 - each) for each in chances])
        return float(f"{total:.10g}"), round(partial, 10)

    def plan(self, draft: Draft) -> Plan:
        """The plan itself, with a pass for each assist that would help no test."""
        plan: list[list[Turn]] = [[] for _ in self.situation.rounds]
        assists = {
            turn: Turn(self.heroes[turn], "assist", way, test.hero)
            for test in draft.tests
            for turn, way in test.helpers.items()
        }
        for turn, role in enumerate(draft.roles):
            if not isinstance(role, Option):
                plan[self.rounds[turn]].append(assists.get(turn, Turn(self.heroes[turn], "pass")))
        for test in draft.tests:
            plan[self.rounds[test.turn]].append(Turn(test.hero, "test", test.option))
        return plan
