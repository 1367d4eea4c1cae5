"""Tests: one roll, and the ways to read its result."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Name, Notes, Several, Text, Whole
from pyrules.core.play import Setup
from pyrules.systems.relics.challenges import RATING, SET_POOL, TRAITS, Challenge, Trait

TestType = Literal["basic", "scav", "venger", "phantom", "stallion", "sparrow"]
TEST_TYPES: tuple[TestType, ...] = get_args(TestType)


@dataclass(frozen=True)
class Degree(Checked):
    """What `least` successes bring, up to where the next degree starts."""

    least: Annotated[int, Whole("From successes", 0, RATING.high)] = 1
    text: Annotated[str, Text("A degree's text", 600)] = ""


@dataclass(frozen=True)
class Test(Checked, Setup):
    """A Test for the Cohort or, with `is_solo`, for one PC. Its readings can be combined.

    They are a `target`, `degrees`, something for `each` success, Stress for each unresolved die,
    and an `escalation` unless all its dice are resolved.
    """

    type: TestType = "stallion"
    rating: Annotated[int, RATING] = 5
    target: Annotated[int | None, Whole("Target", 1, RATING.high, optional=True)] = None
    degrees: Annotated[tuple[Degree, ...], Several("degrees", 12)] = ()
    each: Annotated[str, Text("What each success gives", 600)] = ""
    causes_stress: bool = False
    escalation: Challenge | None = None
    is_solo: bool = False
    traits: Annotated[tuple[Trait, ...], TRAITS] = ()
    pool: Annotated[int | None, SET_POOL] = None
    name: Name = ""
    notes: Notes = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if len({degree.least for degree in self.degrees}) < len(self.degrees):
            raise InvalidInputError("Two degrees cannot start at the same number.", "least")
        if any(trait.is_doom or trait.turn == "challenge" for trait in self.traits):
            raise InvalidInputError("A Test has no Challenge turn and no Doom traits.", "traits")

    @property
    def code(self) -> str:
        """`Test Stallion 5`."""
        return f"Test {self.type.title()} {self.rating}"

    def counted(self, total: int) -> int:
        """The successes that a total comes to: from 0 up to the Rating."""
        return min(max(0, total), self.rating)

    def degree_at(self, successes: int) -> Degree | None:
        """The highest degree reached."""
        reached = [degree for degree in self.degrees if degree.least <= successes]
        return max(reached, key=lambda degree: degree.least, default=None)

    def span(self, degree: Degree) -> str:
        """`1-2`, `3` or `5+`."""
        above = [each.least for each in self.degrees if each.least > degree.least]
        if not above:
            return f"{degree.least}+"
        return "-".join(map(str, sorted({degree.least, min(above) - 1})))

    def stress_at(self, successes: int) -> int:
        """The Stress that this result causes."""
        return (self.rating - successes) * self.causes_stress

    def escalates_at(self, successes: int) -> bool:
        """Whether this result starts the new Challenge."""
        return self.escalation is not None and successes < self.rating

    def headline(self, successes: int) -> str:
        """`3 of 5`, and whether that meets the target."""
        tally = f"{successes} of {self.rating}"
        if self.target is None:
            return f"{tally} resolved"
        return f"{'Success' if successes >= self.target else 'Failure'}: {tally}"

    def readings(self, successes: int) -> list[str]:
        """What else this result means."""
        degree, stress = self.degree_at(successes), self.stress_at(successes)
        lines = []
        if self.degrees:
            lines.append(f"{self.span(degree)}: {degree.text}" if degree else "No degree reached")
        if self.each:
            lines.append(f"{successes} × {self.each}")
        if stress:
            lines.append(f"{stress} Stress from unresolved dice")
        if self.escalation and self.escalates_at(successes):
            lines.append(f"Escalates: {self.escalation.label}")
        return lines

    @property
    def advice(self) -> list[str]:
        """The article's rule of thumb, and readings that can never come up."""
        needs = [self.target or 0, *(degree.least for degree in self.degrees)]
        lines = ["A Test's Rating is rarely above 5."] * (self.rating > 5)
        if max(needs) > self.rating:
            lines.append(f"{max(needs)} successes can never be reached at Rating {self.rating}.")
        if self.type == "basic" and any(trait.modifiers for trait in self.traits):
            lines.append("A Basic Test rolls plain dice, so its traits' modifiers do nothing.")
        return lines
