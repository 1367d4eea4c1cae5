"""An encounter in play: how it ended, and the Victories that it earns."""

from dataclasses import dataclass, replace
from typing import Literal, Self, TypedDict

from pyrules.core.budget_views import BudgetView, FoeView
from pyrules.core.ledger import Effect
from pyrules.core.play import Event, Play
from pyrules.core.views import Choice, choices
from pyrules.systems.mcdm_playtest.encounter_views import budget_view, foe_view
from pyrules.systems.mcdm_playtest.encounters import Encounter, assess
from pyrules.systems.mcdm_playtest.heroes import VICTORIES, Party

Result = Literal["won", "avoided", "lost"]
_OUTCOMES: dict[Result, str] = {"won": "Won", "avoided": "Avoided", "lost": "Lost or fled"}


@dataclass(frozen=True)
class Ended(Event):
    """The fight is over, and was worth so many Victories to the party then present."""

    TAG = "ended"
    result: Result
    victories: int


@dataclass(frozen=True)
class Fight(Play[Encounter, Party]):
    """An encounter being played."""

    EVENTS = (Ended,)
    ended: Ended | None = None

    def end(self, result: Result) -> Ended:
        """End it. A fight avoided is offered one Victory."""
        earned = {"won": assess(self.setup, self.group).victories, "avoided": 1, "lost": 0}
        return Ended(result, earned[result])

    @property
    def outcome(self) -> str | None:
        return _OUTCOMES[self.ended.result] if self.ended else None

    @property
    def status(self) -> str:
        return self.outcome or "Fighting"

    def check(self, event: Event) -> None:
        self.require_going()

    def after(self, event: Event) -> Self:
        assert isinstance(event, Ended)
        return replace(self, ended=event)

    def describe(self, event: Event) -> str:
        assert isinstance(event, Ended)
        return f"The fight is {_OUTCOMES[event.result].lower()}."

    def offer(self) -> tuple[Effect, ...]:
        return (Effect(VICTORIES.key, self.ended.victories if self.ended else 0),)


class FightView(TypedDict):
    """The fight's screen."""

    budget: BudgetView
    foes: list[FoeView]
    results: list[Choice]


def fight_view(fight: Fight) -> FightView:
    """The fight's screen."""
    return {
        "budget": budget_view(fight.setup, fight.group),
        "foes": [foe_view(foe, fight.group) for foe in fight.setup.foes],
        "results": choices(_OUTCOMES.items()),
    }
