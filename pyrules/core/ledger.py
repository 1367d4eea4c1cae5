"""The ledger: every lasting effect at a table, from which all totals are derived."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pyrules.core.fields import Checked, Name, Whole
from pyrules.core.group import EVERYONE
from pyrules.core.wording import capital, counted


@dataclass(frozen=True)
class Resource:
    """Something that lasts from scene to scene, such as Victories."""

    key: str
    one: str
    many: str
    per_member: bool
    most: int = 99
    after_respite: Callable[[int], int] = lambda amount: amount
    follows_party: bool = False
    """Whether a latecomer starts on the party's amount."""
    each_evening: int = 0
    """How much for each hero the party starts an evening with. What was left over lapses."""
    for_allies: bool = True
    rests_allies: bool = True
    """Whether a respite changes an ally's amount too."""

    @property
    def amount(self) -> Whole:
        """The guard on a total."""
        return Whole(capital(self.many), 0, self.most)

    def counted(self, amount: int) -> str:
        """`1 Victory`, `2 Victories`."""
        return counted(amount, self.one, self.many)


@dataclass(frozen=True)
class Effect(Checked):
    """A gain or loss. Given to `EVERYONE`, a per-member resource goes to each member."""

    resource: str
    amount: Annotated[int, Whole("An amount", -9999, 9999)]
    holder: str = EVERYONE


@dataclass(frozen=True)
class LedgerLine(Checked):
    """A run's effects (under the run's id), a manual adjustment, or a respite."""

    id: str
    kind: Literal["run", "adjustment", "respite"]
    label: Name = ""
    effects: tuple[Effect, ...] = ()


Ledger = tuple[LedgerLine, ...]


def posted(ledger: Ledger, run: LedgerLine) -> Ledger:
    """The ledger with a run's effects in it, once: a line of gains and a line of losses.

    Gains keep their place, even when withdrawn, so that redo puts them back on the same side of a
    respite. Losses move to the end when they change, since what is spent may have come later.
    """
    gains = replace(run, effects=tuple(each for each in run.effects if each.amount > 0))
    losses = replace(run, effects=tuple(each for each in run.effects if each.amount < 0))
    lines = []
    for old in ledger:
        if old.id != run.id or (old == losses and losses.effects):
            lines.append(old)
        elif all(each.amount > 0 for each in old.effects):
            lines.append(gains)
    return (*lines, *(new for new in (gains, losses) if new.effects and new not in lines))


def totals(
    ledger: Ledger,
    resources: Iterable[Resource],
    member_ids: Sequence[str],
    ally_ids: Sequence[str] = (),
) -> dict[str, dict[str, int]]:
    """`[resource][holder]` after every line in order. A total never falls below 0."""
    result = {}
    for resource in resources:
        held = dict.fromkeys(member_ids if resource.per_member else [EVERYONE], 0)
        for line in ledger:
            if line.kind == "respite":
                resting = [each for each in held if resource.rests_allies or each not in ally_ids]
                held |= {holder: resource.after_respite(held[holder]) for holder in resting}
            for effect in line.effects:
                if effect.resource == resource.key:
                    for holder in held:
                        if effect.holder in (EVERYONE, holder):
                            held[holder] = max(0, held[holder] + effect.amount)
        result[resource.key] = held
    return result
