"""A single Test or a Group Test in play."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from pyrules.core.dice import Called, Luck, RollPrompt
from pyrules.core.errors import IllegalMoveError, InvalidInputError
from pyrules.core.fields import Checked
from pyrules.core.ledger import Effect
from pyrules.core.play import Event, Play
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
class SatOut(Event):
    """A hero takes no part, or takes part after all."""

    TAG = "sat_out"
    hero: str
    is_out: bool


@dataclass(frozen=True)
class Decided(Event):
    """The Director's choice after a near miss: the one hero who fails, or `None` for all."""

    TAG = "decided"
    fails: str | None


@dataclass(frozen=True)
class GroupPlay(Play[GroupTest, Party]):
    """The heroes who take part, and their results so far."""

    EVENTS = (Rolled, Adjusted, SatOut, Decided)
    takers: tuple[Hero, ...] = ()
    rolls: Mapping[str, Roll] = field(default_factory=dict)
    adjusted: Mapping[str, Adjusted] = field(default_factory=dict)
    decided: Decided | None = None

    @classmethod
    def start(cls, setup: GroupTest, group: Party) -> Self:
        return cls(setup, group, group.require_heroes())

    @property
    def is_single(self) -> bool:
        """Whether the first roll settles it."""
        return isinstance(self.setup, SingleTest)

    @property
    def tn(self) -> int:
        """One hero's TN."""
        return target_number(self.setup.tn, self.group.rules)

    @property
    def waiting(self) -> list[Hero]:
        """Those who have yet to roll."""
        return [hero for hero in self.takers if hero.id not in self.rolls]

    @property
    def total(self) -> int:
        """The sum of the results so far."""
        return sum(roll.total or 0 for roll in self.rolls.values())

    @property
    def result(self) -> Result | None:
        """The result, once everybody has rolled."""
        if self.waiting or not self.rolls:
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

    def roll_the_rest(self, luck: Luck) -> list[Event]:
        """Roll for everybody who has yet to."""
        return [self.roll(hero.id, Called(), luck) for hero in self.waiting]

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

    def sit_out(self, hero: str, is_out: bool = True) -> SatOut:
        """Leave a hero out of the Group Test, or bring them back."""
        return SatOut(hero, is_out)

    def decide(self, fails: str | None) -> Decided:
        """Settle a near miss."""
        return Decided(fails)

    def _judge(self, hero: str, attempt: Attempt, called: Called, luck: Luck | None) -> Rolled:
        if called.outcome and not self.is_single:
            raise InvalidInputError("A Group Test adds the results up, so it needs a total.")
        return Rolled(hero, resolve(attempt, called, luck))

    def _name(self, hero_id: str) -> str:
        return next(m.name for m in (*self.group.members, *self.takers) if m.id == hero_id)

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
    def status(self) -> str:
        if self.is_single or self.outcome:
            return self.outcome or f"TN {self.tn}"
        return f"{len(self.rolls)} of {len(self.takers)} rolled"

    def check(self, event: Event) -> None:
        self.require_going()
        match event:
            case Decided(fails):
                if self.result != "near_miss":
                    raise IllegalMoveError("There is no near miss to decide.")
                if fails and all(hero.id != fails for hero in self.lowest):
                    raise IllegalMoveError("Only the lowest result can fail alone.")
            case SatOut(hero, False):
                self.group.member(hero)
            case SatOut(hero) | Rolled(hero) | Adjusted(hero):
                name = self.group.member(hero).name
                if all(each.id != hero for each in self.waiting):
                    state = "has already rolled" if hero in self.rolls else "is sitting out"
                    raise IllegalMoveError(f"{name} {state}.")
                if isinstance(event, SatOut) and len(self.takers) == 1:
                    raise IllegalMoveError("Somebody has to make the Test.")

    def after(self, event: Event) -> Self:
        match event:
            case Rolled(hero, roll):
                takers = (self.group.member(hero),) if self.is_single else self.takers
                return replace(self, takers=takers, rolls={**self.rolls, hero: roll})
            case Adjusted(hero):
                return replace(self, adjusted={**self.adjusted, hero: event})
            case SatOut(hero, is_out):
                others = tuple(each for each in self.takers if each.id != hero)
                return replace(
                    self, takers=others if is_out else (*others, self.group.member(hero))
                )
        assert isinstance(event, Decided)
        return replace(self, decided=event)

    def regrouped(self, group: Party) -> Self:
        """A roll that was made stands. A latecomer takes part unless all have rolled."""
        if self.result:
            return replace(self, group=group)
        stay = [hero for hero in self.takers if hero.id in self.rolls or group.has(hero.id)]
        join = [h for h in group.heroes if not self.group.has(h.id) and h.id not in self.rolls]
        return replace(self, group=group, takers=(*stay, *join))

    def describe(self, event: Event) -> str:
        match event:
            case Rolled(hero, roll) if self.is_single:
                verb = "succeeds" if roll.is_success else "fails"
                return f"{self._name(hero)} {verb}{f': {roll.text}' if roll.text else ''}."
            case Rolled(hero, roll):
                return f"{self._name(hero)} rolls {roll.text}."
            case Adjusted(hero, bonus, boons, banes):
                return f"{self._name(hero)} will roll {Attempt(1, bonus, boons, banes).formula}."
            case SatOut(hero, is_out):
                return f"{self._name(hero)} {'sits out' if is_out else 'takes part'}."
            case Decided(str(fails)):
                return f"The Director lets all but {self._name(fails)} succeed."
        return "The Director rules that all fail."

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
