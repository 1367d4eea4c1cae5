"""Exact odds of a test: alone, as a team, or with complementary skills."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import gcd, prod
from typing import NamedTuple

from pyrules.systems.openquest.characters import CLASSIC, HouseRules
from pyrules.systems.openquest.rolls import GRADES, Grade, Ways, certain, is_passed, ways_to_roll


class Odds(NamedTuple):
    """The chance of each grade. `success` leaves the criticals out."""

    fumble: Fraction
    failure: Fraction
    success: Fraction
    critical: Fraction

    @property
    def success_or_critical(self) -> Fraction:
        """The chance of passing."""
        return self.success + self.critical


class Roller(NamedTuple):
    """Somebody who rolls, with a `modifier` of their own, and a `grade` once they have rolled."""

    skill: int
    assisted: bool = False
    modifier: int = 0
    grade: Grade | None = None

    def ways(self, rules: HouseRules, more: int = 0) -> Ways:
        """Their roll, with `more` added to the skill."""
        if self.grade:
            return certain(self.grade)
        return ways_to_roll(self.skill, self.modifier + rules.step * self.assisted + more, rules)


class Spread(NamedTuple):
    """The collaborators' total bonus: `counts[n]` ways for it to be the nth of `bonuses`."""

    rules: HouseRules
    counts: Sequence[int] = (1,)

    @property
    def bonuses(self) -> range:
        """Every total, evenly spaced on either side of 0."""
        unit = gcd(self.rules.step, self.rules.big_step)
        most = len(self.counts) // 2 * unit
        return range(-most, most + 1, unit)

    def plus(self, ways: Ways) -> "Spread":
        """The spread with one more collaborator."""
        step, big = self.rules.step, self.rules.big_step
        unit = gcd(step, big)
        near, far, whole = (big - step) // unit, (big + step) // unit, 2 * big // unit
        padded = [0] * whole + list(self.counts) + [0] * whole
        fumble, failure, success, critical = ways
        shifted = zip(padded[whole:], padded[far:], padded[near:], padded, strict=False)
        counts = [fumble * a + failure * b + success * c + critical * d for a, b, c, d in shifted]
        return Spread(self.rules, counts)


def collaborator_bonus(grade: Grade, rules: HouseRules) -> int:
    """What a collaborator's grade gives the lead."""
    return (-rules.big_step, -rules.step, rules.step, rules.big_step)[GRADES.index(grade)]


def team_grade(lead: Grade, cooperators: Iterable[Grade]) -> Grade:
    """The best grade if the lead succeeds, and the worst if not."""
    return (max if is_passed(lead) else min)([lead, *cooperators], key=GRADES.index)


_WITH_COOPERATOR = [[GRADES.index(team_grade(a, [b])) for b in GRADES] for a in GRADES]


def spread_of(collaborators: Iterable[Roller], rules: HouseRules) -> Spread:
    """The total bonus from these collaborators."""
    spread = Spread(rules)
    for collaborator in collaborators:
        spread = spread.plus(collaborator.ways(rules))
    return spread


def _mixed(weighted: Iterable[tuple[int, Ways]]) -> list[int]:
    fumble = failure = success = critical = 0
    for weight, ways in weighted:
        fumble += weight * ways[0]
        failure += weight * ways[1]
        success += weight * ways[2]
        critical += weight * ways[3]
    return [fumble, failure, success, critical]


def _odds(counts: Sequence[int]) -> Odds:
    return Odds(*(Fraction(count, sum(counts)) for count in counts))


def teamwork_odds(
    lead: Roller,
    collaborators: Iterable[Roller] = (),
    cooperators: Iterable[Roller] = (),
    difficulty: int = 0,
    rules: HouseRules = CLASSIC,
) -> Odds:
    """The odds of the team's grade. With only a lead, those of a plain test.

    The difficulty applies to the lead and the cooperators; collaborators' bonuses, to the lead.
    """
    spread = spread_of(collaborators, rules)
    counts = _mixed(
        (count, lead.ways(rules, difficulty + bonus))
        for count, bonus in zip(spread.counts, spread.bonuses, strict=True)
        if count
    )
    for cooperator in cooperators:
        ways, before, counts = cooperator.ways(rules, difficulty), counts, [0] * len(GRADES)
        for so_far, results in zip(before, _WITH_COOPERATOR, strict=True):
            for faces, result in zip(ways, results, strict=True):
                counts[result] += so_far * faces
    return _odds(counts)


def passing_faces(skill: int, modifier: int, rules: HouseRules) -> int:
    """How many of the 100 faces are a success or better."""
    return sum(ways_to_roll(skill, modifier, rules)[2:])


def complementary_odds(
    primary: int, complements: Sequence[int], difficulty: int = 0, rules: HouseRules = CLASSIC
) -> Odds:
    """The odds of the primary roll, after complements that are rolled in this order."""
    weighted, reached = [], 100 ** len(complements)
    for made, faces in enumerate([*(passing_faces(each, 0, rules) for each in complements), 0]):
        goes_on = reached * faces // 100
        ways = ways_to_roll(primary, difficulty + made * rules.step, rules)
        weighted.append((reached - goes_on, ways))
        reached = goes_on
    return _odds(_mixed(weighted))


class EveryoneRolls(NamedTuple):
    """The two ways that the teamwork rules replace."""

    one_is_enough: Fraction
    all_must_pass: Fraction


def everyone_rolls(
    skills: Sequence[int], difficulty: int = 0, rules: HouseRules = CLASSIC
) -> EveryoneRolls:
    """The chances when each character makes the test alone."""
    faces, whole = [passing_faces(each, difficulty, rules) for each in skills], 100 ** len(skills)
    all_fail = prod(100 - each for each in faces)
    return EveryoneRolls(Fraction(whole - all_fail, whole), Fraction(prod(faces), whole))
