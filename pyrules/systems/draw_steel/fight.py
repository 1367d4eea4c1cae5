"""A fight in play: who starts, Malice, squads and captains, and villain actions."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from pyrules.core.dice import Luck, read_dice, roll_dice
from pyrules.core.errors import BlockedMoveError, IllegalMoveError, InvalidInputError
from pyrules.core.fields import Whole, read_field
from pyrules.core.fight_events import (
    Change,
    Changed,
    Ended,
    Muster,
    RoundBegan,
    TurnGroup,
    Unit,
)
from pyrules.core.fights import AMOUNT, Amount, BaseFight, split, units_of
from pyrules.core.ledger import Effect
from pyrules.core.parties import VICTORIES
from pyrules.core.play import Event
from pyrules.core.wording import signed
from pyrules.systems.draw_steel.creatures import Foe
from pyrules.systems.draw_steel.encounters import Encounter, InitiativeGroup, Place
from pyrules.systems.draw_steel.features import Feature, Part, malice_in
from pyrules.systems.draw_steel.heroes import MALICE_OWED, Party
from pyrules.systems.draw_steel.initiative import initiative_groups
from pyrules.systems.draw_steel.power_roll import DICE
from pyrules.systems.draw_steel.stat_blocks import Edge, judged

Side = Literal["heroes", "foes"]
CONDITIONS = (
    *("Bleeding", "Dazed", "Frightened", "Grabbed", "Prone"),
    *("Restrained", "Slowed", "Taunted", "Weakened"),
)
SQUAD = 8
MALICE = Whole("Malice", 0, 999)
AREA = Whole("Minions in the area", 0, SQUAD)
_PLAYERS_CHOOSE = 6
_Index = Annotated[int, Whole("The ability", 0, 999)]


@dataclass(frozen=True)
class Tossed(Event):
    """The d10 that says who chooses the side to start."""

    TAG = "tossed"
    die: int

    @property
    def text(self) -> str:
        """The die, and what it means."""
        who = "the players choose" if self.die >= _PLAYERS_CHOOSE else "the Director chooses"
        return f"The d10 shows {self.die}: {who} who starts."


@dataclass(frozen=True)
class Began(Event):
    """The first round, with the foes as they were set out, and where its Malice came from."""

    TAG = "began"
    first: Side
    muster: Muster
    waiting: tuple[str, ...]
    victories: int
    owed: int
    heroes: int

    @property
    def malice(self) -> int:
        """The Malice of round 1."""
        return self.victories + self.owed + self.heroes + 1


@dataclass(frozen=True)
class MaliceChanged(Event):
    """Malice was gained or, below 0, spent."""

    TAG = "malice"
    amount: int


@dataclass(frozen=True)
class RoundTurned(RoundBegan):
    """The next round, and the Malice that it brought."""

    TAG = "round_turned"
    malice: int = 0


@dataclass(frozen=True)
class Used(Event):
    """A unit paid for one of its features, or used a villain action."""

    TAG = "used"
    unit: str
    feature: int
    name: str
    malice: int
    is_villain: bool


@dataclass(frozen=True)
class AbilityRolled(Event):
    """A unit made the power roll of a paragraph of one of its features."""

    TAG = "ability_rolled"
    unit: str
    feature: int
    part: int
    dice: tuple[int, ...]
    tier: int
    working: str
    result: str


def set_out(encounter: Encounter, group: Party) -> Muster:
    """The foes in their initiative groups, minions in squads."""
    groups, lines = initiative_groups(encounter, group), encounter.lines
    sizes: dict[str, list[tuple[str, int]]] = {key: [] for key in lines}
    turn_groups = []
    for place, each in enumerate(groups, 1):
        turns = max(lines[p.foe].turns for p in each.places)
        turn_groups.append(
            TurnGroup(f"group/{place}", f"Group {place}", turns, each.from_round, each.from_heroes)
        )
        for p in each.places:
            sizes[p.foe] += [(f"group/{place}", n) for n in _unit_sizes(lines[p.foe], p.count)]
    units = [
        unit for key, foe in lines.items() for unit in units_of(foe, key, sizes[key], foe.stamina)
    ]
    return Muster(tuple(turn_groups), tuple(units))


def _unit_sizes(foe: Foe, count: int) -> list[int]:
    return split(count, SQUAD if foe.is_minion else 1)


def modifier_amount(entry: str) -> int | None:
    """The number in an immunity or weakness such as `Fire 5`."""
    found = re.search(r"\d{1,4}", entry)
    return int(found[0]) if found else None


@dataclass(frozen=True)
class Fight(BaseFight[Encounter, Party]):
    """An encounter being played. It waits for `begin` to say which side starts."""

    EVENTS = (*BaseFight.EVENTS, Tossed, Began, MaliceChanged, RoundTurned, Used, AbilityRolled)
    first: Side | None = None
    toss: Tossed | None = None
    malice: int = 0
    gain: str = ""
    """How this round's Malice was reached."""
    owed: int = 0
    villain_actions: tuple[tuple[str, int, int], ...] = ()
    """The unit, the feature and the round of each that has been used."""
    latest_roll: AbilityRolled | None = None

    @classmethod
    def moves(cls) -> tuple[Callable[..., Event | list[Event]], ...]:
        own = cls.roll_for_start, cls.begin, cls.set_malice, cls.use, cls.roll_ability
        return (*super().moves(), *own, cls.set_captain, cls.shield)

    @classmethod
    def start(cls, setup: Encounter, group: Party) -> Self:
        return super().start(setup, group).regrouped(group)

    def regrouped(self, group: Party) -> Self:
        fight = super().regrouped(group)
        if self.first:
            return fight
        muster = set_out(self.setup, fight.opposed)
        waiting = frozenset(each.id for each in muster.turn_groups if not fight.is_due(each, 1))
        return replace(fight, muster=muster, waiting=waiting)

    def amended(self, setup: Encounter) -> Self:
        return (
            super().amended(setup)
            if self.first
            else replace(self, setup=setup).regrouped(self.group)
        )

    def reinforced(self, foe: Foe, key: str, count: int) -> Muster:
        """Those added in one round share a group, and minions added to it fill its squads."""
        turn_groups, units = self.muster.turn_groups, dict(self.units)
        late = f"late/{self.round}/{len(units) if foe.turns > 1 else ''}"
        if all(each.id != late for each in turn_groups):
            turn_groups += (TurnGroup(late, f"Group {len(turn_groups) + 1}", foe.turns),)
        for unit in self.muster.units:
            if unit.is_squad and (unit.turn_group, unit.foe) == (late, key):
                room = min(SQUAD - unit.size, count)
                units[unit.id], count = replace(unit, size=unit.size + room), count - room
        sizes = [(late, size) for size in _unit_sizes(foe, count)]
        made = units_of(foe, key, sizes, foe.stamina, self.muster.units)
        return Muster(turn_groups, (*units.values(), *made))

    @property
    def friends(self) -> dict[str, str]:
        guests = {each.id or f"guest-{at}": each.name for at, each in enumerate(self.setup.allies)}
        return super().friends | guests

    @property
    def fought(self) -> Encounter:
        """Only a group that is still waiting can be left out for the head count."""
        waiting = [
            InitiativeGroup(
                tuple(Place(u.foe, u.size) for u in self.muster.units if u.turn_group == each.id),
                each.from_heroes,
            )
            for each in self.muster.turn_groups
            if each.id in self.waiting
        ]
        return replace(self.setup, groups=tuple(waiting))

    @property
    def living_heroes(self) -> int:
        """A dying hero still counts."""
        return sum(hero.id not in self.dead for hero in self.group.heroes)

    @property
    def side_to_act(self) -> Side | None:
        """The sides alternate; `None` when the round is over, or has not begun."""
        friends = self.friends
        ready = {"heroes" if who in friends else "foes" for who in self.yet_to_act}
        wanted = self.first
        if self.turns:
            wanted = "foes" if self.turns[-1] in friends else "heroes"
        if not ready or not self.first:
            return None
        return wanted if wanted in ready else "heroes" if "heroes" in ready else "foes"

    def foe_of(self, unit: str) -> Foe:
        """A unit's stat block."""
        foe: Foe = self.foes[self.unit(unit).foe]
        return foe

    def state_of(self, unit: Unit) -> str:
        if not unit.standing:
            return "dead"
        return "winded" if not unit.is_squad and 2 * unit.left <= unit.full else ""

    def obstacle_to(self, unit: str, feature: int, part: int | None = None) -> str:
        """Why the rules forbid using a feature, or paying for a paragraph of it, now."""
        if part is None and self._feature(unit, feature).kind == "villain":
            if any(used[:2] == (unit, feature) for used in self.villain_actions):
                return "Already used in this fight."
            if any(used[2] == self.round for used in self.villain_actions):
                return "A villain action has been used this round."
        cost = self._cost(unit, feature, part)
        return f"It costs {cost} Malice; you have {self.malice}." if cost > self.malice else ""

    def roll_for_start(self, luck: Luck | None = None, die: int | None = None) -> Tossed:
        """Roll the d10, or give it."""
        return Tossed((roll_dice([10], luck) if die is None else read_dice([die], [10]))[0])

    def begin(self, first: Side, party_now: Party | None = None) -> Began:
        """Start round 1, with its Malice. What is owed may have changed since it was set out."""
        victories = int(self.group.mean(VICTORIES.key))
        owed = (party_now or self.group).total(MALICE_OWED.key)
        waiting = tuple(sorted(self.waiting))
        return Began(first, self.muster, waiting, victories, owed, self.living_heroes)

    def next_round(self) -> RoundTurned:
        return RoundTurned(super().next_round().arrivals, self.living_heroes + self.round + 1)

    def set_malice(self, malice: Annotated[int, MALICE]) -> MaliceChanged:
        """Gain or spend Malice by hand, to leave this much."""
        return MaliceChanged(read_field("malice", MALICE, malice) - self.malice)

    def use(
        self, unit: str, feature: _Index, part: int | None = None, overrule: bool = False
    ) -> Used:
        """Pay for a feature or for one paragraph of it, or use a villain action."""
        if (obstacle := self.obstacle_to(unit, feature, part)) and not overrule:
            raise BlockedMoveError(obstacle)
        used, cost = self._feature(unit, feature), min(self._cost(unit, feature, part), self.malice)
        return Used(unit, feature, used.name, cost, part is None and used.kind == "villain")

    def roll_ability(
        self,
        unit: str,
        feature: _Index,
        part: _Index = 0,
        edge: Edge = 0,
        luck: Luck | None = None,
        dice: tuple[int, ...] | None = None,
    ) -> AbilityRolled:
        """Make an ability's power roll, with these dice or the app's."""
        rolled = self._part(unit, feature, part)
        if rolled.bonus is None:
            raise IllegalMoveError("That ability has no power roll.")
        faces = roll_dice(DICE, luck) if dice is None else read_dice(dice, DICE)
        made = judged(rolled.bonus, edge, faces)
        result = rolled.tiers[made["tier"] - 1] if rolled.tiers else ""
        return AbilityRolled(unit, feature, part, faces, made["tier"], made["text"], result)

    def damage(
        self,
        unit: str,
        amount: Amount,
        area: Annotated[int, AREA] = 0,
        modifiers: tuple[str, ...] = (),
    ) -> Changed:
        """Deal damage; to a squad, `area` is how many of its minions an area effect catches.

        `modifiers` are the creature's immunities and weaknesses that apply, such as `Fire 5`.
        Each kind counts once, at its highest, after all else.
        """
        target, foe = self.unit(unit), self.foe_of(unit)
        dealt, area = read_field("amount", AMOUNT, amount), read_field("area", AREA, area)
        if area and target.is_squad:
            dealt = min(dealt, target.stamina) * min(area, target.standing)

        def highest(entries: Iterable[str]) -> int:
            return max((modifier_amount(e) or 0 for e in entries if e in modifiers), default=0)

        return self.wound(target, max(dealt + highest(foe.weaknesses) - highest(foe.immunities), 0))

    def heal(self, unit: str, amount: Amount) -> Changed:
        self._refuse_minions(unit)
        return super().heal(unit, amount)

    def shield(self, unit: str, amount: Amount) -> Changed:
        """Give temporary Stamina. It does not add up: the larger amount stays."""
        self._refuse_minions(unit)
        target, amount = self.unit(unit), read_field("amount", AMOUNT, amount)
        return self.changed(
            "temporary", amount, replace(target, temporary=max(target.temporary, amount))
        )

    def set_captain(self, unit: str, captain: str = "") -> Changed:
        """Give a squad a captain, or with none take its captain away."""
        if not self.unit(unit).is_squad:
            raise IllegalMoveError("Only a squad of minions has a captain.")
        if captain and not (self.foe_of(captain).can_captain and self.unit(captain).standing):
            raise IllegalMoveError("A captain is a living creature, and not a minion or a mount.")
        return self.changed("captain", 0, self._led(self.unit(unit), captain))

    def changed(self, change: Change, amount: int, unit: Unit) -> Changed:
        led = [each for each in self.muster.units if each.captain == unit.id and not unit.standing]
        return Changed(change, amount, (unit, *(self._led(squad, "") for squad in led)))

    def _led(self, squad: Unit, captain: str) -> Unit:
        """A captain's Stamina comes and goes with them, and no minion dies or rises for it."""
        foe = self.foe_of(squad.id)
        each = foe.stamina + (foe.captain_stamina if captain else 0)
        hurt = min(squad.lost - squad.fallen * squad.stamina, each - 1)
        return replace(squad, captain=captain, stamina=each, lost=squad.fallen * each + hurt)

    def _refuse_minions(self, unit: str) -> None:
        if self.unit(unit).is_squad:
            raise IllegalMoveError("Minions gain no Stamina, temporary or otherwise.")

    def _feature(self, unit: str, feature: int) -> Feature:
        features = self.foe_of(unit).all_features
        if not 0 <= feature < len(features):
            raise InvalidInputError("This creature has no such ability.", "feature")
        return features[feature]

    def _part(self, unit: str, feature: int, part: int) -> Part:
        parts = self._feature(unit, feature).parts
        if not 0 <= part < len(parts):
            raise InvalidInputError("This ability has no such paragraph.", "part")
        return parts[part]

    def _cost(self, unit: str, feature: int, part: int | None) -> int:
        paid = self._feature(unit, feature) if part is None else self._part(unit, feature, part)
        return malice_in(paid.cost)

    @property
    def status(self) -> str:
        return super().status if self.first or self.ended else "About to start"

    def check(self, event: Event) -> None:
        super().check(event)
        if self.first and isinstance(event, Tossed | Began):
            raise IllegalMoveError("The fight has already begun.")
        if not self.first and not isinstance(event, Tossed | Began | Ended):
            raise IllegalMoveError("Say which side starts first.")

    def after(self, event: Event) -> Self:
        match event:
            case Tossed():
                return replace(self, toss=event)
            case Began(first, muster, waiting, victories, owed, heroes):
                gain = f"{victories} for Victories + {owed} owed + {heroes} for heroes"
                gain += " + 1 for the round"
                return replace(
                    self,
                    first=first,
                    muster=muster,
                    waiting=frozenset(waiting),
                    owed=owed,
                    malice=event.malice,
                    gain=gain,
                )
            case RoundTurned(_, malice):
                fight = super().after(event)
                gain = f"{malice - fight.round} for heroes + {fight.round} for the round"
                return replace(fight, malice=self.malice + malice, gain=gain)
            case MaliceChanged(amount):
                return replace(self, malice=self.malice + amount)
            case Used(unit, feature, _, malice, is_villain):
                used = self.villain_actions + ((unit, feature, self.round),) * is_villain
                return replace(self, malice=self.malice - malice, villain_actions=used)
            case AbilityRolled():
                return replace(self, latest_roll=event)
        return super().after(event)

    def describe(self, event: Event) -> str:
        match event:
            case Tossed():
                return event.text
            case Began(first):
                return f"Round 1. The {first} start. {event.malice} Malice."
            case RoundTurned(_, malice):
                return f"{super().describe(event)} Malice +{malice}, to {self.malice + malice}."
            case MaliceChanged(amount):
                return f"Malice {signed(amount)}, to {self.malice + amount}."
            case Used(unit, _, name, malice):
                return f"{self.name_of(unit)} uses {name}{f', for {malice} Malice' * bool(malice)}."
            case AbilityRolled(unit, feature):
                name = f"{self.name_of(unit)}, {self._feature(unit, feature).name}"
                return f"{name}: {event.working}. {event.result}".strip()
        return super().describe(event)

    def effects(self) -> tuple[Effect, ...]:
        return (Effect(MALICE_OWED.key, -self.owed),) if self.owed else ()
