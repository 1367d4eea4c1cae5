"""A group: the members of a party who are at the table, as the rules see them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Generic, Self, TypeVar

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Name, Several, Whole

HEAD_COUNT = Whole("The head count", 1, 24)
MEMBERS = Several("members in a party", 48)
EVERYONE = ""
"""The holder of what belongs to the whole party."""


@dataclass(frozen=True, kw_only=True)
class Member(Checked):
    """One of a party. An ally (a retainer, a vehicle) is left out of the head count."""

    id: str = ""
    name: Name = ""
    ally: bool = False


class HouseRuleSet:
    """The base of a game's house rules: a frozen dataclass with a default for every field."""


M = TypeVar("M", bound=Member)
R = TypeVar("R", bound=HouseRuleSet)


@dataclass(frozen=True)
class Group(Generic[M, R]):
    """Who is present, their house rules, and `totals[resource][holder]` from the ledger."""

    members: tuple[M, ...]
    rules: R
    totals: Mapping[str, Mapping[str, int]] = field(default_factory=dict)

    @cached_property
    def heroes(self) -> tuple[M, ...]:
        """The players' own characters."""
        return tuple(member for member in self.members if not member.ally)

    @property
    def allies(self) -> tuple[M, ...]:
        """Every other member."""
        return tuple(member for member in self.members if member.ally)

    def require_heroes(self) -> tuple[M, ...]:
        """The heroes, or an error when there are none."""
        if not self.heroes:
            raise InvalidInputError("Nobody is at the table. Add a hero to the party.", "heroes")
        return self.heroes

    def has(self, member_id: str) -> bool:
        """Whether this member is present."""
        return any(member.id == member_id for member in self.members)

    def member(self, member_id: str) -> M:
        """The member with this id, or an error when they are not present."""
        for member in self.members:
            if member.id == member_id:
                return member
        raise InvalidInputError("That character is not at the table.", "hero")

    def total(self, resource: str, holder: str = EVERYONE) -> int:
        """How much of a resource a member, or the party, has."""
        return self.totals.get(resource, {}).get(holder, 0)

    def mean(self, resource: str) -> Fraction:
        """The heroes' mean amount of a resource; 0 with no heroes."""
        amounts = [self.total(resource, hero.id) for hero in self.heroes]
        return Fraction(sum(amounts), len(amounts) or 1)

    def without(self, member_id: str) -> Self:
        """The group once a member has left."""
        return replace(self, members=tuple(m for m in self.members if m.id != member_id))

    def joined_by(self, member: M, holdings: Mapping[str, int]) -> Self:
        """The group once a member has joined, with these amounts of each resource."""
        totals = dict(self.totals)
        for resource, amount in holdings.items():
            totals[resource] = {**totals.get(resource, {}), member.id: amount}
        return replace(self, members=(*self.without(member.id).members, member), totals=totals)
