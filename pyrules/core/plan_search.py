"""Finding plans: the one in which everyone tests, and the best that a bounded search meets.

The search turns one weak test after another into an assist, which gives a draft for each number
of tests. It then polishes the likeliest of them by exchanging approaches, targets and roles.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import accumulate, chain, islice
from operator import itemgetter

from pyrules.core.jobs import Job
from pyrules.core.plan_drafts import Draft, Drafter, Role, Test
from pyrules.core.turn_plans import Plan, Situation, Turn

# Effort is counted in turns drafted, not in time, so that the result repeats.
_DESCENT, _POLISH = 40_000, 3_000
_PATIENCE = 300
"""The effort after which a draft that has not improved is left as it is."""
_SLICE = 50
_SHORTLIST = 3
_MOST_HELPS = 6
"""For one test."""
_MOST_ASSISTS = 48
"""In all. Rounds that could only hold more are not searched."""
_Change = tuple[float, Mapping[int, Role]]
"""A guess at what it adds to the sum of the tests' chances, and the turns' new roles."""


class _Changes:
    """The small changes that could be made to one draft."""

    def __init__(self, drafter: Drafter, draft: Draft) -> None:
        self.drafter, self.draft = drafter, draft
        self.spenders = {(t.hero, t.option.spends): t for t in draft.tests if t.option.spends}
        self.weakest = {t.hero: t for t in sorted(draft.tests, key=lambda test: -test.chance)}
        self.targets = self._targets()

    def _targets(self) -> list[list[tuple[float, Test]]]:
        """For each round, the tests that an assist made in it could reach, with what they gain."""
        drafter, usual = self.drafter, self.drafter.situation.assist
        by_round: list[dict[str, tuple[float, Test]]] = [{} for _ in drafter.situation.rounds]
        for test in self.draft.tests:
            helps = (*test.helps, usual and usual.test)[:_MOST_HELPS]
            gain = drafter.chance(test.option.test, helps) - test.chance
            by_round[drafter.rounds[test.turn]][test.hero] = gain, test
        targets, nearest = [], dict[str, tuple[float, Test]]()
        for tests in reversed(by_round):
            nearest |= tests
            targets.append(sorted(nearest.values(), key=itemgetter(0), reverse=True))
        return targets[::-1]

    def _offers(self, turn: int, most: int) -> list[tuple[float, str | None]]:
        """Whom this turn could best assist, or else a pass."""
        drafter, helper = self.drafter, self.drafter.heroes[turn]
        offers: list[tuple[float, str | None]] = []
        for gain, test in self.targets[drafter.rounds[turn]]:
            if len(offers) == most or gain <= 0:
                break
            if test.hero != helper and drafter.situation.assist_by(helper, test.option, set()):
                offers.append((gain, test.hero))
        return offers or [(0, None)]

    def _best_left(self, hero: str, giving_up: Test | None = None, freed: str = "") -> float:
        """The chance of a hero's best approach that is not taken, or that has been `freed`."""
        drafter, best = self.drafter, self.drafter.open
        for option in drafter.ranked.get(hero, ()):
            is_free = option.key == freed or self.draft.uses.get(option.key, 1)
            if is_free and self.spenders.get((hero, option.spends)) in (None, giving_up):
                best = option
                break
        return drafter.chance(best.test, giving_up.helps if giving_up else ())

    def one_more_assist(self) -> Iterator[Mapping[int, Role]]:
        """The likeliest ways to gain by giving up a test. Every other test is open again."""
        tests = self.draft.tests
        reopened = {test.turn: self.drafter.open for test in tests}
        for weakest in sorted(self.weakest.values(), key=lambda test: test.chance)[:_SHORTLIST]:
            offers = [
                (gain, test.turn, target)
                for test in tests
                if test.hero == weakest.hero
                for gain, target in self._offers(test.turn, _SHORTLIST - 1)
            ]
            for _, turn, target in sorted(offers, key=itemgetter(0, 1))[1 - _SHORTLIST :]:
                yield {**reopened, turn: target}

    def approaches(self) -> Iterator[_Change]:
        """A test takes another approach, and whoever held that takes the best one left."""
        drafter, holders = self.drafter, dict[str, list[Test]]()
        for test in self.draft.tests:
            if self.draft.uses.get(test.option.key) == 0:
                holders.setdefault(test.option.key, []).append(test)
        for test in self.draft.tests:
            for option in drafter.ranked.get(test.hero, ()):
                own = self.spenders.get((test.hero, option.spends), test)
                if option is test.option or (own.option is option and own.helps == test.helps):
                    continue
                rivals = holders.get(option.key, [test])
                for rival in [test] if test in rivals or own in rivals else rivals:
                    gain = drafter.chance(option.test, test.helps) - test.chance
                    change: dict[int, Role] = {test.turn: option}
                    for loser in (own, rival):
                        if loser is not test:
                            left = self._best_left(loser.hero, loser, test.option.key)
                            if loser is own:
                                left = max(left, drafter.chance(test.option.test, own.helps))
                            gain += left - loser.chance
                            change[loser.turn] = drafter.open
                    yield gain, change

    def assists(self) -> Iterator[_Change]:
        """A helper helps another, or makes a test while somebody else helps."""
        drafter, tests = self.drafter, self.draft.tests
        worth = {
            turn: test.chance - drafter.chance(test.option.test, test.helps[:-1])
            for test in tests
            for turn in test.helpers
        }
        offers = {test.turn: self._offers(test.turn, 2) for test in tests}
        for turn, role in enumerate(self.draft.roles):
            if turn in offers:
                continue
            helper, lost = drafter.heroes[turn], worth.get(turn, 0)
            for gain, target in (*self._offers(turn, _SHORTLIST), (0, None)):
                if target != role:
                    yield gain - lost, {turn: target}
            brings = {
                hero: self._best_left(helper, freed=weakest.option.key) - weakest.chance
                for hero, weakest in self.weakest.items()
            }
            for test in tests:
                # A hero who gives up any test loses their weakest.
                weakest = self.weakest[test.hero]
                swap = -lost if test.hero == helper else brings[test.hero] - lost
                reopened = {turn: drafter.open, weakest.turn: drafter.open}
                taken_over = (lost, helper if role == test.hero else role)
                for gain, other in (*offers[test.turn], taken_over):
                    if other != test.hero:
                        yield swap + gain, {**reopened, test.turn: other}


class _Search:
    def __init__(self, drafter: Drafter) -> None:
        self.drafter, self.turns, self.effort = drafter, len(drafter.heroes), 0
        self.until = _DESCENT

    def spend(self, effort: int) -> Job[None]:
        self.effort += effort
        if self.effort % _SLICE < effort:
            yield min(1, self.effort / self.until)

    def changed(self, draft: Draft, change: Mapping[int, Role]) -> Job[Draft]:
        yield from self.spend(self.turns)
        roles = [change.get(turn, role) for turn, role in enumerate(draft.roles)]
        return self.drafter.draft(roles, surest_first=True)

    def descend(self, draft: Draft) -> Job[list[Draft]]:
        """A draft for each number of tests that is worth polishing, the best first."""
        goal, most = self.drafter.situation.goal, self.drafter.situation.goal.most_tests
        needed = goal.success_limit - goal.successes
        # With too few tests there is no total success, which outranks any partial one.
        fewest = needed if needed <= self.turns else 0
        found = [(yield from self.changed(draft, {}))]
        while len(draft.tests) > fewest and self.effort < self.until:
            tried = []
            for change in _Changes(self.drafter, draft).one_more_assist():
                tried.append((yield from self.changed(draft, change)))
            found.append(draft := max(tried, key=self.drafter.score))
        # A test that is never rolled could use up an obstacle that nobody wants to face.
        if surplus := draft.tests[most:]:
            found.append((yield from self.changed(draft, {test.turn: None for test in surplus})))
        fitting = [each for each in found if len(each.tests) <= most]
        return sorted(fitting, key=self.drafter.score, reverse=True)

    def changes(self, draft: Draft) -> Job[list[Mapping[int, Role]]]:
        """The most promising first; none when it would take more effort than is left."""
        if self.effort + self.turns**2 // 8 > self.until:
            return []
        changes = _Changes(self.drafter, draft)
        unlisted, listed = chain(changes.approaches(), changes.assists()), list[_Change]()
        while batch := list(islice(unlisted, 2 * _SLICE)):
            listed += batch
            yield from self.spend(len(batch) // 2)
        # Most changes that seem to make no difference make none.
        listed.sort(key=lambda each: each[0] if abs(each[0]) > 1e-9 else -0.05, reverse=True)
        return [change for _, change in listed]

    def polish(self, draft: Draft) -> Job[Draft]:
        """Make changes until none helps or the effort is spent."""
        start, score = None, self.drafter.score
        while draft is not start:
            start, touched, patience = draft, set[int](), _PATIENCE
            for change in (yield from self.changes(start)):
                if patience < 0 or self.effort > self.until:
                    break
                if touched.isdisjoint(change):
                    other = yield from self.changed(draft, change)
                    if score(other) > score(draft):
                        draft = other
                        touched.update(change)
                    else:
                        patience -= self.turns
        return draft

    def run(self, plain: Draft) -> Job[Draft]:
        """Polish each draft. With effort to spare, go on from changes that did not help at once."""
        best, score = plain, self.drafter.score
        drafts = yield from self.descend(plain)
        self.until = self.effort + _POLISH
        for draft in drafts:
            best = max(best, (yield from self.polish(draft)), key=score)
        for draft in [best] if best is not plain else drafts[:1]:
            for change in (yield from self.changes(draft)):
                if self.effort < self.until:
                    detour = yield from self.changed(draft, change)
                    best = max(best, (yield from self.polish(detour)), key=score)
        return best


def everyone_tests(situation: Situation) -> Plan:
    """Every hero tests on every turn, in seat order, with their best approach left."""
    drafter = Drafter(situation)
    return drafter.plan(drafter.all_tests())


def best_plan(situation: Situation) -> Job[Plan]:
    """The best plan found: most total success, then most partial. It may not be optimal.

    It is never worse than `everyone_tests`, and the same situation gives the same plan.
    """
    horizon = situation.goal.most_tests + _MOST_ASSISTS
    starts = accumulate(map(len, situation.rounds), initial=0)
    rounds = [each for each, at in zip(situation.rounds, starts, strict=False) if at < horizon]
    drafter = Drafter(replace(situation, rounds=rounds))
    plain = drafter.all_tests()
    best = (yield from _Search(drafter).run(plain)) if plain.tests else plain
    if best is plain:
        return everyone_tests(situation)
    later = situation.rounds[len(rounds) :]
    return [*drafter.plan(best), *([Turn(hero, "pass") for hero in each] for each in later)]
