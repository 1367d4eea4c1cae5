"""One Test: 2d6 and a characteristic, a d4 for each boon or bane, against a target number."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal, get_args

from pyrules.core.dice import TOTAL, Called, Luck, RollPrompt, total_words
from pyrules.core.fields import Checked, Guard, OneOf, Whole, read_field
from pyrules.core.wording import signed
from pyrules.systems.mcdm_playtest.heroes import TN, Characteristic, Hero, HouseRules

Hardness = Literal["easy", "medium", "hard"]
HARDNESSES: tuple[Hardness, ...] = get_args(Hardness)
BONUS = Whole("Bonus", -10, 20)
BOONS = Whole("Boons", 0, 10)
BANES = Whole("Banes", 0, 10)


class TargetNumber(Guard):
    """A named difficulty, which follows the house rules, or any TN."""

    def read(self, value: object) -> object:
        """Accept `"medium"`, `9` or `"9"`."""
        return value if value in HARDNESSES else TN.read(value)


Target = Annotated[Hardness | int, TargetNumber("A TN")]


def target_number(target: Hardness | int, rules: HouseRules) -> int:
    """The TN that a target stands for at this table."""
    return target if isinstance(target, int) else int(getattr(rules, f"{target}_tn"))


@dataclass(frozen=True)
class Typical(Checked):
    """The test of a hero with no scores, or with no listed approach left."""

    bonus: Annotated[int, BONUS] = 2
    is_skilled: bool = True
    tn: Target = "medium"


@dataclass(frozen=True)
class Attempt(Checked):
    """A Test about to be rolled. A skill that applies is already among the `boons`."""

    tn: Annotated[int, TN] = 9
    bonus: Annotated[int, BONUS] = 0
    boons: Annotated[int, Whole("Boons", 0, 9999)] = 0
    banes: Annotated[int, Whole("Banes", 0, 99)] = 0

    @property
    def net(self) -> int:
        """Boons less banes: they cancel one for one."""
        return self.boons - self.banes

    @property
    def odds_key(self) -> tuple[int, int]:
        """All that its chance depends on: what the dice must make, and the net boons."""
        return self.tn - self.bonus, self.net

    @property
    def sides(self) -> tuple[int, ...]:
        """The dice to roll."""
        return (6, 6) + (4,) * abs(self.net)

    @property
    def formula(self) -> str:
        """`2d6 +2 +1d4`."""
        extra = f" {signed(self.net)}d4" if self.net else ""
        return f"2d6 {signed(self.bonus)}{extra}"

    def total(self, faces: Sequence[int]) -> int:
        """The result of these faces: the two d6, then the d4s."""
        return faces[0] + faces[1] + self.bonus + sum(faces[2:]) * (1 if self.net > 0 else -1)


@dataclass(frozen=True)
class Roll:
    """A Test as it came out. `total` and `dice` are there when the table gave them."""

    attempt: Attempt
    is_success: bool
    total: int | None = None
    dice: tuple[int, ...] = ()

    @property
    def text(self) -> str:
        """`14 (dice 5, 4, 3)`; empty when only the outcome is known."""
        return total_words(self.total, self.dice)


def meets(total: int, tn: int) -> bool:
    """Whether a result succeeds. There are no criticals."""
    return total >= tn


_attempt = lru_cache(maxsize=512)(Attempt)
"""Every screen asks for the same few, and checking their fields takes longer than the rest."""


def attempt_by(
    hero: Hero, characteristic: Characteristic | None, skill: str, tn: int, typical: Typical
) -> Attempt:
    """A hero's Test with this pair; the typical one when their scores, or the pair, are unknown."""
    if hero.scores is None or characteristic is None:
        is_skilled = typical.is_skilled and (characteristic is None or bool(skill))
        return _attempt(tn, typical.bonus, int(is_skilled))
    return _attempt(tn, getattr(hero.scores, characteristic), int(hero.has_skill(skill)))


def resolve(attempt: Attempt, called: Called, luck: Luck | None = None) -> Roll:
    """Judge a roll given as an outcome, a total or the dice; with none of them, roll it."""
    called.require_one_way()
    if called.outcome is not None:
        OneOf("An outcome", ("success", "failure")).read(called.outcome)
        return Roll(attempt, called.outcome == "success")
    if called.total is not None:
        total = read_field("total", TOTAL, called.total)
        return Roll(attempt, meets(total, attempt.tn), total)
    faces = called.faces(attempt.sides, luck)
    return Roll(attempt, meets(attempt.total(faces), attempt.tn), attempt.total(faces), faces)


def roll_prompt(title: str, attempt: Attempt, *, needs_total: bool = False) -> RollPrompt:
    """How to ask the table for this roll."""
    extra = abs(attempt.net)
    ends = [attempt.total((six, six) + (four,) * extra) for six in (1, 6) for four in (1, 4)]
    kind = "Boon" if attempt.net > 0 else "Bane"
    return {
        "title": title,
        "formula": attempt.formula + ("" if needs_total else f" against TN {attempt.tn}"),
        "outcomes": []
        if needs_total
        else [
            {"value": "success", "label": "Success", "good": True},
            {"value": "failure", "label": "Failure", "good": False},
        ],
        "totals": list(range(max(min(ends), TOTAL.low), min(max(ends), TOTAL.high) + 1)),
        "dice": [{"sides": n, "label": "d6" if n == 6 else kind} for n in attempt.sides],
    }


@lru_cache(maxsize=256)
def _ways(sixes: int, fours: int) -> tuple[tuple[int, int], ...]:
    # Imported here because it is slow to load, and no first screen needs it.
    from icepool import d4, d6  # type: ignore[import-untyped]

    return tuple((sixes @ d6 + fours @ d4).items())


def ways_to_roll(attempts: Sequence[Attempt]) -> dict[int, int]:
    """The number of ways to make each sum of these Tests' results."""
    # Subtracting a d4 is the same as adding one and subtracting 5.
    shift = sum(each.bonus + 5 * min(each.net, 0) for each in attempts)
    ways = _ways(2 * len(attempts), sum(abs(each.net) for each in attempts))
    return {total + shift: count for total, count in ways}


@lru_cache(maxsize=4096)
def chance_of(needed: int, net: int) -> Fraction:
    """The chance that 2d6 with these net boons makes `needed`, the TN less the bonus."""
    if net >= 0 and meets(2 + net, needed):
        return Fraction(1)
    ways = ways_to_roll([Attempt(boons=max(net, 0), banes=max(-net, 0))])
    return Fraction(sum(n for total, n in ways.items() if meets(total, needed)), sum(ways.values()))


def success_chance(attempt: Attempt) -> Fraction:
    """The exact chance that a Test succeeds."""
    return chance_of(*attempt.odds_key)


def pair_name(characteristic: str | None, skill: str) -> str:
    """`Might-Athletics`, or the characteristic alone."""
    return "-".join(part for part in ((characteristic or "").capitalize(), skill) if part)
