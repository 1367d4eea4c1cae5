"""The d100 roll and its four grades."""

from dataclasses import dataclass
from typing import Literal, get_args

from pyrules.core.dice import Called, Luck, RollPrompt, roll_dice
from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import OneOf, Whole, read_field
from pyrules.core.views import Tone
from pyrules.core.wording import signed
from pyrules.systems.openquest.characters import CLASSIC, HouseRules

Grade = Literal["fumble", "failure", "success", "critical"]
GRADES: tuple[Grade, ...] = get_args(Grade)
"""Worst to best."""
TONES: dict[Grade, Tone] = {
    "critical": "good",
    "success": "good",
    "failure": "mixed",
    "fumble": "bad",
}
Ways = tuple[int, ...]
"""How many of the 100 faces give each grade, worst to best."""
_FACE = Whole("A d100 roll", 1, 100)


def is_passed(grade: Grade) -> bool:
    """Whether it is a success or better."""
    return grade in ("success", "critical")


def is_master(skill: int, modifier: int, rules: HouseRules) -> bool:
    """Whether this is a critical with no roll."""
    return rules.edition == "third" and skill >= 100 and modifier >= 0


def grade_of(roll: int, skill: int, modifier: int = 0, rules: HouseRules = CLASSIC) -> Grade:
    """The grade of a roll from 1 to 100. A Master's is a critical, whatever the roll."""
    target = skill + modifier
    if is_master(skill, modifier, rules):
        return "critical"
    if _FACE.read(roll) == 100:
        return "fumble"
    if rules.edition == "classic":
        return "critical" if roll <= target // 10 else "success" if roll <= target else "failure"
    if roll % 11 == 0:
        return "critical" if roll <= target else "fumble"
    return "success" if roll <= target else "failure"


def certain(grade: Grade) -> Ways:
    """The ways of a grade that is already known."""
    return tuple(100 * (each == grade) for each in GRADES)


def ways_to_roll(skill: int, modifier: int, rules: HouseRules) -> Ways:
    """`grade_of`, counted over every face."""
    if is_master(skill, modifier, rules):
        return certain("critical")
    target = max(skill + modifier, 0)
    passes = min(target, 99)
    if rules.edition == "classic":
        criticals, fumbles = min(target // 10, 99), 1
    else:
        criticals, fumbles = passes // 11, 10 - passes // 11
    return fumbles, 100 - passes - fumbles, passes - criticals, criticals


def target_words(target: int) -> str:
    """A modified skill, with a true minus."""
    return f"{signed(target).lstrip('+')}%"


def read_roll(typed: int | str) -> int:
    """A roll as it is called out: `00` is 100, and `07` is 7."""
    is_hundred = isinstance(typed, str) and typed.strip() in ("00", "000")
    return 100 if is_hundred else int(read_field("dice", _FACE, typed))


@dataclass(frozen=True)
class Roll:
    """A roll as it was judged. A Master's has no `face`, nor has one given as a grade."""

    skill: int
    modifier: int
    face: int | None
    grade: Grade


def resolve(
    skill: int, modifier: int, rules: HouseRules, called: Called, luck: Luck | None
) -> Roll:
    """Judge a roll that was called out, or make one."""
    called.require_one_way()
    if is_master(skill, modifier, rules):
        return Roll(skill, modifier, None, "critical")
    if called.outcome is not None:
        grade = read_field("outcome", OneOf("A grade", GRADES), called.outcome)
        if not ways_to_roll(skill, modifier, rules)[GRADES.index(grade)]:
            raise InvalidInputError(
                f"No roll against {target_words(skill + modifier)} is a {grade}.", "outcome"
            )
        return Roll(skill, modifier, None, grade)
    typed = called.total if called.dice is None else called.dice
    if isinstance(typed, tuple):
        typed = " ".join(map(str, typed))
    face = roll_dice([100], luck)[0] if typed is None else read_roll(typed)
    return Roll(skill, modifier, face, grade_of(face, skill, modifier, rules))


def roll_prompt(title: str, skill: int, modifier: int, rules: HouseRules) -> RollPrompt | None:
    """How to ask for a roll; `None` for a Master."""
    if is_master(skill, modifier, rules):
        return None
    counts = zip(GRADES, ways_to_roll(skill, modifier, rules), strict=True)
    return {
        "title": title,
        "formula": f"d100 against {target_words(skill + modifier)}",
        "outcomes": [
            {"value": grade, "label": grade.capitalize(), "good": is_passed(grade)}
            for grade, count in reversed(list(counts))
            if count
        ],
        "totals": [],
        "dice": [{"sides": 100, "label": "d100"}],
    }
