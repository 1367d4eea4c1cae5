"""A plain test in play, and what the other two kinds share with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Self, TypeVar

from pyrules.core.dice import Called, Luck, RollPrompt
from pyrules.core.errors import IllegalMoveError
from pyrules.core.play import Event, Play
from pyrules.core.wording import signed
from pyrules.systems.openquest.characters import HouseRules, Party
from pyrules.systems.openquest.lineups import Part, lead_part, team_odds
from pyrules.systems.openquest.odds import Odds
from pyrules.systems.openquest.rolls import (
    Grade,
    Roll,
    is_master,
    resolve,
    roll_prompt,
    target_words,
)
from pyrules.systems.openquest.skill_tests import SkillTest, modifier_of

S = TypeVar("S", bound=SkillTest)


@dataclass(frozen=True)
class Rolled(Event):
    """The roll of the part with this key."""

    TAG = "rolled"
    part: str
    roll: Roll


@dataclass(frozen=True)
class SkillPlay(Play[S, Party]):
    """The rolls so far. `cast` is the group as it was when the test was locked."""

    EVENTS: ClassVar[tuple[type[Event], ...]] = (Rolled,)
    ROLLS_STAND_ALONE = True
    cast: Party
    rolls: Mapping[str, Roll] = field(default_factory=dict)

    @classmethod
    def start(cls, setup: S, group: Party) -> Self:
        group.require_heroes()
        return cls(setup, group, group)

    @property
    def rules(self) -> HouseRules:
        """The party's edition and steps."""
        return self.cast.rules

    @property
    def difficulty(self) -> int:
        """The task's modifier."""
        return modifier_of(self.setup.difficulty, self.rules)

    @property
    def is_locked(self) -> bool:
        """Whether it is too late to change the set-up."""
        return bool(self.rolls)

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """Everybody's part, the lead's first."""
        return (lead_part(self.setup, self.cast),)

    @property
    def lead(self) -> Part:
        """The lead's part."""
        return self.parts[0]

    @property
    def waiting(self) -> list[Part]:
        """Those who can roll now."""
        return [] if self.lead.key in self.rolls else [self.lead]

    @property
    def result(self) -> Grade | None:
        """The grade that stands, once every roll is in."""
        return self.rolls[self.lead.key].grade if self.lead.key in self.rolls else None

    def odds(self) -> Odds:
        """The odds of the result, given the rolls so far."""
        grades = {key: roll.grade for key, roll in self.rolls.items()}
        return team_odds(self.parts, self.difficulty, self.rules, grades)

    def name(self, member: str) -> str:
        """The name of somebody who has a part, even after they have left."""
        return self.cast.member(member).name

    def part(self, key: str) -> Part:
        """The part with this key."""
        for each in self.parts:
            if each.key == key:
                return each
        raise IllegalMoveError("That character has no part in this test.")

    def terms(self, part: Part) -> list[tuple[int, str]]:
        """Each modifier to this part's roll so far, with its cause."""
        return [(self.difficulty, "difficulty")] if part.duty in ("lead", "cooperate") else []

    def modifier(self, part: Part) -> int:
        """The sum of its `terms`."""
        return sum(amount for amount, _ in self.terms(part))

    def arithmetic(self, part: Part) -> str:
        """`Craft 60% +25 (assisted) = 85%`."""
        terms = "".join(f" {signed(amount)} ({why})" for amount, why in self.terms(part) if amount)
        total = f" = {target_words(part.percent + self.modifier(part))}"
        return f"{part.skill} {part.percent}%{terms}{total if terms else ''}"

    def explanation(self) -> list[str]:
        """The rolls so far and what came of each, step by step."""
        return [
            f"{self.name(part.member)} tests {self.arithmetic(part)}"
            f" and {self._verdict(self.rolls[part.key])}{self.consequence(part)}."
            for part in map(self.part, self.rolls)
        ]

    def consequence(self, part: Part) -> str:
        """What a roll that has been made does for the others, as the end of a sentence."""
        return ""

    def _verdict(self, roll: Roll) -> str:
        if is_master(roll.skill, roll.modifier, self.rules):
            return "is a Master: a critical with no roll"
        return f"rolls {roll.face}: a {roll.grade}" if roll.face else f"gets a {roll.grade}"

    def roll(self, part: str, called: Called, luck: Luck | None = None) -> Rolled:
        """Take the roll of the part with this key, or make it."""
        own = self.part(part)
        return Rolled(part, resolve(own.percent, self.modifier(own), self.rules, called, luck))

    def roll_the_rest(self, luck: Luck) -> list[Event]:
        """Make every roll that is left."""
        self.require_going()
        play, events = self, list[Event]()
        while play.waiting:
            events.append(play.roll(play.waiting[0].key, Called(), luck))
            play = play.after(events[-1])
        return events

    def too_early(self, part: Part) -> str:
        """Why a part that has not rolled cannot roll now."""
        return f"{self.name(self.waiting[0].member)} rolls first."

    @property
    def outcome(self) -> str | None:
        return self.result.capitalize() if self.result else None

    @property
    def status(self) -> str:
        return self.outcome or f"{self.name(self.waiting[0].member)} to roll"

    def check(self, event: Event) -> None:
        assert isinstance(event, Rolled)
        self.require_going()
        part = self.part(event.part)
        if part.key in self.rolls:
            raise IllegalMoveError(f"{self.name(part.member)} has already rolled.")
        if part not in self.waiting:
            raise IllegalMoveError(self.too_early(part))
        if (event.roll.skill, event.roll.modifier) != (part.percent, self.modifier(part)):
            raise IllegalMoveError("That roll was made against another number.")

    def after(self, event: Event) -> Self:
        assert isinstance(event, Rolled)
        return replace(self, rolls={**self.rolls, event.part: event.roll})

    def regrouped(self, group: Party) -> Self:
        is_fixed = self.is_locked or not group.heroes
        return replace(self, group=group, cast=self.cast if is_fixed else group)

    def amended(self, setup: S) -> Self:
        if self.is_locked:
            raise IllegalMoveError(
                "The test is locked until the lead has rolled. Undo to change it."
            )
        return replace(self, setup=setup)

    def describe(self, event: Event) -> str:
        assert isinstance(event, Rolled)
        part, roll = self.part(event.part), event.roll
        target = f"{part.skill} {target_words(roll.skill + roll.modifier)}"
        return f"{self.name(part.member)} ({target}) {self._verdict(roll)}."

    def changes(self, setup: S) -> list[str]:
        """What another set-up changes, in words."""
        old, cast = self.setup, self.cast
        lines = [
            f"{self.name(each.member)} has {each.skill} {each.percent}%."
            for each in setup.typed
            if each not in old.typed and cast.has(each.member)
        ]
        if (setup.skill, setup.difficulty) != (old.skill, old.difficulty):
            modifier = signed(modifier_of(setup.difficulty, self.rules))
            lines.append(f"The test is {setup.skill} at {modifier}.")
        if setup.leader(cast).id != self.lead.member:
            lines.append(f"{setup.leader(cast).name} leads.")
        return lines

    def describe_amendment(self, setup: S) -> str:
        return " ".join(self.changes(setup)) or super().describe_amendment(setup)

    def prompt(self, event: Event) -> RollPrompt | None:
        return self.prompt_for(self.part(event.part)) if isinstance(event, Rolled) else None

    def prompt_for(self, part: Part) -> RollPrompt | None:
        """How to ask for this part's roll; `None` for a Master."""
        return roll_prompt(self.name(part.member), part.percent, self.modifier(part), self.rules)

    def rerolled(self, event: Event, called: Called, luck: Luck | None = None) -> Event:
        if isinstance(event, Rolled):
            return self.roll(event.part, called, luck)
        return super().rerolled(event, called, luck)

    def rejudged(self, event: Event) -> Event:
        """A roll given as a grade has no face to judge, so it lasts only while its target does."""
        if not isinstance(event, Rolled):
            return event
        part = next((each for each in self.waiting if each.key == event.part), None)
        if part is None or self.modifier(part) == event.roll.modifier:
            return event
        if event.roll.face or is_master(part.percent, self.modifier(part), self.rules):
            return self.roll(part.key, Called(total=event.roll.face))
        return event


AnyPlay = SkillPlay[Any]
