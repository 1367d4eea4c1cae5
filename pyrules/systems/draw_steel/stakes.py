"""What tests carry forward, as hero tokens and Malice owed, and rerolls bought with a token."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self, TypedDict

from pyrules.core.dice import Called, Luck, RollPrompt
from pyrules.core.errors import IllegalMoveError
from pyrules.core.fields import Bounds, Checked, Whole
from pyrules.core.ledger import Effect
from pyrules.core.play import Event, Play, S
from pyrules.core.wording import signed
from pyrules.systems.draw_steel.heroes import (
    BANES_CARRIED,
    HERO_TOKENS,
    MALICE_OWED,
    HouseRules,
    Party,
)
from pyrules.systems.draw_steel.rolls import Outcome, Roll, resolve, roll_prompt

Counter = Literal["hero_tokens", "malice_owed"]
_COUNTERS = {each.key: each for each in (HERO_TOKENS, MALICE_OWED)}


@dataclass(frozen=True)
class RollEvent(Event):
    """The base of every event that holds a hero's roll."""

    hero: str
    roll: Roll


@dataclass(frozen=True)
class TestEvent(Checked, RollEvent):
    """The base of a hero's test, which uses up the banes that they had `carried`."""

    carried: Annotated[int, Whole("Banes carried", 0, 9999)] = field(default=0, kw_only=True)


@dataclass(frozen=True)
class Rerolled(RollEvent):
    """A hero token buys another roll, which stands."""

    TAG = "rerolled"


@dataclass(frozen=True)
class Counted(Event):
    """The Director adds to a counter, or takes from it."""

    TAG = "counted"
    change: Effect


def carried(rules: HouseRules, rewards: int, consequences: int) -> tuple[Effect, ...]:
    """What so many of the usual rewards and consequences are worth."""
    return (
        Effect(HERO_TOKENS.key, rewards * rules.reward_tokens),
        Effect(MALICE_OWED.key, consequences * rules.consequence_malice),
    )


def count_stakes(outcomes: Sequence[Outcome | None]) -> tuple[int, int]:
    """The rewards and the consequences among these outcomes."""
    consequences = outcomes.count("success_consequence") + outcomes.count("failure_consequence")
    return outcomes.count("success_reward"), consequences


@dataclass(frozen=True)
class Staked(Play[S, Party]):
    """A play whose tests earn tokens and Malice. It handles `Counted` and `Rerolled`."""

    changes: tuple[Effect, ...] = ()
    """Tokens spent, and the Director's own changes."""
    banes_spent: Mapping[str, int] = field(default_factory=dict)
    banes_now: Mapping[str, int] | None = None
    """What each hero carries, where that is known from outside this play."""

    @property
    @abstractmethod
    def earned(self) -> tuple[Effect, ...]:
        """What its rewards and consequences are worth."""

    @property
    @abstractmethod
    def rerollable(self) -> Mapping[str, Roll]:
        """The rolls that a token could still replace, by hero."""

    def banes_carried(self, hero: str) -> tuple[int, ...]:
        """What another scene left on a hero's next test, each bane as a tier 1 assist."""
        if self.banes_now is not None:
            return (1,) * self.banes_now.get(hero, 0)
        return (1,) * (self.group.total(BANES_CARRIED.key, hero) - self.banes_spent.get(hero, 0))

    def informed(self, party_now: Party) -> Self:
        now = {hero.id: party_now.total(BANES_CARRIED.key, hero.id) for hero in self.group.heroes}
        is_known = all(len(self.banes_carried(hero)) == banes for hero, banes in now.items())
        return self if is_known else replace(self, banes_now=now)

    def _as_for(self, event: TestEvent) -> Self:
        """The state with the banes that were carried into this test."""
        return replace(self, banes_now={event.hero: event.carried})

    def _spending_banes(self, event: TestEvent) -> Self:
        if not event.carried:
            return self
        spent = self.banes_spent.get(event.hero, 0) + event.carried
        return replace(self, banes_spent={**self.banes_spent, event.hero: spent})

    @abstractmethod
    def _with_reroll(self, event: Rerolled) -> Self:
        """The state as if the new roll had been the first."""

    def effects(self) -> tuple[Effect, ...]:
        every = (*self.earned, *self.changes)
        counters = [
            Effect(key, sum(each.amount for each in every if each.resource == key))
            for key in _COUNTERS
        ]
        spent = [Effect(BANES_CARRIED.key, -n, hero) for hero, n in self.banes_spent.items()]
        return (*counters, *spent)

    def held(self, counter: str, party_now: Party | None = None) -> int:
        """What the party has: as the table knows it now, or else by this play alone."""
        if party_now:
            return party_now.total(counter)
        own = sum(each.amount for each in self.effects() if each.resource == counter)
        return max(0, self.group.total(counter) + own)

    def set_counter(
        self, counter: Counter, value: object, party_now: Party | None = None
    ) -> Counted:
        """Bring the party's hero tokens, or the Malice owed, to a value."""
        wanted = _COUNTERS[counter].amount.read(value)
        return Counted(Effect(counter, wanted - self.held(counter, party_now)))

    def reroll(
        self, hero: str, called: Called, luck: Luck | None = None, party_now: Party | None = None
    ) -> Rerolled:
        """Spend a hero token on another roll."""
        attempt = self._to_reroll(hero).attempt
        if not self.held(HERO_TOKENS.key, party_now):
            raise IllegalMoveError("The party has no hero token to spend.")
        return Rerolled(hero, resolve(attempt, called, luck))

    def _to_reroll(self, hero: str) -> Roll:
        name = self.group.member(hero).name
        if hero not in self.rerollable:
            raise IllegalMoveError(f"{name} has no roll to take again. A reroll stands.")
        return self.rerollable[hero]

    def _check_stake(self, event: Counted | Rerolled) -> None:
        if isinstance(event, Rerolled):
            due = self._to_reroll(event.hero).attempt
            event.roll.require_help(is_unchanged=event.roll.attempt.net == due.net)

    def _after_stake(self, event: Counted | Rerolled) -> Self:
        if isinstance(event, Counted):
            return replace(self, changes=(*self.changes, event.change))
        spent = Effect(HERO_TOKENS.key, -1)
        return replace(self._with_reroll(event), changes=(*self.changes, spent))

    def _describe_stake(self, event: Counted | Rerolled) -> str:
        if isinstance(event, Rerolled):
            name = self.group.member(event.hero).name
            return f"{name} spends a hero token and rerolls {event.roll.text}."
        counter = _COUNTERS[event.change.resource]
        return f"{counter.amount.label}: {signed(event.change.amount)}."

    def prompt(self, event: Event) -> RollPrompt | None:
        if not isinstance(event, RollEvent):
            return None
        return roll_prompt(self.group.member(event.hero).name, event.roll.attempt)

    def rerolled(self, event: Event, called: Called, luck: Luck | None = None) -> Event:
        if not isinstance(event, RollEvent):
            return super().rerolled(event, called, luck)
        return replace(event, roll=resolve(event.roll.attempt, called, luck))

    def rejudged(self, event: Event) -> Event:
        if isinstance(event, Rerolled) and event.hero in self.rerollable:
            return replace(event, roll=event.roll.under(self.rerollable[event.hero].attempt))
        return event


class CounterView(TypedDict):
    """Hero tokens or Malice owed."""

    key: str
    value: int
    bounds: Bounds


class RerollView(TypedDict):
    """A roll that a token could replace."""

    hero: str
    was: str
    prompt: RollPrompt


class StakesView(TypedDict):
    """The counters, what this play has earned in words, and the rerolls on offer."""

    counters: list[CounterView]
    earned: str
    rerolls: list[RerollView]


def stakes_view(play: Staked[S], party_now: Party | None) -> StakesView:
    """The stakes as they stand."""
    held = {key: play.held(key, party_now) for key in _COUNTERS}
    earned = [_COUNTERS[e.resource].counted(e.amount) for e in play.earned if e.amount]
    return {
        "counters": [
            {"key": key, "value": held[key], "bounds": counter.amount.bounds}
            for key, counter in _COUNTERS.items()
        ],
        "earned": " and ".join(earned),
        "rerolls": [
            {
                "hero": hero,
                "was": roll.text,
                "prompt": roll_prompt(play.group.member(hero).name, roll.attempt),
            }
            for hero, roll in play.rerollable.items()
            if held[HERO_TOKENS.key] and play.group.has(hero)
        ],
    }
