"""A test of many turns in play: the tally, the rounds, and the Director's overrides."""

from abc import abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pyrules.core.errors import BlockedMoveError, IllegalMoveError, InvalidInputError
from pyrules.core.group import Member
from pyrules.core.ledger import Effect
from pyrules.core.limit_tuning import Limits
from pyrules.core.parties import VICTORIES
from pyrules.core.play import Event, G, Play
from pyrules.core.turn_plans import Goal, Option
from pyrules.core.turn_tests import events
from pyrules.core.turn_tests.setup import Ending, TurnTest
from pyrules.core.wording import counted

T = TypeVar("T", bound=TurnTest)
_UNSET = Limits(1, 1, 1)


@dataclass(frozen=True)
class TurnPlay(Play[T, G]):
    """The tally, the round, and what each hero has used. A game adds its tests and assists."""

    LEAD: ClassVar[int] = 1
    PARTIAL_AT_FAILURE_LIMIT: ClassVar[bool] = False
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
    """The name of each pair or skill that has been used, by hero and `Option.spends`."""
    overcome: Mapping[str, int] = field(default_factory=dict)
    assists: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    """What each assist brings to a hero's next test."""
    declared: Ending | None = None

    @classmethod
    def start(cls, setup: T, group: G) -> Self:
        heroes = len(group.require_heroes())
        return cls(setup, group, setup.limits(heroes, group.rules), heroes, heroes)

    @abstractmethod
    def _find_options(self, hero: Any) -> list[Option]:
        """What `options` returns."""

    @cached_property
    def _options(self) -> dict[str, list[Option]]:
        return {}

    def options(self, hero: Member) -> list[Option]:
        """The listed tests that are still open to a hero, obstacles' uses aside."""
        if hero.id not in self._options:
            self._options[hero.id] = self._find_options(hero)
        return self._options[hero.id]

    @abstractmethod
    def detail(self, key: str) -> list[str]:
        """What to roll for one of the listed ways, in a few words each."""

    @property
    def goal(self) -> Goal:
        """The limits and the tally."""
        tally = self.successes, self.failures
        return Goal(*self.limits[:2], *tally, self.LEAD, self.PARTIAL_AT_FAILURE_LIMIT)

    @property
    def ending(self) -> Ending | None:
        """The outcome, once a limit is reached or time has run out."""
        if self.declared:
            return self.declared
        if self.successes >= self.limits.success_limit:
            return "total_success"
        has_failed = self.failures >= self.limits.failure_limit
        if not has_failed and self.round <= self.limits.timer:
            return None
        is_ahead = self.successes - self.failures >= self.LEAD
        is_partial = is_ahead and (self.PARTIAL_AT_FAILURE_LIMIT or not has_failed)
        return "mixed_success" if is_partial else "total_failure"

    @property
    def yet_to_act(self) -> list[Any]:
        """The heroes who still have a turn this round."""
        return [hero for hero in self.group.heroes if hero.id not in self.acted]

    @property
    def rounds_left(self) -> list[list[str]]:
        """The heroes yet to act in this round and each later one."""
        later = [[hero.id for hero in self.group.heroes]] * (self.limits.timer - self.round)
        return [] if self.ending else [[hero.id for hero in self.yet_to_act], *later]

    @property
    def rescaled_limits(self) -> Limits | None:
        """Limits to offer after the head count has changed, when they would differ."""
        heroes = len(self.group.heroes)
        if heroes in (0, self.settled_for) or self.ending:
            return None
        limits = self.setup.limits(heroes, self.group.rules)
        return limits if limits != self.limits else None

    @cached_property
    def listed(self) -> dict[str, Any]:
        """All the listed ways, by key."""
        return self.setup.approach_by_key()

    @property
    def in_play(self) -> dict[str, Any]:
        """Those of them that the heroes have met."""
        return self.listed

    def approach(self, key: str) -> Any:
        """One of the listed ways, or an error when it is gone."""
        if key not in self.listed:
            raise InvalidInputError("That approach is no longer listed.", "approach")
        return self.listed[key]

    def uses_left(self, key: str) -> int | None:
        """How often an obstacle can still be overcome; `None` when it has no limit."""
        uses: int | None = self.listed[key].uses if key in self.listed else None
        return None if uses is None else max(0, uses - self.overcome.get(key, 0))

    @property
    def uses(self) -> dict[str, int]:
        """The uses left of each obstacle that has a limit."""
        return {key: self.uses_left(key) or 0 for key, way in self.listed.items() if way.uses}

    def used_by(self, hero: str) -> list[str]:
        """The pairs or skills that a hero has used."""
        return [name for (user, _), name in self.used.items() if user == hero]

    def is_spent(self, hero: str, spends: Hashable) -> bool:
        """Whether a hero may not use this pair or skill again."""
        return not self.setup.allows_repeats and (hero, spends) in self.used

    def with_turn_for(self, hero: str) -> Self:
        """The state if this hero had yet to act, to see what else stands in their way."""
        return replace(self, acted=self.acted - {hero}) if hero in self.acted else self

    def _objection(self, hero: Member, spends: Hashable = None, approach: str = "") -> str:
        if hero.id in self.acted:
            return f"{hero.name} has already acted this round."
        if self.is_spent(hero.id, spends):
            return f"{hero.name} has already used {self.used[hero.id, spends]}."
        return "That obstacle has been overcome." if self.uses_left(approach) == 0 else ""

    def pass_turn(self, hero: str) -> events.Passed:
        """Let a hero's turn go."""
        return events.Passed(hero)

    def grant(
        self, is_success: bool, count: Annotated[int, events.GRANTED] = 1, hero: str = ""
    ) -> events.Granted:
        """Add successes or failures. Given a `hero`, it takes their turn."""
        return events.Granted(is_success, count, hero)

    def end_round(self) -> events.RoundEnded:
        """End the round now."""
        return events.RoundEnded()

    def declare(self, ending: Ending) -> events.Declared:
        """End it all now."""
        return events.Declared(ending)

    def resize(self, rescale: bool) -> events.Resized:
        """Keep the limits, or rescale them to the heroes now present."""
        limits = (rescale and self.rescaled_limits) or self.limits
        return events.Resized(len(self.group.heroes), *limits, is_rescaled=limits != self.limits)

    @property
    def outcome(self) -> str | None:
        return self.setup.name_of(self.ending) if self.ending else None

    @property
    def status(self) -> str:
        return self.outcome or f"Round {self.round} · {self.successes} to {self.failures}"

    def _objection_to(self, event: Event) -> str:
        """Why the rules forbid an event that the Director has not overruled."""
        match event:
            case events.Passed(hero) | events.Granted(_, _, hero) if hero:
                return self._objection(self.group.member(hero))
        return ""

    def _require_two(self, hero: str, target: str) -> None:
        if self.group.member(hero) == self.group.member(target):
            raise IllegalMoveError(f"A hero cannot assist their own {self.setup.WORDS.test}.")

    def check(self, event: Event) -> None:
        self.require_going()
        if objection := self._objection_to(event):
            raise BlockedMoveError(objection)

    def after(self, event: Event) -> Self:
        match event:
            case events.Passed(hero):
                return self._acted(hero)
            case events.Granted(is_success, count, hero):
                play = self._tally(is_success, count)
                return play._acted(hero) if hero else play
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

    def _tested(self, hero: str, is_success: bool, approach: str) -> Self:
        return replace(
            self._tally(is_success),
            overcome={**self.overcome, approach: self.overcome.get(approach, 0) + is_success},
            assists={**self.assists, hero: ()},
        )._acted(hero)

    def _assisted(self, hero: str, target: str, brings: object) -> Self:
        assists = {**self.assists, target: (*self.assists.get(target, ()), brings)}
        return replace(self, assists=assists)._acted(hero)

    def _using(self, hero: str, spends: Hashable, name: str) -> Self:
        return replace(self, used={**self.used, (hero, spends): name}) if spends else self

    def _tally(self, is_success: bool, count: int = 1) -> Self:
        if is_success:
            return replace(self, successes=self.successes + count)
        return replace(self, failures=self.failures + count)

    def _acted(self, hero: str) -> Self:
        return replace(self, acted=self.acted | {hero})._closed()

    def _closed(self) -> Self:
        return self._next_round() if self.group.heroes and not self.yet_to_act else self

    def _next_round(self) -> Self:
        return replace(self, round=self.round + 1, acted=frozenset())

    def regrouped(self, group: G) -> Self:
        """A latecomer acts in this round. It ends if the last hero yet to act has left."""
        return replace(self, group=group)._closed()

    def amended(self, setup: T) -> Self:
        return replace(self, setup=setup, limits=setup.limits(self.sized_for, self.group.rules))

    def describe_amendment(self, setup: T) -> str:
        limits = self.amended(setup).limits
        if limits == self.limits:
            return super().describe_amendment(setup)
        return f"The limits become {limits.text}."

    def _name(self, hero: str) -> str:
        return str(self.group.member(hero).name)

    def describe(self, event: Event) -> str:
        match event:
            case events.Passed(hero):
                return f"{self._name(hero)} passes."
            case events.Granted(is_success, count, hero):
                one, many = ("success", "successes") if is_success else ("failure", "failures")
                what = f"a {one}" if count == 1 else counted(count, one, many)
                turn = f" for {self._name(hero)}'s turn" if hero else ""
                return f"The Director grants {what}{turn}."
            case events.Declared(ending):
                return f"The Director declares a {self.setup.name_of(ending).lower()}."
            case events.Resized(_, successes, failures, timer, is_rescaled):
                verb = "become" if is_rescaled else "stay at"
                return f"The limits {verb} {Limits(successes, failures, timer).text}."
        return f"The Director ends round {self.round}."

    def offer(self) -> tuple[Effect, ...]:
        return (Effect(VICTORIES.key, self.setup.victories_for(self.ending or "total_failure")),)


AnyPlay = TurnPlay[Any, Any]
