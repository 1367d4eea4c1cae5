"""A teamwork test in play: declarations, the lock, and the rolls."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from pyrules.core.dice import Luck
from pyrules.core.errors import IllegalMoveError
from pyrules.core.play import Event
from pyrules.core.wording import listed, signed
from pyrules.systems.openquest.characters import Party
from pyrules.systems.openquest.lineups import Part, team_lineup
from pyrules.systems.openquest.odds import collaborator_bonus, team_grade
from pyrules.systems.openquest.rolls import Grade, is_passed
from pyrules.systems.openquest.skill_play import Rolled, SkillPlay
from pyrules.systems.openquest.skill_tests import Declaration, TeamworkTest, modifier_of


@dataclass(frozen=True)
class Locked(Event):
    """The declarations are closed, with these parts."""

    TAG = "locked"
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Prevented(Event):
    """An assistant is stopped from helping, or is free to help again."""

    TAG = "prevented"
    member: str
    is_prevented: bool


def role_words(said: Declaration | None, group: Party, lead: str) -> str:
    """`collaborates with Craft and assists Character 3`."""
    if said is None or said.role == "sit_out":
        return "sits out"
    helped = said.assists or lead
    assists = f"assists {group.member(helped).name if group.has(helped) else 'somebody absent'}"
    if said.role == "assist":
        return assists
    own = "cooperates" if said.role == "cooperate" else f"collaborates with {said.skill}"
    return f"{own} and {assists}" if said.assists else own


@dataclass(frozen=True)
class TeamworkPlay(SkillPlay[TeamworkTest]):
    """Until the lock, declarations are changes to the set-up."""

    EVENTS = (Locked, Prevented, Rolled)
    locked: tuple[Part, ...] = ()
    prevented: frozenset[str] = frozenset()

    @property
    def is_locked(self) -> bool:
        return bool(self.locked)

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """The parts as they stand: a prevented assistant assists nobody."""
        return tuple(
            replace(each, assists="") if each.member in self.prevented else each
            for each in self.declared_parts
        )

    @cached_property
    def declared_parts(self) -> tuple[Part, ...]:
        """The parts as they were declared."""
        return self.locked or team_lineup(self.setup, self.cast).parts

    def _to_roll(self, *duties: str) -> list[Part]:
        return [each for each in self.parts if each.duty in duties and each.key not in self.rolls]

    def _grades(self, duty: str) -> dict[str, Grade]:
        rolled = [each for each in self.parts if each.duty == duty and each.key in self.rolls]
        return {each.member: self.rolls[each.key].grade for each in rolled}

    @property
    def waiting(self) -> list[Part]:
        if not self.locked:
            return []
        return self._to_roll("collaborate") or self._to_roll("lead", "cooperate")

    @property
    def result(self) -> Grade | None:
        if self.waiting or not self.locked:
            return None
        return team_grade(self.rolls[self.lead.key].grade, self._grades("cooperate").values())

    def role(self, member: str) -> str:
        """What a character does, in words."""
        if member == self.lead.member:
            return "leads"
        part = next((each for each in self.declared_parts if each.member == member), None)
        if part is None:
            return "sits out"
        assert part.duty in ("assist", "collaborate", "cooperate")
        said = Declaration(member, part.duty, part.skill, part.assists)
        return role_words(said, self.cast, self.lead.member)

    def terms(self, part: Part) -> list[tuple[int, str]]:
        terms = [*super().terms(part), (part.modifier, "modifier")]
        if helpers := [self.name(e.member) for e in self.parts if e.assists == part.member]:
            terms.append((self.rules.step, f"assisted by {listed(helpers)}"))
        if part.duty == "lead":
            terms += [
                (collaborator_bonus(grade, self.rules), f"{self.name(member)}'s {grade}")
                for member, grade in self._grades("collaborate").items()
            ]
        return terms

    def consequence(self, part: Part) -> str:
        if part.duty != "collaborate":
            return ""
        bonus = collaborator_bonus(self.rolls[part.key].grade, self.rules)
        return f", so {signed(bonus)} to the lead"

    def explanation(self) -> list[str]:
        lines = [
            f"{self.name(each.member)} is prevented from assisting {self.name(each.assists)}."
            for each in self.locked
            if each.member in self.prevented and each.assists
        ]
        lines += super().explanation()
        if self.result and self._grades("cooperate"):
            went, pick = ("succeeded", "best") if is_passed(self.result) else ("failed", "worst")
            lines.append(
                f"The lead {went}, so the {pick} grade of the lead and the cooperators stands:"
                f" a {self.result}."
            )
        return lines

    def lock(self) -> Locked:
        """Close the declarations. Whoever has none that counts sits out."""
        return Locked(self.declared_parts)

    def prevent(self, member: str, is_prevented: bool = True) -> Prevented:
        """Stop an assistant from helping with a roll that has yet to be made."""
        return Prevented(member, is_prevented)

    def can_prevent(self, member: str) -> bool:
        """Whether this character assists a roll that has yet to be made."""
        to_roll = {each.member for each in self._to_roll("lead", "collaborate", "cooperate")}
        return any(each.member == member and each.assists in to_roll for each in self.locked)

    def roll_the_rest(self, luck: Luck) -> list[Event]:
        if self.locked:
            return super().roll_the_rest(luck)
        return [self.lock(), *self.after(self.lock()).roll_the_rest(luck)]

    def too_early(self, part: Part) -> str:
        if not self.locked:
            return "Lock the declarations first."
        if part.duty == "assist":
            return f"{self.name(part.member)} assists, and makes no roll."
        return "The collaborators roll first."

    @property
    def status(self) -> str:
        return super().status if self.locked else "Declaring"

    def check(self, event: Event) -> None:
        self.require_going()
        match event:
            case Locked():
                if self.locked:
                    raise IllegalMoveError("The declarations are already locked.")
            case Prevented(member):
                if not self.can_prevent(member):
                    name = self.name(member)
                    raise IllegalMoveError(f"{name} is not assisting a roll that is still to come.")
            case _:
                super().check(event)

    def after(self, event: Event) -> Self:
        match event:
            case Locked(parts):
                return replace(self, locked=parts)
            case Prevented(member, is_prevented):
                others = self.prevented - {member}
                return replace(self, prevented=others | {member} if is_prevented else others)
        return super().after(event)

    def regrouped(self, group: Party) -> Self:
        """Whoever leaves after the lock stops assisting. The referee makes their roll."""
        gone = {e.id for e in self.group.members if not group.has(e.id) and self.can_prevent(e.id)}
        return replace(super().regrouped(group), prevented=self.prevented | gone)

    def describe(self, event: Event) -> str:
        match event:
            case Locked():
                return "The declarations are locked."
            case Prevented(member, False):
                return f"{self.name(member)} assists again."
            case Prevented(member):
                helped = next(each.assists for each in self.locked if each.member == member)
                rest = [e.member for e in self.after(event).parts if e.assists == helped]
                effect = (
                    f"{self.name(rest[0])} still assists, so {self.name(helped)} keeps"
                    if rest
                    else f"{self.name(helped)} loses"
                )
                return f"{self.name(member)} is prevented. {effect} the {signed(self.rules.step)}."
        return super().describe(event)

    def changes(self, setup: TeamworkTest) -> list[str]:
        old, lead, lines = self.setup, setup.leader(self.cast).id, super().changes(setup)
        for each in setup.accepted_skills if setup.relevant != old.relevant else ():
            if each not in old.accepted_skills:
                modifier = modifier_of(each.modifier, self.rules)
                lines.append(
                    f"{each.skill} is relevant{f', at {signed(modifier)}' * bool(modifier)}."
                )
        lines += [
            f"{each.skill} is no longer relevant."
            for each in old.relevant or ()
            if not setup.accepted(each.skill)
        ]
        new = [
            e for e in setup.declarations if e not in old.declarations and self.cast.has(e.member)
        ]
        if len(new) > 1:
            return [*lines, "The party takes up a plan."]
        return lines + [
            f"{self.name(each.member)} {role_words(each, self.cast, lead)}"
            f"{', by the referee’s leave' * each.is_overruled}."
            for each in new
        ]
