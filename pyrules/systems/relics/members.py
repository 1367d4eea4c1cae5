"""The Cohort: its PCs and vehicles, what they carry from scene to scene, and its house rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Whole
from pyrules.core.group import EVERYONE, HEAD_COUNT, MEMBERS, Group, HouseRuleSet, Member
from pyrules.core.ledger import Resource
from pyrules.core.wording import quoted
from pyrules.systems.relics.challenges import TRAITS, Expertise, Threat, Trait
from pyrules.systems.relics.modifiers import Modifier
from pyrules.systems.relics.readings import Test, TestType

LONG_REST = 3
STRESS = Resource(
    "stress",
    "Stress",
    "Stress",
    per_member=True,
    most=999,
    after_respite=lambda stress: max(0, stress - LONG_REST),
    rests_allies=False,
)
AGONY = Resource("agony", "Agony", "Agony", per_member=True, for_allies=False)
PUSHED = Resource(
    "pushed", "Push the Limit mark", "Push the Limit marks", True, most=1, for_allies=False
)
DESTINY = Resource("destiny", "Destiny", "Destiny", per_member=False, most=999)
DOOM = Resource("doom", "Doom", "Doom", per_member=False, most=999)
RESOURCES = (STRESS, AGONY, PUSHED, DESTINY, DOOM)


@dataclass(frozen=True)
class Ranks(Checked):
    """A PC's rank in each Expertise."""

    scav: Annotated[int, Whole("Scav", 0, 5)] = 0
    venger: Annotated[int, Whole("Venger", 0, 5)] = 0
    phantom: Annotated[int, Whole("Phantom", 0, 5)] = 0
    stallion: Annotated[int, Whole("Stallion", 0, 5)] = 0
    sparrow: Annotated[int, Whole("Sparrow", 0, 5)] = 0


@dataclass(frozen=True)
class CohortTrait(Trait):
    """A PC's or vehicle's trait: perhaps for one `type`, at a `cost`, or calling for a Test."""

    type: Expertise | None = None
    cost: Annotated[int, Whole("Destiny cost", 0, 9)] = 0
    test_type: TestType | None = None
    test_rating: Annotated[int, Whole("Test Rating", 1, 12)] = 1
    test_target: Annotated[int, Whole("Successes to pass", 1, 12)] = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.is_doom:
            raise InvalidInputError("Only a Challenge can have a Doom trait.", "is_doom")

    @property
    def test(self) -> Test | None:
        """The Test that it calls for."""
        target = min(self.test_target, self.test_rating)
        return Test(self.test_type, self.test_rating, target) if self.test_type else None

    @property
    def is_only_paid_for(self) -> bool:
        """Whether it costs Destiny, with no roll on which to charge that."""
        return bool(self.cost) and not (self.modifiers or self.test_type)

    @property
    def is_optional(self) -> bool:
        """Whether it is used only by choice, and so left out of the odds."""
        return bool(self.cost or self.test_type)


TYPICAL_TRAIT = CohortTrait("Typical traits", (Modifier(5, kind="auto"), Modifier(1, 2)))
_TYPICAL_LEADING, _TYPICAL_HELPING = 3, 1


@dataclass(frozen=True, kw_only=True)
class Character(Member):
    """A PC or, with `ally`, a vehicle. A PC with no `ranks` is a typical one."""

    ranks: Ranks | None = None
    traits: Annotated[tuple[CohortTrait, ...], TRAITS] = ()

    def rank(self, expertise: str, *, is_leading: bool = False) -> int:
        """A typical PC leads at rank 3 and helps at rank 1."""
        if self.ranks is None:
            return _TYPICAL_LEADING if is_leading else _TYPICAL_HELPING
        rank: int = getattr(self.ranks, expertise)
        return rank


@dataclass(frozen=True)
class HouseRules(Checked, HouseRuleSet):
    """The scoring, what a resolved die counts as at each Threat, and the Stress maximum."""

    is_plain: bool = False
    common: Annotated[int, Whole("Common resolves as", 1, 12)] = 3
    minor: Annotated[int, Whole("Minor resolves as", 1, 12)] = 4
    major: Annotated[int, Whole("Major resolves as", 1, 12)] = 5
    extreme: Annotated[int, Whole("Extreme resolves as", 1, 12)] = 6
    ultimate: Annotated[int, Whole("Ultimate resolves as", 1, 12)] = 7
    stress_maximum: Annotated[int, Whole("Stressed Out at", 1, 30)] = 10

    def resolved_value(self, threat: Threat) -> int:
        """The Auto Result of a resolved die."""
        value: int = getattr(self, threat)
        return value


Cohort = Group[Character, HouseRules]


def cohort(
    members: int | Sequence[Character],
    *,
    stress: int = 0,
    destiny: int = 0,
    doom: int = 0,
    rules: HouseRules | None = None,
) -> Cohort:
    """A Cohort of so many typical PCs, or of these PCs and vehicles, each PC with `stress`.

    Members with no id get `pc-1`, `pc-2` and so on.
    """
    if isinstance(members, int):
        members = [Character()] * HEAD_COUNT.read(members)
    named = [
        replace(each, id=each.id or f"pc-{seat}", name=each.name or f"PC {seat}")
        for seat, each in enumerate(members, 1)
    ]
    HEAD_COUNT.read(sum(not each.ally for each in named))
    totals = {
        STRESS.key: {each.id: STRESS.amount.read(stress) for each in named if not each.ally},
        DESTINY.key: {EVERYONE: DESTINY.amount.read(destiny)},
        DOOM.key: {EVERYONE: DOOM.amount.read(doom)},
    }
    return Group(MEMBERS.read(named), rules or HouseRules(), totals)


def is_stressed_out(group: Cohort, member: Character) -> bool:
    """Only a PC can be: no limit is known for a vehicle."""
    return not member.ally and group.total(STRESS.key, member.id) >= group.rules.stress_maximum


def able(group: Cohort) -> list[Character]:
    """The PCs who are not Stressed Out."""
    return [pc for pc in group.heroes if not is_stressed_out(group, pc)]


def room(group: Cohort, pc: Character) -> int:
    """The most Stress that a PC can still take and not be Stressed Out."""
    return max(0, group.rules.stress_maximum - 1 - group.total(STRESS.key, pc.id))


def capacity(group: Cohort) -> int:
    """The most Stress that the PCs can share out with nobody newly Stressed Out."""
    return sum(room(group, pc) for pc in group.heroes)


def resource_named(key: str) -> Resource:
    """Stress, Agony, the mark or one of the pools."""
    for each in RESOURCES:
        if each.key == key:
            return each
    raise InvalidInputError(f"This game has nothing called {quoted(key)}.", "resource")
