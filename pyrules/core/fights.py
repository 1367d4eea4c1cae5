"""An encounter in play: rounds, turns, Stamina, conditions, reinforcements and the ending."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pyrules.core.encounters import E
from pyrules.core.errors import IllegalMoveError, InvalidInputError
from pyrules.core.fields import Text, Whole, read_field
from pyrules.core.fight_events import (
    Acted,
    Arrived,
    Change,
    Changed,
    Ended,
    Fell,
    Marked,
    Result,
    RoundBegan,
)
from pyrules.core.group import Member
from pyrules.core.ledger import Effect
from pyrules.core.musters import Muster, TurnGroup, Unit
from pyrules.core.parties import VICTORIES
from pyrules.core.play import Event, G, Play
from pyrules.core.wording import listed

OUTCOMES: dict[Result, str] = {"won": "Won", "avoided": "Avoided", "lost": "Lost or fled"}
AMOUNT = Whole("The amount", 1, 9999)
Amount = Annotated[int, AMOUNT]
_CONDITION = Text("A condition", 60, required=True)


@dataclass(frozen=True)
class BaseFight(Play[E, G]):
    """A fight at one moment. `turns` are those taken in this round, in order."""

    EVENTS: ClassVar[tuple[type[Event], ...]] = (
        *(Acted, RoundBegan, Arrived, Changed, Marked, Fell, Ended),
    )
    muster: Muster = field(default_factory=Muster)
    round: int = 1
    turns: tuple[str, ...] = ()
    waiting: frozenset[str] = frozenset()
    dead: frozenset[str] = frozenset()
    conditions: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    ended: Ended | None = None
    attendance: tuple[tuple[Member, ...], ...] = ()
    """Who took part in each earlier round."""
    leavers: tuple[Member, ...] = ()
    """Who has left the table during this one."""

    @classmethod
    def moves(cls) -> tuple[Callable[..., Event | list[Event]], ...]:
        """Every move."""
        return (
            *(cls.take_turn, cls.next_round, cls.bring_in, cls.mark, cls.fall),
            *(cls.damage, cls.heal, cls.defeat, cls.restore, cls.end),
        )

    @abstractmethod
    def reinforced(self, foe: Any, key: str, count: int) -> Muster:
        """The foes' side with so many more of a line's creatures."""

    @property
    def has_begun(self) -> bool:
        """Whether any fighting has been noted."""
        return bool(
            self.attendance or self.turns or any(u.lost or u.fallen for u in self.muster.units)
        )

    @cached_property
    def opposed(self) -> G:
        """The group to price the fight for: those who were there in more than half its rounds.

        When no hero was, it is everyone who took part.
        """
        rounds = (*self.attendance, (*self.group.members, *self.leavers))
        everyone = {member.id: member for members in rounds for member in members}
        stays = Counter(member.id for members in rounds for member in members)
        most = [member for who, member in everyone.items() if 2 * stays[who] > len(rounds)]
        is_manned = any(not member.ally for member in most)
        return replace(self.group, members=tuple(most if is_manned else everyone.values()))

    @property
    def fought(self) -> E:
        """The encounter to price, as it has turned out."""
        return self.setup

    def regrouped(self, group: G) -> Self:
        counted = (*self.group.members, *self.leavers) if self.has_begun or not group.heroes else ()
        return replace(self, group=group, leavers=tuple(m for m in counted if not group.has(m.id)))

    @cached_property
    def units(self) -> dict[str, Unit]:
        """Every unit, by id."""
        return {unit.id: unit for unit in self.muster.units}

    @property
    def foes(self) -> Mapping[str, Any]:
        """The encounter's lines, by the key that their units hold."""
        return self.setup.lines

    @property
    def friends(self) -> dict[str, str]:
        """The names of all on the heroes' side, by id."""
        return {member.id: member.name for member in self.group.members}

    @cached_property
    def turns_due(self) -> dict[str, int]:
        """How many turns in a round belong to each friend and turn group that can act."""
        fighting = {unit.turn_group for unit in self.muster.units if unit.standing} - self.waiting
        return {who: 1 for who in self.friends if who not in self.dead} | {
            each.id: each.turns for each in self.muster.turn_groups if each.id in fighting
        }

    @cached_property
    def yet_to_act(self) -> list[str]:
        """The friends and turn groups with a turn left in this round."""
        return [who for who, due in self.turns_due.items() if self.turns.count(who) < due]

    def unit(self, unit_id: str) -> Unit:
        """The unit with this id."""
        if unit_id not in self.units:
            raise InvalidInputError("That creature is not in this fight.", "unit")
        return self.units[unit_id]

    def name_of(self, who: str) -> str:
        """The name of a friend, a unit or a turn group."""
        groups = {each.id: each.name for each in self.muster.turn_groups}
        return self.friends.get(who) or groups.get(who) or self.unit(who).name

    def state_of(self, unit: Unit) -> str:
        """A word for how a unit is doing, if there is one."""
        return "" if unit.standing else "defeated"

    def stamina_of(self, unit: Unit) -> str:
        """A unit's numbers and Stamina, in words."""
        return unit.tally

    def is_due(self, turn_group: TurnGroup, in_round: int) -> bool:
        """Whether a group should be in the fight by this round."""
        return turn_group.is_due(in_round, len(self.group.heroes))

    def take_turn(self, who: str) -> Acted:
        """Note a turn. For one who has had all of theirs, give them back."""
        if who not in self.turns_due:
            raise IllegalMoveError(f"{self.name_of(who)} is out of the fight.")
        return Acted(who, who in self.yet_to_act)

    def next_round(self) -> RoundBegan:
        """Start the next round, whoever has yet to act."""
        due = [each.id for each in self.muster.turn_groups if self.is_due(each, self.round + 1)]
        return RoundBegan(tuple(who for who in due if who in self.waiting))

    def bring_in(self, who: str) -> Arrived:
        """Bring a waiting group in now."""
        if who not in self.waiting:
            raise IllegalMoveError(f"{self.name_of(who)} is already in the fight.")
        return Arrived(who)

    def mark(self, who: str, condition: Annotated[str, _CONDITION], is_on: bool = True) -> Marked:
        """Give or end a condition."""
        self.name_of(who)
        return Marked(who, read_field("condition", _CONDITION, condition), is_on)

    def fall(self, who: str, is_dead: bool = True) -> Fell:
        """Note that a hero or an ally has died. One who is only dying fights on."""
        if who not in self.friends:
            raise InvalidInputError("That character is not at the table.", "hero")
        return Fell(who, is_dead)

    def damage(self, unit: str, amount: Amount) -> Changed:
        """Take Stamina away, temporary Stamina first."""
        return self.wound(self.unit(unit), read_field("amount", AMOUNT, amount))

    def heal(self, unit: str, amount: Amount) -> Changed:
        """Give Stamina back, up to what was lost."""
        target = self.unit(unit)
        healed = min(read_field("amount", AMOUNT, amount), target.lost)
        return self.changed("healing", healed, target.having_lost(target.lost - healed))

    def defeat(self, unit: str) -> Changed:
        """Take a creature out of the fight, or one minion of a squad."""
        target = self.unit(unit)
        if not target.standing:
            raise IllegalMoveError(f"{target.name} is already defeated.")
        lost = min(target.lost + target.stamina, target.full) if target.stamina else target.lost
        return self.changed("defeat", 1, replace(target, lost=lost, fallen=target.fallen + 1))

    def restore(self, unit: str) -> Changed:
        """Bring a defeated creature back on 1 Stamina, or one whole minion."""
        target = self.unit(unit)
        if not target.fallen:
            raise IllegalMoveError(f"{target.name} has not been defeated.")
        lost = target.lost - (target.stamina if target.is_squad else min(target.stamina, 1))
        return self.changed("return", 1, replace(target, lost=lost, fallen=target.fallen - 1))

    def end(self, result: Result) -> Ended:
        """End it. A fight avoided is offered one Victory."""
        earned = {"won": self.fought.victories(self.opposed), "avoided": 1, "lost": 0}
        return Ended(result, earned[result])

    def wound(self, unit: Unit, amount: int) -> Changed:
        """The event for damage that has been worked out."""
        absorbed = min(amount, unit.temporary)
        hurt = replace(unit, temporary=unit.temporary - absorbed)
        return self.changed("damage", amount, hurt.having_lost(unit.lost + amount - absorbed))

    def changed(self, change: Change, amount: int, unit: Unit) -> Changed:
        """The event that leaves a unit like this, with whatever follows from it."""
        return Changed(change, amount, (unit,))

    @property
    def outcome(self) -> str | None:
        return OUTCOMES[self.ended.result] if self.ended else None

    @property
    def status(self) -> str:
        return self.outcome or f"Round {self.round}"

    def check(self, event: Event) -> None:
        self.require_going()

    def after(self, event: Event) -> Self:
        match event:
            case Acted(who, True):
                return replace(self, turns=(*self.turns, who))
            case Acted(who, False):
                return replace(self, turns=tuple(each for each in self.turns if each != who))
            case RoundBegan(arrivals):
                return replace(
                    self,
                    round=self.round + 1,
                    turns=(),
                    waiting=self.waiting - set(arrivals),
                    attendance=(*self.attendance, (*self.group.members, *self.leavers)),
                    leavers=(),
                )
            case Arrived(who):
                return replace(self, waiting=self.waiting - {who})
            case Changed(_, _, units):
                now = self.units | {unit.id: unit for unit in units}
                return replace(self, muster=replace(self.muster, units=tuple(now.values())))
            case Marked(who, condition, is_on):
                others = [each for each in self.conditions.get(who, ()) if each != condition]
                held = (*others, condition) if is_on else tuple(others)
                return replace(self, conditions={**self.conditions, who: held})
            case Fell(who, is_dead):
                return replace(self, dead=self.dead | {who} if is_dead else self.dead - {who})
        assert isinstance(event, Ended)
        return replace(self, ended=event)

    def describe(self, event: Event) -> str:
        match event:
            case Acted(who, is_taken):
                return f"{self.name_of(who)} {'acts' if is_taken else 'has yet to act'}."
            case RoundBegan(arrivals):
                names = listed([self.name_of(who) for who in arrivals])
                return f"Round {self.round + 1}." + (f" Joining: {names}." if names else "")
            case Arrived(who):
                return f"{self.name_of(who)} joins the fight."
            case Changed():
                return self._describe_change(event)
            case Marked(who, condition, is_on):
                return f"{self.name_of(who)}: {condition}{'' if is_on else ' ends'}."
            case Fell(who, is_dead):
                return f"{self.name_of(who)} {'dies' if is_dead else 'is alive'}."
        assert isinstance(event, Ended)
        return f"The fight is {OUTCOMES[event.result].lower()}."

    def _describe_change(self, event: Changed) -> str:
        unit = event.units[0]
        what = {
            "damage": f"takes {event.amount}",
            "healing": f"regains {event.amount}",
            "temporary": f"gains {event.amount} temporary Stamina",
            "defeat": "loses a minion" if unit.is_squad else "goes down",
            "return": "regains a minion" if unit.is_squad else "gets up",
            "captain": f"follows {self.name_of(unit.captain) if unit.captain else 'no captain'}",
        }[event.change]
        state = self.state_of(unit)
        return f"{unit.name} {what}: {unit.tally}{f', {state}' if state else ''}."

    def _newcomers(self, setup: E) -> list[tuple[Any, str, int]]:
        """Each line that has more creatures in this set-up: the line, its key and how many."""
        had = {key: foe.count for key, foe in self.setup.lines.items()}
        lines = setup.lines.items()
        return [(foe, key, more) for key, foe in lines if (more := foe.count - had.get(key, 0)) > 0]

    def amended(self, setup: E) -> Self:
        """Creatures added to the encounter join the fight at once."""
        counts = {key: foe.count for key, foe in setup.lines.items()}
        if any(counts.get(key, 0) < foe.count for key, foe in self.setup.lines.items()):
            raise IllegalMoveError("A foe leaves a fight by being defeated, or by undo.")
        fight = replace(self, setup=setup)
        for foe, key, count in self._newcomers(setup):
            fight = replace(fight, muster=fight.reinforced(foe, key, count))
        return fight

    def describe_amendment(self, setup: E) -> str:
        added = [f"{count} × {foe.title}" for foe, _, count in self._newcomers(setup)]
        return f"Reinforcements: {listed(added)}." if added else super().describe_amendment(setup)

    def offer(self) -> tuple[Effect, ...]:
        return (Effect(VICTORIES.key, self.ended.victories if self.ended else 0),)
