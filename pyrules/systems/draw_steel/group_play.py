"""A single test or a group test in play."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from pyrules.core.dice import Called, Luck
from pyrules.core.errors import IllegalMoveError
from pyrules.core.ledger import Effect
from pyrules.core.play import Event
from pyrules.core.roll_call import RollCall, SatOut
from pyrules.systems.draw_steel.group_tests import GroupTest, Result, SingleTest, group_result
from pyrules.systems.draw_steel.heroes import BANES_CARRIED, Hero, Party
from pyrules.systems.draw_steel.power_roll import BANES, BONUS, EDGES, PowerRoll
from pyrules.systems.draw_steel.rolls import (
    SKILL_BONUS,
    Attempt,
    Outcome,
    Roll,
    outcome_name,
    resolve,
    score_of,
)
from pyrules.systems.draw_steel.stakes import (
    Counted,
    Rerolled,
    RollEvent,
    Staked,
    TestEvent,
    carried,
    count_stakes,
)

COLLECTIVE_REWARDS = 2


@dataclass(frozen=True)
class Rolled(TestEvent):
    """A hero's test."""

    TAG = "rolled"


@dataclass(frozen=True)
class Helped(RollEvent):
    """A hero's assist."""

    TAG = "helped"
    target: str


@dataclass(frozen=True)
class Adjusted(Event):
    """The Director sets one hero's own bonus, edges and banes. Assists come on top."""

    TAG = "adjusted"
    hero: str
    roll: PowerRoll


@dataclass(frozen=True)
class BanesTaken(Event):
    """The Director makes a collective consequence a bane for each hero, instead of Malice."""

    TAG = "banes_taken"
    heroes: tuple[str, ...] = ()
    """Those who carry one away."""


def result_name(result: Result) -> str:
    """`Success with a collective reward`."""
    return outcome_name(result).replace("with a", "with a collective")


@dataclass(frozen=True)
class GroupPlay(Staked[GroupTest], RollCall[GroupTest, Party]):
    """The heroes who take part, and their outcomes so far."""

    EVENTS = (Rolled, Helped, Adjusted, SatOut, BanesTaken, Rerolled, Counted)
    helps: Mapping[str, Helped] = field(default_factory=dict)
    """By helper."""
    stands: frozenset[str] = frozenset()
    """Those who have rerolled."""
    banes_taken: BanesTaken | None = None

    @property
    def is_single(self) -> bool:
        return isinstance(self.setup, SingleTest)

    @property
    def outcomes(self) -> list[Outcome | None]:
        """Each hero's own, so far."""
        return [roll.outcome for roll in self.rolls.values()]

    @property
    def result(self) -> Result | None:
        """A group's result, once everybody has rolled."""
        return group_result(self.outcomes) if self.is_complete and not self.is_single else None

    @property
    def has_banes(self) -> bool:
        """Whether the Director has chosen banes instead of Malice."""
        return self.banes_taken is not None

    @property
    def may_take_banes(self) -> bool:
        """Whether there is a collective consequence that is still Malice."""
        return self.result == "failure_consequence" and not self.has_banes

    @property
    def earned(self) -> tuple[Effect, ...]:
        rewards, consequences = count_stakes(self.outcomes if self.is_complete else [])
        if self.result == "success_reward":
            rewards, consequences = COLLECTIVE_REWARDS, 0
        elif self.result == "failure_consequence":
            rewards, consequences = 0, 0 if self.has_banes else len(self.takers)
        return carried(self.group.rules, rewards, consequences)

    def effects(self) -> tuple[Effect, ...]:
        # A reroll may since have undone the consequence.
        taken = self.banes_taken if self.result == "failure_consequence" else None
        banes = [Effect(BANES_CARRIED.key, 1, hero) for hero in (taken.heroes if taken else ())]
        return (*super().effects(), *banes)

    @property
    def rerollable(self) -> dict[str, Roll]:
        rolls = self.rolls or {hero: each.roll for hero, each in self.helps.items()}
        return {hero: roll for hero, roll in rolls.items() if hero not in self.stands}

    def helpers(self, target: str) -> list[Hero]:
        """Those who could still assist this hero."""
        free = [hero for hero in self.waiting if hero.id not in (target, *self.helps)]
        return free if self.is_single else []

    def own_attempt(self, hero: Hero) -> Attempt:
        """What this hero rolls, before any assist or bane carried."""
        if own := self.adjusted.get(hero.id):
            return Attempt(own.bonus, own.edges, own.banes, self.setup.difficulty)
        return self.setup.attempt(hero)

    def attempt(self, hero: Hero) -> Attempt:
        tiers = [each.roll.tier for each in self.helps.values() if each.target == hero.id]
        return self.own_attempt(hero).helped([*tiers, *self.banes_carried(hero.id)])

    def assist_attempt(self, hero: Hero) -> Attempt:
        """What a helper rolls: the test's characteristic, with a skill of their own."""
        if hero.id in self.adjusted:
            return replace(self.own_attempt(hero), difficulty=None)
        score = score_of(hero, self.setup.characteristic, self.setup.typical)
        return Attempt(score + SKILL_BONUS, difficulty=None)

    def roll(self, hero: str, called: Called, luck: Luck | None = None) -> Rolled:
        """Take a hero's tier, total or dice, or roll for them."""
        roll = resolve(self.attempt(self.group.member(hero)), called, luck)
        return Rolled(hero, roll, carried=len(self.banes_carried(hero)))

    def assist(self, hero: str, target: str, called: Called, luck: Luck | None = None) -> Helped:
        """Take a helper's roll."""
        attempt = self.assist_attempt(self.group.member(hero))
        return Helped(hero, resolve(attempt, called, luck), target)

    def adjust(
        self,
        hero: str,
        bonus: Annotated[int | None, BONUS] = None,
        edges: Annotated[int | None, EDGES] = None,
        banes: Annotated[int | None, BANES] = None,
    ) -> Adjusted:
        """Change part of one hero's roll."""
        now = self.own_attempt(self.group.member(hero))
        parts = zip((bonus, edges, banes), (now.bonus, now.edges, now.banes), strict=True)
        return Adjusted(hero, PowerRoll(*(old if new is None else new for new, old in parts)))

    def take_banes(self) -> BanesTaken:
        """Make the collective consequence a bane for each hero."""
        return BanesTaken(tuple(hero.id for hero in self.takers))

    @property
    def outcome(self) -> str | None:
        if self.result:
            return result_name(self.result)
        alone = self.outcomes[0] if self.is_complete else None
        return outcome_name(alone) if alone else None

    @property
    def difficulty_words(self) -> str:
        return self.setup.difficulty.capitalize()

    def check(self, event: Event) -> None:
        match event:
            case Counted() | Rerolled():
                self._check_stake(event)
            case BanesTaken():
                if not self.may_take_banes:
                    raise IllegalMoveError("There is no collective consequence to settle.")
            case Helped(hero, _, target):
                self._require_waiting(target)
                if not self.is_single:
                    raise IllegalMoveError("Nobody assists in a group test.")
                if self.group.member(hero) not in self.helpers(target):
                    raise IllegalMoveError("A hero assists once, and never their own test.")
            case Rolled(hero) | Adjusted(hero):
                self.require_going()
                self._require_waiting(hero)
                if isinstance(event, Rolled):
                    due = self._as_for(event).attempt(self.group.member(hero))
                    event.roll.require_help(is_unchanged=event.roll.attempt.net == due.net)
            case _:
                super().check(event)

    def rejudged(self, event: Event) -> Event:
        if isinstance(event, Rolled) and self.group.has(event.hero):
            due = self._as_for(event).attempt(self.group.member(event.hero))
            return replace(event, roll=event.roll.under(due))
        return super().rejudged(event)

    def _with_reroll(self, event: Rerolled) -> Self:
        play = replace(self, stands=self.stands | {event.hero})
        if event.hero in self.rolls:
            return play._rolled(event.hero, event.roll)
        helped = replace(self.helps[event.hero], roll=event.roll)
        return replace(play, helps={**self.helps, event.hero: helped})

    def after(self, event: Event) -> Self:
        match event:
            case Counted() | Rerolled():
                return self._after_stake(event)
            case Rolled(hero, roll):
                play = self._spending_banes(event)._rolled(hero, roll)
                return replace(play, stands=self.stands - {hero})
            case Helped(hero):
                return replace(self, helps={**self.helps, hero: event})
            case Adjusted(hero, roll):
                return replace(self, adjusted={**self.adjusted, hero: roll})
            case BanesTaken():
                return replace(self, banes_taken=event)
        return super().after(event)

    def amended(self, setup: GroupTest) -> Self:
        """Rolls already made are read against the new difficulty, which everybody shares."""

        def reread(roll: Roll) -> Roll:
            attempt = replace(roll.attempt, difficulty=setup.difficulty)
            outcome = attempt.outcome(roll.tier, is_natural=roll.is_natural)
            return replace(roll, attempt=attempt, outcome=outcome)

        return replace(self, setup=setup, rolls={h: reread(r) for h, r in self.rolls.items()})

    def describe(self, event: Event) -> str:
        match event:
            case Counted() | Rerolled():
                return self._describe_stake(event)
            case Rolled(hero, roll):
                return f"{self._name(hero)} rolls {roll.text}."
            case Helped(hero, roll, target):
                return f"{self._name(hero)} assists {self._name(target)}, {roll.text}."
            case Adjusted(hero, roll):
                return f"{self._name(hero)} will roll {roll.formula}."
            case BanesTaken():
                return "Each hero takes a bane on their next test, and no Malice is owed for this."
        return super().describe(event)

    def describe_amendment(self, setup: GroupTest) -> str:
        return f"The test is now {setup.title or 'typical'}, {setup.difficulty}."
