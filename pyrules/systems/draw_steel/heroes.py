"""Heroes, their party, what they carry from scene to scene, and their house rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, get_args

from pyrules.core.fields import Checked, Whole
from pyrules.core.group import EVERYONE, Group, HouseRuleSet
from pyrules.core.ledger import Resource
from pyrules.core.parties import Adventurer, assemble, mean_level

Characteristic = Literal["might", "agility", "reason", "intuition", "presence"]
CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)

HERO_TOKENS = Resource("hero_tokens", "hero token", "hero tokens", per_member=False, each_evening=1)
MALICE_OWED = Resource("malice_owed", "Malice owed", "Malice owed", per_member=False, most=999)
BANES_CARRIED = Resource(
    "banes_carried",
    "bane carried",
    "banes carried",
    per_member=True,
    most=9,
    after_respite=lambda _: 0,
    for_allies=False,
)


@dataclass(frozen=True)
class Scores(Checked):
    """A hero's five characteristics."""

    might: Annotated[int, Whole("Might", -10, 20)] = 0
    agility: Annotated[int, Whole("Agility", -10, 20)] = 0
    reason: Annotated[int, Whole("Reason", -10, 20)] = 0
    intuition: Annotated[int, Whole("Intuition", -10, 20)] = 0
    presence: Annotated[int, Whole("Presence", -10, 20)] = 0


@dataclass(frozen=True, kw_only=True)
class Hero(Adventurer):
    """A hero or an ally. One with no `scores` makes the scene's typical test."""

    scores: Scores | None = None


@dataclass(frozen=True)
class HouseRules(Checked, HouseRuleSet):
    """The usual figures, which a table may set for itself."""

    consequence_malice: Annotated[int, Whole("Malice for a consequence", 0, 10)] = 2
    reward_tokens: Annotated[int, Whole("Hero tokens for a reward", 0, 5)] = 1
    montage_rounds: Annotated[int, Whole("Rounds in a montage", 1, 10)] = 2


Party = Group[Hero, HouseRules]


def party(
    heroes: int | Sequence[Hero],
    *,
    level: int = 1,
    victories: int | Sequence[int] = 0,
    allies: Sequence[int] = (),
    hero_tokens: int = 0,
    malice_owed: int = 0,
    rules: HouseRules | None = None,
) -> Party:
    """A party from a head count and a `level`, or from heroes. `allies` are their levels.

    `victories` is one number for all, or one for each hero. Heroes with no id get `hero-1`,
    `hero-2` and so on.
    """
    group = assemble(Hero, heroes, level, victories, allies, rules or HouseRules())
    shared = {
        resource.key: {EVERYONE: resource.amount.read(amount)}
        for resource, amount in ((HERO_TOKENS, hero_tokens), (MALICE_OWED, malice_owed))
    }
    return replace(group, totals={**group.totals, **shared})


def newcomer(group: Party) -> Hero:
    """A hero of the party's level."""
    return Hero(level=round(mean_level(group)))
