"""A single Test or a Group Test in play."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from pyrules.core.dice import Called, Luck, RollPrompt
from pyrules.core.errors import IllegalMoveError, InvalidInputError
from pyrules.core.fields import Checked
from pyrules.core.ledger import Effect
from pyrules.core.play import Event
from pyrules.core.roll_call import RollCall, SatOut
from pyrules.systems.mcdm_playtest.group_tests import GroupTest, Result, SingleTest, group_result
from pyrules.systems.mcdm_playtest.heroes import VICTORIES, Hero, Party
from pyrules.systems.mcdm_playtest.rolls import (
    BANES,
    BONUS,
    BOONS,
    Attempt,
    Roll,
    pair_name,
    resolve,
    roll_prompt,
    target_number,
)


@dataclass(frozen=True)
class Rolled(Event):
    """A hero's result."""

    TAG = "rolled"
    hero: str
    roll: Roll


@dataclass(frozen=True)
class Adjusted(Checked, Event):
    """The Director sets one hero's own bonus, boons and banes."""

    TAG = "adjusted"
    hero: str
    bonus: Annotated[int, BONUS]
    boons: int
    banes: int


@dataclass(frozen=True)
class Decided(Event):
    """The Director's choice after a near miss: the one hero who fails, or `None` for all."""

    TAG = "decided"
    fails: str | None


@dataclass(frozen=True)
class GroupPlay(RollCall[GroupTest, Party]):
    """The heroes who take part, and their results so far."""

    EVENTS = (Rolled, Adjusted, SatOut, Decided)
    decided: Decided | None = None

    @property
    def is_single(self) -> bool:
        return isinstance(self.setup, SingleTest)

    @property
    def tn(self) -> int:
        """One hero's TN."""
        return target_number(self.setup.tn, self.group.rules)

    @property
    def total(self) -> int:
        """The sum of the results so far."""
        return sum(roll.total or 0 for roll in self.rolls.values())

    @property
    def result(self) -> Result | None:
        """The result, once everybody has rolled."""
        if not self.is_complete:
            return None
        first = next(iter(self.rolls.values()))
        if first.total is None:
            return "success" if first.is_success else "failure"
        return group_result(self.total, self.tn, len(self.takers))

    @property
    def lowest(self) -> list[Hero]:
        """Those tied for the lowest result."""
        totals = {hero: roll.total or 0 for hero, roll in self.rolls.items()}
        return [hero for hero in self.takers if totals.get(hero.id) == min(totals.values())]

    def attempt(self, hero: Hero) -> Attempt:
        """What this hero rolls."""
        own = self.adjusted.get(hero.id)
        if own:
            return Attempt(self.tn, own.bonus, own.boons, own.banes)
        return self.setup.attempt(hero, self.group.rules)

    def roll(self, hero: str, called: Called, luck: Luck | None = None) -> Rolled:
        """Take a hero's total or dice, or roll for them."""
        return self._judge(hero, self.attempt(self.group.member(hero)), called, luck)

    def adjust(
        self,
        hero: str,
        bonus: Annotated[int | None, BONUS] = None,
        boons: Annotated[int | None, BOONS] = None,
        banes: Annotated[int | None, BANES] = None,
    ) -> Adjusted:
        """Change part of one hero's roll."""
        now = self.attempt(self.group.member(hero))
        parts = zip((bonus, boons, banes), (now.bonus, now.boons, now.banes), strict=True)
        return Adjusted(hero, *(old if new is None else new for new, old in parts))

    def decide(self, fails: str | None) -> Decided:
        """Settle a near miss."""
        return Decided(fails)

    def _judge(self, hero: str, attempt: Attempt, called: Called, luck: Luck | None) -> Rolled:
        if called.outcome and not self.is_single:
            raise InvalidInputError("A Group Test adds the results up, so it needs a total.")
        return Rolled(hero, resolve(attempt, called, luck))

    @property
    def outcome(self) -> str | None:
        if self.result == "near_miss":
            if not self.decided:
                return None
            fails = self.decided.fails
            return "Near miss: all but one succeed" if fails else "Near miss: all fail"
        if self.result is None:
            return None
        if len(self.takers) == 1:
            return self.result.capitalize()
        return "All succeed" if self.result == "success" else "All fail"

    @property
    def difficulty_words(self) -> str:
        return f"TN {self.tn}"

    def check(self, event: Event) -> None:
        super().check(event)
        match event:
            case Decided(fails):
                if self.result != "near_miss":
                    raise IllegalMoveError("There is no near miss to decide.")
                if fails and all(hero.id != fails for hero in self.lowest):
                    raise IllegalMoveError("Only the lowest result can fail alone.")
            case Rolled(hero) | Adjusted(hero):
                self._require_waiting(hero)

    def after(self, event: Event) -> Self:
        match event:
            case Rolled(hero, roll):
                return self._rolled(hero, roll)
            case Adjusted(hero):
                return replace(self, adjusted={**self.adjusted, hero: event})
            case Decided():
                return replace(self, decided=event)
        return super().after(event)

    def describe(self, event: Event) -> str:
        match event:
            case Rolled(hero, roll) if self.is_single:
                verb = "succeeds" if roll.is_success else "fails"
                return f"{self._name(hero)} {verb}{f': {roll.text}' if roll.text else ''}."
            case Rolled(hero, roll):
                return f"{self._name(hero)} rolls {roll.text}."
            case Adjusted(hero, bonus, boons, banes):
                return f"{self._name(hero)} will roll {Attempt(1, bonus, boons, banes).formula}."
            case Decided(str(fails)):
                return f"The Director lets all but {self._name(fails)} succeed."
            case Decided():
                return "The Director rules that all fail."
        return super().describe(event)

    def describe_amendment(self, setup: GroupTest) -> str:
        pair = pair_name(setup.characteristic, setup.skill) or "typical"
        return f"The Test is now {pair}, TN {target_number(setup.tn, self.group.rules)}."

    def offer(self) -> tuple[Effect, ...]:
        return (Effect(VICTORIES.key, 0),)

    def prompt(self, event: Event) -> RollPrompt | None:
        if not isinstance(event, Rolled):
            return None
        attempt = event.roll.attempt
        return roll_prompt(self._name(event.hero), attempt, needs_total=not self.is_single)

    def rerolled(self, event: Event, called: Called, luck: Luck | None = None) -> Event:
        if not isinstance(event, Rolled):
            return super().rerolled(event, called, luck)
        return self._judge(event.hero, event.roll.attempt, called, luck)
