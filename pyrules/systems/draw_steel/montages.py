"""A montage as it is prepared, and its limits."""

from dataclasses import dataclass
from typing import Annotated

from pyrules.core.fields import Checked, Name, Notes, OneOf, Several, Whole
from pyrules.core.group import HEAD_COUNT
from pyrules.core.limit_tuning import Limits
from pyrules.core.parties import Skills
from pyrules.core.turn_tests.setup import TIMER, USES, Ending, Grade, TurnTest, Words
from pyrules.systems.draw_steel.heroes import CHARACTERISTICS, Characteristic, HouseRules
from pyrules.systems.draw_steel.rolls import TYPICAL, Difficulty, Typical

TABLE_HEROES = 5
TABLE: dict[Grade, tuple[int, int]] = {"easy": (5, 5), "moderate": (6, 4), "hard": (7, 3)}
"""The success and failure limits for five heroes."""
LEAST_LIMIT = 2
VICTORIES_EARNED: dict[Grade, tuple[int, int]] = {
    "easy": (1, 0),
    "moderate": (1, 1),
    "hard": (2, 1),
}
"""For a total success and a partial one."""
OBSTACLES = Several("obstacles", 60)
_CHARACTERISTICS = Several("characteristics", 5, OneOf("A characteristic", CHARACTERISTICS))


@dataclass(frozen=True)
class Obstacle(Checked):
    """Something to overcome, `uses` times at most, with any of its characteristics and skills.

    A twist stays out of the montage, and of its odds, until the Director reveals it.
    """

    name: Name = ""
    difficulty: Difficulty = "medium"
    characteristics: Annotated[tuple[Characteristic, ...], _CHARACTERISTICS] = ()
    skills: Skills = ()
    uses: Annotated[int | None, USES] = 1
    is_twist: bool = False
    notes: Notes = ""
    id: str = ""

    @property
    def title(self) -> str:
        """Its name, or what it is."""
        return self.name or ("Unnamed twist" if self.is_twist else "Unnamed obstacle")


@dataclass(frozen=True)
class Montage(TurnTest):
    """A montage. Limits and Victories left as `None` come from the difficulty."""

    WORDS = Words("test", "obstacles", "partial success", "rounds")
    timer: Annotated[int | None, Whole("Rounds", TIMER.low, TIMER.high, optional=True)] = None
    obstacles: Annotated[tuple[Obstacle, ...], OBSTACLES] = ()
    typical: Typical = TYPICAL
    shows_obstacles: bool = False
    on_partial_success: Notes = ""
    total_victories: Annotated[
        int | None, Whole("Victories for a total success", 0, 9, optional=True)
    ] = None
    partial_victories: Annotated[
        int | None, Whole("Victories for a partial success", 0, 9, optional=True)
    ] = None

    @property
    def listed(self) -> tuple[Obstacle, ...]:
        return self.obstacles

    def limits(self, heroes: int, rules: HouseRules) -> Limits:
        return montage_limits(self, heroes, rules)

    def victories_for(self, ending: Ending) -> int:
        if ending == "total_failure":
            return 0
        is_partial = ending == "mixed_success"
        own = self.partial_victories if is_partial else self.total_victories
        return VICTORIES_EARNED[self.difficulty][is_partial] if own is None else own


def montage_limits(montage: Montage, heroes: int, rules: HouseRules | None = None) -> Limits:
    """The limits for so many heroes. Only the table's figures follow the group's size."""
    more = HEAD_COUNT.read(heroes) - TABLE_HEROES if montage.follows_group_size else 0
    successes, failures = (max(LEAST_LIMIT, each + more) for each in TABLE[montage.difficulty])
    return Limits(
        montage.success_limit or successes,
        montage.failure_limit or failures,
        montage.timer or (rules or HouseRules()).montage_rounds,
    )
