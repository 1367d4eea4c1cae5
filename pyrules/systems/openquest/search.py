"""Branch and bound for the roles that are likeliest to succeed.

Cooperators never change that chance and a second assistant adds nothing, so a plan is a lead, some
collaborators, and one assistant each for any of them. Of two collaborators' rolls, one is always
at least as good at every grade, so a roll has a single *strength*, and a stronger one never hurts.

The search starts from every *shape*: a lead, assisted or not, with so many collaborators, of whom
so many are assisted. It bounds a part-filled shape by filling the rest with the greatest strengths
still on offer, and dives from the highest bound.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from operator import mul
from typing import NamedTuple

from pyrules.core.jobs import Job
from pyrules.systems.openquest.characters import HouseRules
from pyrules.systems.openquest.lineups import LEAST_TO_HELP
from pyrules.systems.openquest.odds import Roller, Spread, passing_faces
from pyrules.systems.openquest.rolls import Ways

_SLICE = 1500
"""Units of work between yields. A unit is about one pass of an inner loop."""


class Problem(NamedTuple):
    """Characters and skills by position. `None` is a skill that is not known."""

    leads: dict[int, int]
    """Who may lead, with their skill. The earlier wins a tie."""
    tested: Sequence[int | None]
    relevant: Sequence[Sequence[int | None]]
    """`[skill][character]`"""
    modifiers: Sequence[int]
    difficulty: int
    rules: HouseRules


class Offer(NamedTuple):
    """One character collaborating with one skill, with its strength alone and assisted."""

    strength: int
    character: int
    skill: int
    assisted_strength: int


class Found(NamedTuple):
    """The best plan found. `assistants` maps each assistant to whom they assist."""

    lead: int
    collaborators: Sequence[Offer]
    assistants: dict[int, int]
    is_exact: bool


class _Node(NamedTuple):
    lead: int
    is_lead_assisted: bool
    people: int
    places: int
    """Collaborators still to be chosen."""
    assists: int
    """How many of those are to be assisted."""
    offers: Sequence[Offer]
    chosen: tuple[Offer, ...] = ()
    strengths: tuple[int, ...] = ()
    needs: tuple[tuple[int, frozenset[int]], ...] = ()
    """Each roller who is to be assisted, with those who could do it."""


def _able(skills: Sequence[int | None]) -> frozenset[int]:
    return frozenset(who for who, skill in enumerate(skills) if (skill or 0) >= LEAST_TO_HELP)


def _assistants(node: _Node) -> dict[int, int] | None:
    """A different free character for each need, by augmenting paths; `None` if there is none."""
    busy = {node.lead, *(offer.character for offer in node.chosen)}
    able, matched = dict(node.needs), dict[int, int]()

    def place(roller: int, tried: set[int]) -> bool:
        for who in sorted(able[roller] - tried, key=matched.__contains__):
            if who not in tried:
                tried.add(who)
                if who not in matched or place(matched[who], tried):
                    matched[who] = roller
                    return True
        return False

    return matched if all(place(roller, set(busy)) for roller in able) else None


def _ceilings(node: _Node, able: frozenset[int]) -> list[int]:
    """The most that the strongest, the second strongest and so on can be. Short if too few fit.

    Of those who are `able` to assist, enough have to be kept back for it.
    """
    busy = {node.lead, *(offer.character for offer in node.chosen)}
    spare = len(able - busy) - len(node.needs) - node.assists
    characters: set[int] = set()
    skills: set[int] = set()
    ceilings: list[int] = []
    for strength, character, skill, _ in node.offers if node.places and spare >= 0 else ():
        if character not in characters and (spare or character not in able):
            spare -= character in able
            characters.add(character)
        skills.add(skill)
        if len(characters) > len(ceilings) < len(skills):
            ceilings.append(strength)
            if len(ceilings) == node.places:
                break
    return ceilings


def _kinds(rows: Sequence[object]) -> list[int]:
    """For each row, the position of the first that equals it."""
    return [rows.index(row) for row in rows]


class _Search:
    def __init__(self, problem: Problem) -> None:
        self.problem, self.work = problem, 0
        self.most = min(len(problem.tested) - 1, len(problem.relevant))
        self.able = [_able(skills) for skills in problem.relevant]
        self.able_at_all = _able(problem.tested).union(*self.able)
        self.character_kinds = _kinds(list(zip(problem.tested, *problem.relevant, strict=True)))
        self.skill_kinds = _kinds(list(zip(problem.modifiers, problem.relevant, strict=True)))
        self.ways: dict[int, Ways] = {}
        self.offers: list[Offer] = []
        self.assisted_ceiling: dict[int, int] = {}
        self.spreads: dict[tuple[int, ...], Spread] = {(): Spread(problem.rules)}
        self.faces: dict[tuple[int, bool], dict[int, int]] = {}
        self.passes: dict[tuple[int, bool, int], list[int]] = {}

    def strength(self, roller: Roller) -> int:
        ways = roller.ways(self.problem.rules)
        strength = ways[1] + 2 * ways[2] + 3 * ways[3]
        self.ways[strength] = ways
        return strength

    def gather_offers(self) -> Iterator[None]:
        for skill, modifier in enumerate(self.problem.modifiers):
            for who, percent in enumerate(self.problem.relevant[skill]):
                if percent is not None:
                    alone = self.strength(Roller(percent, False, modifier))
                    assisted = self.strength(
                        Roller(percent, bool(self.able[skill] - {who}), modifier)
                    )
                    self.offers.append(Offer(alone, who, skill, assisted))
            yield
        self.offers.sort(key=lambda offer: -offer.strength)
        ceiling = 0
        for offer in reversed(self.offers):
            ceiling = self.assisted_ceiling[offer.strength] = max(ceiling, offer.assisted_strength)

    def shapes(self) -> Iterator[_Node]:
        """Every shape. They share one list of offers, so their first bounds share spreads."""
        others, able = len(self.problem.tested) - 1, _able(self.problem.tested)
        leads = {self.character_kinds[lead]: lead for lead in reversed(self.problem.leads)}
        for lead in (each for each in self.problem.leads if each in leads.values()):
            assistable = sum(bool(each - {lead}) for each in self.able)
            for is_assisted in (False, True) if able - {lead} else (False,):
                needs = ((lead, able),) * is_assisted
                for places in range(self.most + 1):
                    for assists in range(
                        min(places, assistable, others - is_assisted - places) + 1
                    ):
                        people = is_assisted + places + assists
                        yield _Node(
                            lead, is_assisted, people, places, assists, self.offers, needs=needs
                        )

    def spread(self, strengths: tuple[int, ...]) -> Spread:
        if strengths not in self.spreads:
            made = self.spread(strengths[:-1]).plus(self.ways[strengths[-1]])
            self.spreads[strengths] = made
            self.work += 20 + 2 * len(made.counts)
        return self.spreads[strengths]

    def bound(self, node: _Node) -> int:
        """The most that this can come to, over one denominator; exact once it is full."""
        plain, assists = _ceilings(node, self.able_at_all), node.assists
        if len(plain) < node.places:
            return -1
        # One of the strongest n is no better than the nth alone, and at most `assists` have help.
        rest = [self.assisted_ceiling[strength] for strength in plain]
        rest[assists:] = map(min, rest[assists:], plain)
        strengths = tuple(sorted((*node.strengths, *rest), reverse=True))
        spread, skill = self.spread(strengths), self.problem.leads[node.lead]
        key = skill, node.is_lead_assisted, len(strengths)
        if key not in self.passes:
            rules, faces = self.problem.rules, self.faces.setdefault(key[:2], {})
            modifier = self.problem.difficulty + rules.step * node.is_lead_assisted
            for bonus in spread.bonuses:
                if bonus not in faces:
                    faces[bonus] = passing_faces(skill, modifier + bonus, rules)
                    self.work += 10
            self.passes[key] = [faces[bonus] for bonus in spread.bonuses]
        self.work += 60 + len(node.offers) // 2 + len(spread.counts) // 2
        scale: int = 100 ** (self.most - len(strengths))
        return scale * int(sum(map(mul, spread.counts, self.passes[key])))

    def branches(self, node: _Node) -> list[_Node]:
        """The strongest offer taken alone, taken with an assistant, and passed over."""
        offer, later = node.offers[0], node.offers[1:]
        _, character, skill, _ = offer
        taken = node._replace(
            places=node.places - 1,
            offers=[each for each in later if each[1] != character and each[2] != skill],
            chosen=(*node.chosen, offer),
        )
        ways = []
        if node.assists < node.places:
            ways.append(taken._replace(strengths=(*node.strengths, offer.strength)))
        if node.assists:
            assisted = taken._replace(
                assists=node.assists - 1,
                strengths=(*node.strengths, offer.assisted_strength),
                needs=(*node.needs, (character, self.able[skill])),
            )
            ways.append(assisted)
        self.work += 80 + 40 * len(node.needs) + len(later)
        possible = [each for each in ways if _assistants(each) is not None]
        # Passing over an offer passes over its twins, which would only repeat the same plans.
        who, what = self.character_kinds, self.skill_kinds
        unlike = [e for e in later if who[e[1]] != who[character] or what[e[2]] != what[skill]]
        return [*possible, node._replace(offers=unlike)]


def search(problem: Problem, effort: int | None) -> Job[Found]:
    """The plan with the highest chance and then the fewest people.

    After `effort` units of work it settles for the best so far.
    """
    state, order = _Search(problem), count()
    for _ in state.gather_offers():
        yield 0
    # Keys are (minus the bound, people), so that the least is the most promising.
    heap: list[tuple[tuple[int, int], int, _Node]] = []
    best_key, best, paused = (1, 0), next(state.shapes()), 0

    def consider(node: _Node) -> tuple[tuple[int, int], int, _Node] | None:
        nonlocal best_key, best
        key = -state.bound(node), node.people
        if key >= best_key or key[0] > 0:
            return None
        if node.places:
            return key, next(order), node
        best_key, best = key, node
        return None

    for shape in state.shapes():
        if entry := consider(shape):
            heappush(heap, entry)
        if state.work - paused > _SLICE:
            paused = state.work
            yield 0

    start = state.work
    while heap and heap[0][0] < best_key and (effort is None or state.work - start < effort):
        entry = heappop(heap)
        while entry:
            node = entry[2]
            is_fresh = node.offers is state.offers
            if is_fresh:
                offers = [each for each in node.offers if each.character != node.lead]
            nodes = [node._replace(offers=offers)] if is_fresh else state.branches(node)
            entries = sorted(filter(None, map(consider, nodes)))
            # A shape that has just lost its lead's offers waits its turn again.
            entry = entries.pop(0) if entries and not is_fresh else None
            for each in entries:
                heappush(heap, each)
            if state.work - paused > _SLICE:
                paused = state.work
                yield min((paused - start) / effort, 1) if effort else 0
    is_exact = not heap or heap[0][0] >= best_key
    return Found(best.lead, best.chosen, _assistants(best) or {}, is_exact)
