"""What every test of many turns has when it is prepared."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, get_args

from pyrules.core.fields import Checked, Notes, Whole
from pyrules.core.limit_tuning import Limits
from pyrules.core.play import Setup

Grade = Literal["easy", "moderate", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
Ending = Literal["total_success", "mixed_success", "total_failure"]
ENDINGS: tuple[Ending, ...] = get_args(Ending)

SUCCESS_LIMIT = Whole("Success Limit", 1, 150)
FAILURE_LIMIT = Whole("Failure Limit", 1, 75)
TIMER = Whole("Timer", 1, 75)
MOST = Limits(SUCCESS_LIMIT.high, FAILURE_LIMIT.high, TIMER.high)
USES = Whole("Uses", 1, 99, optional=True)


class Words(NamedTuple):
    """A game's own nouns, as they stand in the middle of a sentence."""

    test: str
    approaches: str
    partial: str
    timer: str


@dataclass(frozen=True)
class TurnTest(Checked, Setup, ABC):
    """A limit left as `None` comes from the game's table."""

    WORDS: ClassVar[Words]
    difficulty: Grade = "moderate"
    success_limit: Annotated[int | None, SUCCESS_LIMIT.or_none] = None
    failure_limit: Annotated[int | None, FAILURE_LIMIT.or_none] = None
    timer: Annotated[int | None, TIMER.or_none] = None
    follows_group_size: bool = True
    allows_repeats: bool = False
    secret_success_limit: bool = False
    secret_failure_limit: bool = False
    secret_timer: bool = False
    on_total_success: Notes = ""
    on_total_failure: Notes = ""

    @property
    @abstractmethod
    def listed(self) -> Sequence[Any]:
        """The prepared ways to help. Each has an `id`, a `title` and `uses`."""

    @abstractmethod
    def limits(self, heroes: int, rules: Any) -> Limits:
        """The limits for so many heroes, under these house rules."""

    @abstractmethod
    def victories_for(self, ending: Ending) -> int:
        """The Victories that an outcome earns."""

    def approach_by_key(self) -> dict[str, Any]:
        """The listed ways by id; one that has none goes by its position."""
        return {each.id or str(place): each for place, each in enumerate(self.listed)}

    def name_of(self, ending: Ending) -> str:
        """An outcome in the game's words."""
        name = self.WORDS.partial if ending == "mixed_success" else ending.replace("_", " ")
        return name.capitalize()

    def epilogue_field(self, ending: Ending) -> str:
        """The field that holds what an outcome means in the story."""
        return "on_" + self.name_of(ending).lower().replace(" ", "_")

    def epilogue(self, ending: Ending) -> str:
        """What an outcome means in the story."""
        return str(getattr(self, self.epilogue_field(ending)))
