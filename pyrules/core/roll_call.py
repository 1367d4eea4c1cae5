"""A test that each hero rolls once, or that one hero rolls alone."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypedDict

from pyrules.core.dice import Called, Luck, RollPrompt
from pyrules.core.errors import IllegalMoveError
from pyrules.core.play import Event, G, Play, S
from pyrules.core.player_view import PublicSeat, public_seat
from pyrules.core.views import Figure


@dataclass(frozen=True)
class SatOut(Event):
    """A hero takes no part, or takes part after all."""

    TAG = "sat_out"
    hero: str
    is_out: bool


class Taker(TypedDict):
    """One hero's place in the test. `attempt` is the game's own."""

    id: str
    name: str
    attempt: Any
    formula: str
    result: str
    note: str
    is_out: bool
    is_waiting: bool


class RollCallView(TypedDict):
    """What both games show of a test, prepared or in play. `hero` is the one to roll next."""

    is_single: bool
    title: str
    figures: list[Figure]
    takers: list[Taker]
    hero: str
    prompt: RollPrompt | None


@dataclass(frozen=True)
class RollCall(Play[S, G]):
    """The heroes who take part, their rolls so far, and the Director's changes to each."""

    takers: tuple[Any, ...] = ()
    rolls: Mapping[str, Any] = field(default_factory=dict)
    adjusted: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def start(cls, setup: S, group: G) -> Self:
        return cls(setup, group, group.require_heroes())

    @property
    @abstractmethod
    def is_single(self) -> bool:
        """Whether the first roll settles it."""

    @abstractmethod
    def attempt(self, hero: Any) -> Any:
        """What this hero rolls. It has a `formula`."""

    @abstractmethod
    def roll(self, hero: str, called: Called, luck: Luck | None = None) -> Event:
        """Take a hero's roll as it is called out, or roll for them."""

    @property
    @abstractmethod
    def difficulty_words(self) -> str:
        """How hard it is, in a word or two."""

    @property
    def status(self) -> str:
        if self.is_single or self.outcome:
            return self.outcome or self.difficulty_words
        return f"{len(self.rolls)} of {len(self.takers)} rolled"

    @property
    def waiting(self) -> list[Any]:
        """Those who have yet to roll."""
        return [hero for hero in self.takers if hero.id not in self.rolls]

    @property
    def is_complete(self) -> bool:
        """Whether everybody has rolled."""
        return bool(self.rolls) and not self.waiting

    def asked(self, hero_id: str) -> Any:
        """This hero if they have yet to roll, or else the next who has; `None` after the last."""
        waiting = self.waiting
        return next((hero for hero in waiting if hero.id == hero_id), next(iter(waiting), None))

    def roster(self, notes: Mapping[str, str]) -> list[Taker]:
        """Those who take part, then those who still could."""
        taking = {each.id for each in self.takers}
        others = [] if self.is_complete else [h for h in self.group.heroes if h.id not in taking]

        def taker(each: Any) -> Taker:
            roll = self.rolls.get(each.id)
            attempt = roll.attempt if roll else self.attempt(each)
            return {
                "id": each.id,
                "name": each.name,
                "attempt": attempt,
                "formula": attempt.formula,
                "result": "" if roll is None or roll.total is None else str(roll.total),
                "note": notes.get(each.id, ""),
                "is_out": each.id not in taking,
                "is_waiting": each.id in taking and roll is None,
            }

        return [taker(each) for each in (*self.takers, *others)]

    def public_seats(self, results: Mapping[str, str]) -> list[PublicSeat]:
        """Those who take part, with what the players may see of each roll made."""
        return [
            public_seat(hero.name, results.get(hero.id, ""), is_done=hero.id in self.rolls)
            for hero in self.takers
        ]

    def roll_the_rest(self, luck: Luck) -> list[Event]:
        """Roll for everybody who has yet to."""
        return [self.roll(hero.id, Called(), luck) for hero in self.waiting]

    def sit_out(self, hero: str, is_out: bool = True) -> SatOut:
        """Leave a hero out, or bring them back."""
        return SatOut(hero, is_out)

    def _name(self, hero_id: str) -> str:
        return str(next(m.name for m in (*self.group.members, *self.takers) if m.id == hero_id))

    def _require_waiting(self, hero: str) -> None:
        name = self.group.member(hero).name
        if all(each.id != hero for each in self.waiting):
            state = "has already rolled" if hero in self.rolls else "is sitting out"
            raise IllegalMoveError(f"{name} {state}.")

    def _rolled(self, hero: str, roll: object) -> Self:
        takers = (self.group.member(hero),) if self.is_single else self.takers
        return replace(self, takers=takers, rolls={**self.rolls, hero: roll})

    def check(self, event: Event) -> None:
        self.require_going()
        match event:
            case SatOut(hero, False):
                self.group.member(hero)
            case SatOut(hero):
                self._require_waiting(hero)
                if len(self.takers) == 1:
                    raise IllegalMoveError("Somebody has to roll.")

    def after(self, event: Event) -> Self:
        assert isinstance(event, SatOut)
        others = tuple(each for each in self.takers if each.id != event.hero)
        back = () if event.is_out else (self.group.member(event.hero),)
        return replace(self, takers=others + back)

    def describe(self, event: Event) -> str:
        assert isinstance(event, SatOut)
        return f"{self._name(event.hero)} {'sits out' if event.is_out else 'takes part'}."

    def regrouped(self, group: G) -> Self:
        """A roll that was made stands. A latecomer takes part unless all have rolled."""
        if self.is_complete:
            return replace(self, group=group)
        stay = [hero for hero in self.takers if hero.id in self.rolls or group.has(hero.id)]
        join = [h for h in group.heroes if not self.group.has(h.id) and h.id not in self.rolls]
        return replace(self, group=group, takers=(*stay, *join))
