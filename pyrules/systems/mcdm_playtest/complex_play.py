"""A Complex Test in play."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from pyrules.core.dice import Called, Luck, RollPrompt
from pyrules.core.errors import BlockedMoveError, IllegalMoveError, InvalidInputError
from pyrules.core.fields import Checked
from pyrules.core.ledger import Effect
from pyrules.core.limit_tuning import Limits
from pyrules.core.play import Event, Play
from pyrules.systems.mcdm_playtest import complex_events as events
from pyrules.systems.mcdm_playtest.complex_tests import Approach, ComplexTest, limits_for, pair
from pyrules.systems.mcdm_playtest.heroes import (
    TN,
    VICTORIES,
    Characteristic,
    Hero,
    Party,
    Skill,
)
from pyrules.systems.mcdm_playtest.rolls import (
    BANES,
    BONUS,
    BOONS,
    Attempt,
    attempt_by,
    pair_name,
    resolve,
    roll_prompt,
    target_number,
)

_UNSET = Limits(1, 1, 1)


@dataclass(frozen=True)
class Draft(Checked):
    """What a hero is about to try: a listed approach, any pair, or nothing in particular.

    `tn` and `bonus` replace the usual ones; `boons` and `banes` are added.
    """

    approach: str = ""
    characteristic: Characteristic | None = None
    skill: Skill = ""
    tn: Annotated[int | None, TN.or_none] = None
    bonus: Annotated[int | None, BONUS.or_none] = None
    boons: Annotated[int, BOONS] = 0
    banes: Annotated[int, BANES] = 0


ANYTHING = Draft()


@dataclass(frozen=True)
class ComplexPlay(Play[ComplexTest, Party]):
    """The tally, the round, and what each hero has used."""

    EVENTS = events.EVENTS
    limits: Limits = _UNSET
    sized_for: int = 0
    """The head count that the limits come from."""
    settled_for: int = 0
    """The head count at which the Director last kept or rescaled them."""
    successes: int = 0
    failures: int = 0
    round: int = 1
    acted: frozenset[str] = frozenset()
    used: Mapping[tuple[str, Hashable], str] = field(default_factory=dict)
    """The name of each pair that has been used, by hero and pair."""
    overcome: Mapping[str, int] = field(default_factory=dict)
    assists: Mapping[str, int] = field(default_factory=dict)
    declared: events.Ending | None = None

    @classmethod
    def start(cls, setup: ComplexTest, group: Party) -> Self:
        heroes = len(group.require_heroes())
        return cls(setup, group, limits_for(setup, heroes, group.rules), heroes, heroes)

    @property
    def ending(self) -> events.Ending | None:
        """The outcome, once a limit is reached or the Timer has run out."""
        if self.declared:
            return self.declared
        if self.successes >= self.limits.success_limit:
            return "total_success"
        if self.failures >= self.limits.failure_limit:
            return "total_failure"
        if self.round > self.limits.timer:
            return "mixed_success" if self.successes > self.failures else "total_failure"
        return None

    @property
    def yet_to_act(self) -> list[Hero]:
        """The heroes who still have a turn this round."""
        return [hero for hero in self.group.heroes if hero.id not in self.acted]

    @property
    def rescaled_limits(self) -> Limits | None:
        """Limits to offer after the head count has changed, when they would differ."""
        heroes = len(self.group.heroes)
        if heroes in (0, self.settled_for) or self.ending:
            return None
        limits = limits_for(self.setup, heroes, self.group.rules)
        return limits if limits != self.limits else None

    def _pair_of(self, draft: Draft) -> Approach | Draft:
        if not draft.approach:
            return draft
        approach = self.setup.approach_by_key().get(draft.approach)
        if approach is None:
            raise InvalidInputError("That approach is no longer listed.", "approach")
        return approach

    def attempt(self, hero: Hero, draft: Draft = ANYTHING) -> Attempt:
        """What a hero would roll, with any assists that are waiting for them."""
        way, typical = self._pair_of(draft), self.setup.typical
        tn = target_number(draft.tn or way.tn or typical.tn, self.group.rules)
        own = attempt_by(hero, way.characteristic, way.skill, tn, typical)
        boons = own.boons + draft.boons + self.assists.get(hero.id, 0)
        return Attempt(tn, own.bonus if draft.bonus is None else draft.bonus, boons, draft.banes)

    def uses_left(self, key: str) -> int | None:
        """How often an approach can still be overcome; `None` when it has no limit."""
        approach = self.setup.approach_by_key().get(key)
        if approach is None or approach.uses is None:
            return None
        return max(0, approach.uses - self.overcome.get(key, 0))

    def objection(self, hero: Hero, draft: Draft = ANYTHING) -> str:
        """Why the rules forbid this turn; empty when they allow it."""
        way = self._pair_of(draft)
        return self._objection(hero, pair(way.characteristic, way.skill), draft.approach)

    def _objection(self, hero: Hero, spends: Hashable = None, approach: str = "") -> str:
        if hero.id in self.acted:
            return f"{hero.name} has already acted this round."
        if not self.setup.allows_repeats and (hero.id, spends) in self.used:
            return f"{hero.name} has already used {self.used[hero.id, spends]}."
        return "That obstacle has been overcome." if self.uses_left(approach) == 0 else ""

    def test(
        self,
        hero: str,
        called: Called,
        draft: Draft = ANYTHING,
        luck: Luck | None = None,
        overrule: bool = False,
    ) -> events.Tested:
        """Take a hero's Test as an outcome, a total or dice, or roll it."""
        member, way = self.group.member(hero), self._pair_of(draft)
        roll = resolve(self.attempt(member, draft), called, luck)
        is_overruled = overrule and bool(self.objection(member, draft))
        return events.Tested(
            hero, roll, way.characteristic, way.skill, draft.approach, is_overruled
        )

    def assist(self, hero: str, target: str, overrule: bool = False) -> events.Assisted:
        """Spend a hero's turn on a boon for another."""
        return events.Assisted(hero, target, overrule and hero in self.acted)

    def pass_turn(self, hero: str) -> events.Passed:
        """Let a hero's turn go."""
        return events.Passed(hero)

    def grant(self, is_success: bool) -> events.Granted:
        """Add a success or a failure."""
        return events.Granted(is_success)

    def end_round(self) -> events.RoundEnded:
        """End the round now."""
        return events.RoundEnded()

    def declare(self, ending: events.Ending) -> events.Declared:
        """End the Complex Test now."""
        return events.Declared(ending)

    def resize(self, rescale: bool) -> events.Resized:
        """Keep the limits, or rescale them to the heroes now present."""
        limits = (rescale and self.rescaled_limits) or self.limits
        return events.Resized(len(self.group.heroes), *limits, is_rescaled=limits != self.limits)

    @property
    def outcome(self) -> str | None:
        return self.ending.replace("_", " ").capitalize() if self.ending else None

    @property
    def status(self) -> str:
        return self.outcome or f"Round {self.round} · {self.successes} to {self.failures}"

    def check(self, event: Event) -> None:
        self.require_going()
        objection = ""
        match event:
            case events.Tested(hero, _, characteristic, skill, approach, False):
                spends = pair(characteristic, skill)
                objection = self._objection(self.group.member(hero), spends, approach)
            case events.Assisted(hero, target, is_overruled):
                if self.group.member(hero) == self.group.member(target):
                    raise IllegalMoveError("A hero cannot assist their own Test.")
                objection = "" if is_overruled else self._objection(self.group.member(hero))
            case events.Passed(hero):
                objection = self._objection(self.group.member(hero))
        if objection:
            raise BlockedMoveError(objection)

    def after(self, event: Event) -> Self:
        match event:
            case events.Tested(hero, roll, characteristic, skill, approach):
                spends = pair(characteristic, skill)
                used = {(hero, spends): pair_name(characteristic, skill)} if spends else {}
                wins = self.overcome.get(approach, 0) + roll.is_success
                return replace(
                    self._tally(roll.is_success),
                    used={**self.used, **used},
                    overcome={**self.overcome, approach: wins},
                    assists={**self.assists, hero: 0},
                )._acted(hero)
            case events.Assisted(hero, target):
                assists = {**self.assists, target: self.assists.get(target, 0) + 1}
                return replace(self, assists=assists)._acted(hero)
            case events.Passed(hero):
                return self._acted(hero)
            case events.Granted(is_success):
                return self._tally(is_success)
            case events.Declared(ending):
                return replace(self, declared=ending)
            case events.Resized(heroes, successes, failures, timer, is_rescaled):
                return replace(
                    self,
                    limits=Limits(successes, failures, timer),
                    sized_for=heroes if is_rescaled else self.sized_for,
                    settled_for=heroes,
                )
        return self._next_round()

    def _tally(self, is_success: bool) -> Self:
        return replace(
            self, successes=self.successes + is_success, failures=self.failures + (not is_success)
        )

    def _acted(self, hero: str) -> Self:
        return replace(self, acted=self.acted | {hero})._closed()

    def _closed(self) -> Self:
        return self._next_round() if self.group.heroes and not self.yet_to_act else self

    def _next_round(self) -> Self:
        return replace(self, round=self.round + 1, acted=frozenset())

    def regrouped(self, group: Party) -> Self:
        """A latecomer acts in this round. It ends if the last hero yet to act has left."""
        return replace(self, group=group)._closed()

    def amended(self, setup: ComplexTest) -> Self:
        return replace(
            self, setup=setup, limits=limits_for(setup, self.sized_for, self.group.rules)
        )

    def describe_amendment(self, setup: ComplexTest) -> str:
        limits = self.amended(setup).limits
        if limits == self.limits:
            return super().describe_amendment(setup)
        return f"The limits become {limits.text}."

    def describe(self, event: Event) -> str:
        def name(hero: str) -> str:
            return self.group.member(hero).name

        match event:
            case events.Tested(hero, roll, characteristic, skill, key, is_overruled):
                approach = self.setup.approach_by_key().get(key)
                way = approach.title if approach else pair_name(characteristic, skill)
                verb = "succeeds" if roll.is_success else "fails"
                result = f": {roll.text} against TN {roll.attempt.tn}" if roll.text else ""
                leave = ", by the Director's leave" if is_overruled else ""
                return f"{name(hero)} {verb}{f' at {way}' if way else ''}{result}{leave}."
            case events.Assisted(hero, target):
                return f"{name(hero)} assists {name(target)}."
            case events.Passed(hero):
                return f"{name(hero)} passes."
            case events.Granted(is_success):
                return f"The Director grants a {'success' if is_success else 'failure'}."
            case events.Declared(ending):
                return f"The Director declares a {ending.replace('_', ' ')}."
            case events.Resized(_, successes, failures, timer, is_rescaled):
                verb = "become" if is_rescaled else "stay at"
                return f"The limits {verb} {Limits(successes, failures, timer).text}."
        return f"The Director ends round {self.round}."

    def offer(self) -> tuple[Effect, ...]:
        has_won = self.ending in ("total_success", "mixed_success")
        return (Effect(VICTORIES.key, self.setup.victories if has_won else 0),)

    def prompt(self, event: Event) -> RollPrompt | None:
        if not isinstance(event, events.Tested):
            return None
        return roll_prompt(self.group.member(event.hero).name, event.roll.attempt)

    def rerolled(self, event: Event, called: Called, luck: Luck | None = None) -> Event:
        if not isinstance(event, events.Tested):
            return super().rerolled(event, called, luck)
        return replace(event, roll=resolve(event.roll.attempt, called, luck))
