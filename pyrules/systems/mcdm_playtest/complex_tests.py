"""A Complex Test as it is prepared, and its limits."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Annotated

from pyrules.core.fields import Checked, Name, Notes, Several, Whole
from pyrules.core.group import HEAD_COUNT
from pyrules.core.limit_tuning import Limits
from pyrules.core.turn_tests.setup import USES, Ending, TurnTest, Words
from pyrules.systems.mcdm_playtest.heroes import Characteristic, HouseRules, LimitRow, Skill
from pyrules.systems.mcdm_playtest.rolls import Target, Typical, pair_name

_TYPICAL = Typical()


def pair(characteristic: Characteristic | None, skill: str) -> Hashable:
    """What a hero may not repeat; `None` when the table did not say which it was."""
    return (characteristic, skill.casefold()) if characteristic else None


@dataclass(frozen=True)
class Approach(Checked):
    """One way to help: an obstacle, its pair and its TN. `uses` is how often it can be overcome."""

    name: Name = ""
    characteristic: Characteristic = "might"
    skill: Skill = ""
    tn: Target = "medium"
    uses: Annotated[int | None, USES] = None
    id: str = ""

    @property
    def title(self) -> str:
        """Its name, or its pair when it has none."""
        return self.name or pair_name(self.characteristic, self.skill)


@dataclass(frozen=True)
class ComplexTest(TurnTest):
    """A Complex Test. A limit left as `None` comes from the difficulty, or the Success Limit."""

    WORDS = Words("Test", "approaches", "mixed success", "Timer")
    more_failures: bool = False
    more_time: bool = False
    approaches: Annotated[tuple[Approach, ...], Several("approaches", 60)] = ()
    typical: Typical = _TYPICAL
    on_mixed_success: Notes = ""
    victories: Annotated[int, Whole("Victories for a success", 0, 9)] = 0

    @property
    def listed(self) -> tuple[Approach, ...]:
        return self.approaches

    def limits(self, heroes: int, rules: HouseRules) -> Limits:
        return limits_for(self, heroes, rules)

    def victories_for(self, ending: Ending) -> int:
        return 0 if ending == "total_failure" else self.victories


def limits_for(test: ComplexTest, heroes: int, rules: HouseRules | None = None) -> Limits:
    """The limits for so many heroes. Only the table's figures follow the group's size."""
    HEAD_COUNT.read(heroes)
    row: LimitRow = getattr(rules or HouseRules(), test.difficulty)
    successes, failures, timer = row.success_limit, row.failure_limit, row.timer
    if test.success_limit:
        successes = test.success_limit
        failures = timer = max(1, successes // 3)
    half = max(1, successes // 2)
    failures = max(failures, half) if test.more_failures else failures
    timer = max(timer, half) if test.more_time else timer
    if test.follows_group_size and not test.success_limit:
        successes = max(2, successes - 2 * max(0, 4 - heroes) + 3 * max(0, heroes - 5))
        failures += max(0, heroes - 5)
    return Limits(successes, test.failure_limit or failures, test.timer or timer)
