"""Views of plans and their odds, and the way back from an edited plan to its odds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, TypedDict

from pyrules.core.errors import InvalidInputError
from pyrules.core.jobs import Job
from pyrules.core.limit_tuning import Tuned
from pyrules.core.plan_search import best_plan, everyone_tests
from pyrules.core.turn_plans import (
    Odds,
    Option,
    Plan,
    Situation,
    Turn,
    chances,
    check_plan,
    odds_of,
    with_assists,
)
from pyrules.core.views import Chance, Choice, chance, choices
from pyrules.core.wording import percent


class PlannedTurn(TypedDict):
    """One turn of a plan. `choice` is one of the hero's `PlanView.choices`.

    `using` is the skill that it spends.
    """

    hero: str
    name: str
    choice: str
    chance: str
    using: str


class PlannedRound(TypedDict):
    """One round of a plan."""

    number: int
    turns: list[PlannedTurn]


class PlanView(TypedDict):
    """A plan that the GM can open and edit, with its exact odds."""

    odds: list[Chance]
    rounds: list[PlannedRound]
    choices: dict[str, list[Choice]]
    assists: int


class TunedView(TypedDict):
    """Limits on offer, and their odds."""

    success_limit: int
    failure_limit: int
    timer: int
    text: str
    odds: list[Chance]


@dataclass(frozen=True)
class ChosenTurn:
    """One turn of a plan as the GM edited it."""

    hero: str
    choice: str


class Planning(NamedTuple):
    """A situation with the words to show it in."""

    situation: Situation
    names: Mapping[str, str]
    label: Callable[[Option], str]
    partial: str
    """What the game calls the middle outcome."""
    first_round: int

    def odds_view(self, odds: Odds) -> list[Chance]:
        """The three outcomes."""
        return [
            chance("Total success", "good", odds.total_success),
            chance(self.partial, "mixed", odds.mixed_success),
            chance("Total failure", "bad", odds.total_failure),
        ]

    def tuned_view(self, tuned: Tuned) -> TunedView:
        """One offer of limits."""
        successes, failures, timer = tuned.limits
        return {
            "success_limit": successes,
            "failure_limit": failures,
            "timer": timer,
            "text": tuned.limits.text,
            "odds": self.odds_view(tuned.odds),
        }

    def everyone_tests(self) -> Job[PlanView]:
        """The headline plan."""
        return self._view(everyone_tests(self.situation))

    def best_plan(self) -> Job[PlanView]:
        """The best plan found."""
        return (yield from self._view((yield from best_plan(self.situation))))

    def edited(self, rounds: Sequence[Sequence[ChosenTurn]]) -> Job[PlanView]:
        """The GM's own plan. Assists move to the head of their round, where they help most."""
        menus = {hero: self._menu(hero) for hero in self.names}
        try:
            plan = [[menus[turn.hero][turn.choice] for turn in turns] for turns in rounds]
        except KeyError:
            raise InvalidInputError("That turn is no longer possible.") from None
        check_plan(self.situation, plan)
        ordered = [sorted(turns, key=lambda turn: turn.action == "test") for turns in plan]
        return self._view(with_assists(self.situation, ordered, self.names))

    def _menu(self, hero: str) -> dict[str, Turn]:
        options = [*self.situation.options.get(hero, ()), Option("", self.situation.typical)]
        turns = [Turn(hero, "test", option) for option in options]
        others = [other for other in self.names if other != hero]
        turns += [Turn(hero, "assist", None, other) for other in others]
        return {_choice(turn): turn for turn in [*turns, Turn(hero, "pass")]}

    def _words(self, turn: Turn) -> str:
        if turn.action == "test" and turn.option:
            return self.label(turn.option)
        return f"Assist {self.names[turn.target]}" if turn.target else "Pass"

    def _view(self, plan: Plan) -> Job[PlanView]:
        menus = {}
        for hero in self.names:
            yield 1
            menus[hero] = choices(
                (key, self._words(turn)) for key, turn in self._menu(hero).items()
            )
        tests = chances(self.situation, plan)
        yield 1
        odds = odds_of(self.situation.goal, tests)
        yield 1
        texts = map(cache(percent), tests)

        def planned(turn: Turn) -> PlannedTurn:
            return {
                "hero": turn.hero,
                "name": self.names[turn.hero],
                "choice": _choice(turn),
                "chance": next(texts) if turn.action == "test" else "",
                "using": turn.option.using if turn.option else "",
            }

        return {
            "odds": self.odds_view(odds),
            "rounds": [
                {"number": number, "turns": [planned(turn) for turn in turns]}
                for number, turns in enumerate(plan, self.first_round)
            ],
            "choices": menus,
            "assists": sum(turn.action == "assist" for turns in plan for turn in turns),
        }


def _choice(turn: Turn) -> str:
    if turn.action == "test" and turn.option:
        return f"test:{turn.option.key}" + (f":{turn.option.using}" if turn.option.using else "")
    return f"assist:{turn.target}" if turn.action == "assist" else "pass"
