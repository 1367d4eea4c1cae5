"""One test: a power roll read against a difficulty, or an assist, which has none."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, get_args

from pyrules.core.dice import TOTAL, Called, Luck, OutcomePrompt, RollPrompt, total_words
from pyrules.core.errors import IllegalMoveError
from pyrules.core.fields import Checked, OneOf, Whole, read_field
from pyrules.systems.draw_steel.heroes import Characteristic, Hero
from pyrules.systems.draw_steel.power_roll import (
    CRITICAL,
    DICE,
    DOUBLE,
    NATURALS,
    PowerRoll,
    ways_to_roll,
)

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
Outcome = Literal[
    "failure_consequence", "failure", "success_consequence", "success", "success_reward"
]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
BY_TIER: dict[Difficulty, tuple[Outcome, ...]] = {
    "easy": ("success_consequence", "success", "success_reward"),
    "medium": ("failure", "success_consequence", "success"),
    "hard": ("failure_consequence", "failure", "success"),
}


class Help(NamedTuple):
    """What an assist gives."""

    name: str
    edges: int
    banes: int


HELP_BY_TIER = (Help("a bane", 0, 1), Help("an edge", 1, 0), Help("a double edge", 2, 0))
SKILL_BONUS = 2
CHARACTERISTIC = Whole("Characteristic", -10, 20)
_CALLS = {"tier1": 1, "tier2": 2, "tier3": 3, "natural": 3}


def succeeds(outcome: Outcome | None) -> bool:
    """Whether an outcome is one of the successes."""
    return outcome in OUTCOMES[2:]


def outcome_name(outcome: Outcome) -> str:
    """`Success with a reward`."""
    return outcome.replace("_", " with a ").capitalize()


@dataclass(frozen=True)
class Typical(Checked):
    """The test of a hero with no scores, or with no listed obstacle left."""

    bonus: Annotated[int, CHARACTERISTIC] = 2
    is_skilled: bool = True
    difficulty: Difficulty = "medium"


TYPICAL = Typical()


@dataclass(frozen=True)
class Attempt(PowerRoll):
    """A test about to be rolled. A skill's +2 is in the `bonus`. An assist has no `difficulty`."""

    difficulty: Difficulty | None = "medium"

    def outcome(self, tier: int, *, is_natural: bool = False) -> Outcome | None:
        """What a tier means. A natural 19 or 20 earns a reward at any difficulty."""
        if self.difficulty is None:
            return None
        return "success_reward" if is_natural else BY_TIER[self.difficulty][tier - 1]

    def helped(self, tiers: Iterable[int]) -> "Attempt":
        """The same test after assists of these tiers, which add up before the cap."""
        helps = [HELP_BY_TIER[tier - 1] for tier in tiers]
        if not helps:
            return self
        edges = min(DOUBLE, self.edges + sum(each.edges for each in helps))
        banes = min(DOUBLE, self.banes + sum(each.banes for each in helps))
        return replace(self, edges=edges, banes=banes)


@dataclass(frozen=True)
class Roll(Checked):
    """A roll as it came out. `total` and `dice` are there when the table gave them."""

    attempt: Attempt
    tier: Annotated[int, Whole("A tier", 1, 3)]
    outcome: Outcome | None
    is_natural: bool = False
    total: int | None = None
    dice: tuple[int, ...] = ()

    def require_help(self, *, is_unchanged: bool) -> None:
        """A total was judged with the assists of the time. A tier was the table's own word."""
        if self.total is not None and not is_unchanged:
            raise IllegalMoveError("That test was judged with other assists.")

    def under(self, attempt: Attempt) -> "Roll":
        """The roll with other help. Dice are judged again, a tier stands, and a total is left."""
        if attempt == self.attempt:
            return self
        if self.dice:
            return resolve(attempt, Called(dice=self.dice))
        return replace(self, attempt=attempt) if self.total is None else self

    @property
    def meaning(self) -> str:
        """`success with a reward` or, for an assist, `an edge`."""
        if self.outcome is None:
            return HELP_BY_TIER[self.tier - 1].name
        return outcome_name(self.outcome).lower()

    @property
    def text(self) -> str:
        """`14 (dice 6, 4), tier 2: success`."""
        total = "" if self.total is None else f"{total_words(self.total, self.dice)}, "
        tier = "a natural 19 or 20" if self.is_natural else f"tier {self.tier}"
        return f"{total}{tier}: {self.meaning}"


def best_of(hero: Hero, characteristics: Sequence[Characteristic]) -> Characteristic | None:
    """The hero's highest of these; the first when their scores are unknown."""
    return max(characteristics, key=lambda name: getattr(hero.scores, name, 0), default=None)


def score_of(hero: Hero, characteristic: Characteristic | None, typical: Typical) -> int:
    """A hero's characteristic; the typical one when it, or their scores, are unknown."""
    return int(getattr(hero.scores, characteristic or "", typical.bonus))


def resolve(attempt: Attempt, called: Called, luck: Luck | None = None) -> Roll:
    """Judge a roll given as a total, as dice, or as `tier1` to `tier3` or `natural`; or roll it.

    A total has a single edge or bane in it already, and is never taken for a natural 19 or 20.
    """
    called.require_one_way()
    total: int | None = None
    faces: tuple[int, ...] = ()
    if called.outcome is not None:
        OneOf("An outcome", list(_CALLS)).read(called.outcome)
        tier, is_natural = _CALLS[called.outcome], called.outcome == "natural"
    elif called.total is not None:
        total = int(read_field("total", TOTAL, called.total))
        tier, is_natural = attempt.tier_of_total(total), False
    else:
        faces = called.faces(DICE, luck)
        total = sum(faces) + attempt.modifier
        tier, is_natural = attempt.tier(sum(faces)), sum(faces) >= CRITICAL
    outcome = attempt.outcome(tier, is_natural=is_natural)
    return Roll(attempt, tier, outcome, is_natural, total, faces)


def roll_prompt(title: str, attempt: Attempt) -> RollPrompt:
    """How to ask the table for this roll."""

    def offer(call: str, label: str) -> OutcomePrompt:
        roll = resolve(attempt, Called(call))
        good = succeeds(roll.outcome) if roll.outcome else roll.tier > 1
        hint = roll.meaning.replace(" with a", ",").capitalize()
        return {"value": call, "label": label, "good": good, "hint": hint}

    return {
        "title": title,
        "formula": " · ".join(filter(None, [attempt.formula, attempt.difficulty])),
        "outcomes": [offer(f"tier{tier}", f"Tier {tier}") for tier in (1, 2, 3)],
        "totals": [natural + attempt.modifier for natural in NATURALS if natural < CRITICAL],
        "naturals": [offer("natural", "Natural 19 or 20")],
        "dice": [{"sides": sides, "label": f"d{sides}"} for sides in DICE],
    }


@lru_cache(maxsize=1024)
def outcome_ways(attempt: Attempt) -> dict[Outcome, int]:
    """In how many of the dice's 100 ways each outcome comes up."""
    ways = dict.fromkeys(OUTCOMES, 0)
    for natural in NATURALS:
        if outcome := attempt.outcome(attempt.tier(natural), is_natural=natural >= CRITICAL):
            ways[outcome] += ways_to_roll(natural)
    return ways


def outcome_chances(attempt: Attempt) -> dict[Outcome, Fraction]:
    """The exact chance of each of a test's five outcomes."""
    return {outcome: Fraction(ways, 100) for outcome, ways in outcome_ways(attempt).items()}


def success_chance(attempt: Attempt) -> Fraction:
    """The exact chance of any of the successes."""
    return Fraction(sum(n for each, n in outcome_ways(attempt).items() if succeeds(each)), 100)
