"""A test with complementary skills in play."""

from dataclasses import dataclass
from functools import cached_property

from pyrules.core.wording import listed, signed
from pyrules.systems.openquest.lineups import Part, complement_parts, lead_part
from pyrules.systems.openquest.odds import Odds, complementary_odds
from pyrules.systems.openquest.rolls import is_passed
from pyrules.systems.openquest.skill_play import SkillPlay
from pyrules.systems.openquest.skill_tests import ComplementaryTest


@dataclass(frozen=True)
class ComplementaryPlay(SkillPlay[ComplementaryTest]):
    """Complements roll in order until one fails; then the lead does. The first roll locks it."""

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return lead_part(self.setup, self.cast), *complement_parts(self.setup, self.cast).values()

    @property
    def passed(self) -> list[Part]:
        """The complements that have earned a bonus."""
        rolled = [each for each in self.parts[1:] if each.key in self.rolls]
        return [each for each in rolled if is_passed(self.rolls[each.key].grade)]

    @property
    def to_come(self) -> tuple[Part, ...]:
        """The complements that may yet be rolled."""
        rest = self.parts[1 + len(self.passed) :]
        return () if rest and rest[0].key in self.rolls else rest

    @property
    def waiting(self) -> list[Part]:
        return list(self.to_come[:1]) or super().waiting

    def odds(self) -> Odds:
        if self.result:
            return super().odds()
        to_come = [each.percent for each in self.to_come]
        return complementary_odds(self.lead.percent, to_come, self.modifier(self.lead), self.rules)

    def terms(self, part: Part) -> list[tuple[int, str]]:
        passed = self.passed if part.duty == "lead" else []
        bonuses = [(self.rules.step, f"{self.name(e.member)}'s {e.skill}") for e in passed]
        return super().terms(part) + bonuses

    def consequence(self, part: Part) -> str:
        if part.duty == "lead":
            return ""
        if part in self.passed:
            return f", so {signed(self.rules.step)} to the lead"
        unrolled = [
            f"{self.name(each.member)}'s {each.skill}"
            for each in self.parts[2 + len(self.passed) :]
        ]
        never = f". Never rolled: {listed(unrolled)}" if unrolled else ""
        return f", which ends the complements{never}"

    def too_early(self, part: Part) -> str:
        if self.to_come:
            return super().too_early(part)
        return "A complement has failed, so the primary roll is next."

    def changes(self, setup: ComplementaryTest) -> list[str]:
        old, new = self.setup.complements, setup.complements
        lines = [
            f"{self.name(each.member)} {verb} {each.skill}."
            for verb, these, those in (("brings in", new, old), ("withdraws", old, new))
            for each in these
            if each not in those and self.cast.has(each.member)
        ]
        return super().changes(setup) + (lines or ["The order is changed."] * (old != new))
