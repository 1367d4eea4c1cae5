"""Finding plans: the one in which everyone tests, and the best that a bounded search meets."""

from collections.abc import Hashable, Iterator
from functools import cache
from typing import Any

from pyrules.core.jobs import Job
from pyrules.core.turn_plans import Option, Plan, Situation, Turn, tally

Seat = tuple[int, str]
Roles = dict[Seat, str | None]
"""The turns that are not tests, by round and hero: whom they assist, or `None` to pass."""
Score = tuple[float, float]
_Test = tuple[int, str, Option, tuple[Any, ...], float]
"""Its round, hero and option, what its assists bring, and its chance."""

_EFFORT = 9_000
"""Turns scored while polishing a plan. A count, not a time, so that the result repeats."""
_SHORTLIST = 3
_MOST_HELPS = 6


class _Planner:
    """Turns a choice of who assists whom into a whole plan, and scores it in floats."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.help = situation.assist and situation.assist.test
        self.typical = Option("", situation.typical)
        self.chance = cache(self._chance)
        self.ranked = {
            hero: sorted(options, key=lambda option: -self.chance(option.test, ()))
            for hero, options in situation.options.items()
        }
        self.seats = [(at, hero) for at, heroes in enumerate(situation.rounds) for hero in heroes]

    def _chance(self, test: Hashable, helps: tuple[Any, ...]) -> float:
        return float(self.situation.chance(test, helps))

    def tests(self, roles: Roles, ways: dict[Seat, Option] | None = None) -> list[_Test]:
        """Each test, with its assists. What each helper brings is put into `ways`.

        Heroes choose in seat order, each their best approach left. Assists open a round, and
        make do with what the tests leave unspent.
        """
        uses, given = dict(self.situation.uses), dict(self.situation.waiting)
        looked: dict[str, int] = {}
        spent: set[Hashable] = set()
        planned: dict[str | None, list[Seat]] = {}
        chosen = []
        for at, heroes in enumerate(self.situation.rounds):
            testers = []
            for hero in heroes:
                if (at, hero) in roles:
                    planned.setdefault(roles[at, hero], []).append((at, hero))
                else:
                    testers.append(hero)
            for hero in testers:
                option = self.typical
                ranked = self.ranked.get(hero, ())
                for place in range(looked.get(hero, 0), len(ranked)):
                    key, _, spends, _ = ranked[place]
                    looked[hero] = place
                    if uses.get(key, 1) > 0 and (spends is None or (hero, spends) not in spent):
                        option = ranked[place]
                        spent.add((hero, spends))
                        if key in uses:
                            uses[key] -= 1
                        break
                chosen.append((at, hero, option, given.pop(hero, ()), planned.pop(hero, ())))
        tests = []
        for at, hero, option, helps, helpers in chosen:
            for seat in helpers:
                if way := self.situation.assist_by(seat[1], option, spent):
                    helps += (way.test,)
                    if ways is not None:
                        ways[seat] = way
            tests.append((at, hero, option, helps, self.chance(option.test, helps)))
        return tests

    def score(self, roles: Roles) -> Score:
        """Total and partial success, rounded so that float noise decides nothing."""
        ordered = sorted((test[0], -test[4]) for test in self.tests(roles))
        total, partial = tally(self.situation.goal, [(-p, 1 + p) for _, p in ordered])
        return float(f"{total:.10g}"), round(partial, 10)

    def plan(self, roles: Roles, *, surest_first: bool) -> Plan:
        """The plan itself, with a pass for each assist that would help no test."""
        plan: list[list[Turn]] = [[] for _ in self.situation.rounds]
        ways: dict[Seat, Option] = {}
        tests = self.tests(roles, ways)
        for seat in self.seats:
            if seat in roles:
                assist = Turn(seat[1], "assist", ways.get(seat), roles[seat])
                plan[seat[0]].append(assist if seat in ways else Turn(seat[1], "pass"))
        if surest_first:
            tests.sort(key=lambda test: -test[4])
        for at, hero, option, *_ in tests:
            plan[at].append(Turn(hero, "test", option))
        return plan

    def one_more_assist(self, roles: Roles) -> Iterator[Roles]:
        """The likeliest ways to gain by turning one weak test into an assist."""
        tests = self.tests(roles)
        # A hero who gives up any test loses their weakest, so each is judged by their last.
        weakest = {hero: (chance, -at, hero) for at, hero, *_, chance in tests}
        gains = sorted(
            (chance - self.chance(option.test, (*helps, self.help)), -at, hero)
            for at, hero, option, helps, chance in tests
            if len(helps) < _MOST_HELPS
        )
        options = {(at, hero): option for at, hero, option, *_ in tests}
        for _, last, helper in sorted(weakest.values())[:_SHORTLIST]:
            free = {at for at, hero, *_ in tests if hero == helper}
            offers = [
                (-at, hero)
                for _, at, hero in gains
                if hero != helper
                and -at in free
                and self.situation.assist_by(helper, options[-at, hero], set())
            ]
            for at, target in offers[: _SHORTLIST - 1]:
                yield {**roles, (at, helper): target}
            if not offers:
                yield {**roles, (-last, helper): None}

    def neighbours(self, roles: Roles) -> Iterator[Roles]:
        """Every plan that differs in one turn, then those that move an assist to another turn."""
        heroes = list(dict.fromkeys(hero for _, hero in self.seats))
        for seat in [*roles, *(seat for seat in self.seats if seat not in roles)]:
            if seat in roles:
                yield {other: role for other, role in roles.items() if other != seat}
            for target in heroes:
                if target not in (seat[1], roles.get(seat)):
                    yield {**roles, seat: target}
        for old in roles:
            rest = {seat: role for seat, role in roles.items() if seat != old}
            for seat in self.seats:
                if seat not in roles:
                    yield {**rest, seat: old[1] if roles[old] == seat[1] else roles[old]}


def everyone_tests(situation: Situation) -> Plan:
    """Every hero tests on every turn, in seat order, with their best approach left."""
    return _Planner(situation).plan({}, surest_first=False)


def best_plan(situation: Situation) -> Job[Plan]:
    """The best plan found: most total success, then most partial. It may not be optimal.

    It is never worse than `everyone_tests`, and the same situation gives the same plan.
    """
    planner = _Planner(situation)
    goal, turns = situation.goal, len(planner.seats)
    needed = goal.success_limit - goal.successes
    # With too few tests there is no total success, which outranks any partial one.
    fewest_tests = needed if needed <= turns else 0
    best: Roles = {}
    roles: Roles = {}
    best_score = planner.score(best)
    effort = 0
    while turns - len(roles) > fewest_tests and effort < _EFFORT * 12:
        scored = []
        for candidate in planner.one_more_assist(roles):
            scored.append((planner.score(candidate), candidate))
            effort += turns
            yield len(roles) / turns / 2
        score, roles = max(scored, key=lambda pair: pair[0])
        if score > best_score:
            best, best_score = roles, score
    effort, improved = 0, True
    while improved:
        improved = False
        for candidate in planner.neighbours(best):
            effort += turns
            if effort > _EFFORT:
                break
            yield (1 + effort / _EFFORT) / 2
            score = planner.score(candidate)
            if score > best_score:
                best, best_score, improved = candidate, score, True
                break
    seated = [(test[4], 1 - test[4]) for test in planner.tests({})]
    total, partial = tally(goal, seated)
    if (float(f"{total:.10g}"), round(partial, 10)) >= best_score:
        return planner.plan({}, surest_first=False)
    return planner.plan(best, surest_first=True)
