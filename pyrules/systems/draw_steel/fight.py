"""A fight in play: who starts, Malice, squads and captains, and villain actions."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Self

from pyrules.core.dice import Luck, read_dice, roll_dice
from pyrules.core.errors import BlockedMoveError, IllegalMoveError
from pyrules.core.fields import Whole, read_field
from pyrules.core.fight_events import Change, Changed, Ended
from pyrules.core.fights import AMOUNT, Amount, BaseFight
from pyrules.core.ledger import Effect
from pyrules.core.musters import Muster, Unit
from pyrules.core.parties import VICTORIES
from pyrules.core.play import Event
from pyrules.core.wording import counted, signed
from pyrules.systems.draw_steel.creatures import Foe
from pyrules.systems.draw_steel.encounters import Encounter, InitiativeGroup, Place
from pyrules.systems.draw_steel.features import Cost, malice_cost
from pyrules.systems.draw_steel.fight_events import (
    AbilityRolled,
    Began,
    MaliceChanged,
    RoundTurned,
    Side,
    Tossed,
    Used,
)
from pyrules.systems.draw_steel.heroes import BANES_CARRIED, MALICE_OWED, Party
from pyrules.systems.draw_steel.musters import SQUAD, led_by, set_out, with_reinforcements
from pyrules.systems.draw_steel.power_roll import DICE
from pyrules.systems.draw_steel.stat_blocks import Edge, judged

CONDITIONS = (
    *("Bleeding", "Dazed", "Frightened", "Grabbed", "Prone"),
    *("Restrained", "Slowed", "Taunted", "Weakened"),
)
MALICE = Whole("Malice", 0, 999)
AREA = Whole("Minions in the area", 0, SQUAD)
_Index = Annotated[int, Whole("The ability", 0, 999)]


@dataclass(frozen=True)
class Fight(BaseFight[Encounter, Party]):
    """An encounter being played. It waits for `begin` to say which side starts."""

    EVENTS = (*BaseFight.EVENTS, Tossed, Began, MaliceChanged, RoundTurned, Used, AbilityRolled)
    began: Began | None = None
    toss: Tossed | None = None
    malice: int = 0
    gain: str = ""
    """How this round's Malice was reached."""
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
        if self.began:
            return fight
        muster = set_out(self.setup, fight.opposed)
        heroes = len(group.heroes)
        waiting = frozenset(each.id for each in muster.turn_groups if not each.is_due(1, heroes))
        return replace(fight, muster=muster, waiting=waiting)

    def amended(self, setup: Encounter) -> Self:
        if self.began:
            return super().amended(setup)
        return replace(self, setup=setup).regrouped(self.group)

    def reinforced(self, foe: Foe, key: str, count: int) -> Muster:
        return with_reinforcements(self.muster, foe, key, count, self.round)

    @property
    def has_begun(self) -> bool:
        return self.began is not None

    @property
    def first(self) -> Side | None:
        """The side that starts each round, once the fight has begun."""
        return self.began.first if self.began else None

    @property
    def owed(self) -> int:
        """The Malice that consequences brought into the fight."""
        return self.began.owed if self.began else 0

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
        if not self.began or not self.yet_to_act:
            return None
        friends, wanted = self.friends, self.began.first
        ready: set[Side] = {"heroes" if who in friends else "foes" for who in self.yet_to_act}
        if self.turns:
            wanted = "foes" if self.turns[-1] in friends else "heroes"
        return wanted if wanted in ready else ready.pop()

    def foe_of(self, unit: str) -> Foe:
        """A unit's stat block."""
        foe: Foe = self.setup.lines[self.unit(unit).foe]
        return foe

    def state_of(self, unit: Unit) -> str:
        if not unit.standing:
            return "dead"
        return "winded" if not unit.is_squad and 2 * unit.left <= unit.full else ""

    def cost_of(self, unit: str, feature: int, part: int | None = None) -> Cost:
        """The Malice for a feature, or for one paragraph of it."""
        whole = self.foe_of(unit).feature(feature)
        return malice_cost((whole if part is None else whole.part(part)).cost)

    def obstacle_to(self, unit: str, feature: int, part: int | None = None, malice: int = 0) -> str:
        """Why the rules forbid using a feature, or paying for a paragraph of it, now."""
        user = self.unit(unit)
        if not user.standing:
            return f"{user.name} is dead."
        if user.turn_group in self.waiting:
            return f"{user.name} has yet to join the fight."
        if part is None and self.foe_of(unit).feature(feature).kind == "villain":
            if any(used[:2] == (unit, feature) for used in self.villain_actions):
                return "Already used in this fight."
            if any(used[2] == self.round for used in self.villain_actions):
                return "A villain action has been used this round."
        cost = malice or self.cost_of(unit, feature, part).least
        return f"It costs {cost} Malice; you have {self.malice}." if cost > self.malice else ""

    def roll_for_start(self, luck: Luck | None = None, die: int | None = None) -> Tossed:
        """Roll the d10, or give it."""
        return Tossed((roll_dice([10], luck) if die is None else read_dice([die], [10]))[0])

    def begin(self, first: Side, party_now: Party | None = None) -> Began:
        """Start round 1, with its Malice. What is owed may have changed since it was set out."""
        victories = int(self.group.mean(VICTORIES.key))
        now, waiting = party_now or self.group, tuple(sorted(self.waiting))
        owed = now.total(MALICE_OWED.key)
        banes = {h.id: n for h in self.group.heroes if (n := now.total(BANES_CARRIED.key, h.id))}
        return Began(first, self.muster, waiting, victories, owed, self.living_heroes, banes)

    def next_round(self) -> RoundTurned:
        return RoundTurned(super().next_round().arrivals, self.living_heroes + self.round + 1)

    def set_malice(self, malice: Annotated[int, MALICE]) -> MaliceChanged:
        """Gain or spend Malice by hand, to leave this much."""
        return MaliceChanged(read_field("malice", MALICE, malice) - self.malice)

    def use(
        self,
        unit: str,
        feature: _Index,
        part: int | None = None,
        overrule: bool = False,
        malice: object = None,
    ) -> Used:
        """Pay for a feature or for one paragraph of it, or use a villain action.

        `malice` is what to spend where the cost can rise, as one for each target does.
        """
        cost, can_rise = self.cost_of(unit, feature, part)
        if malice is not None:
            allowed = Whole("The Malice spent", cost, MALICE.high if can_rise else cost)
            cost = read_field("malice", allowed, malice)
        if (obstacle := self.obstacle_to(unit, feature, part, cost)) and not overrule:
            raise BlockedMoveError(obstacle)
        used = self.foe_of(unit).feature(feature)
        is_villain = part is None and used.kind == "villain"
        return Used(unit, feature, used.name, min(cost, self.malice), is_villain)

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
        rolled = self.foe_of(unit).feature(feature).part(part)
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
        return self.wound(target, foe.suffers(dealt, modifiers))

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
        """Give a squad a captain, who leaves any other; or with none, take its captain away."""
        if not self.unit(unit).is_squad:
            raise IllegalMoveError("Only a squad of minions has a captain.")
        if captain and not (self.foe_of(captain).can_captain and self.unit(captain).standing):
            raise IllegalMoveError("A captain is a living creature, and not a minion or a mount.")
        left = [each for each in self._without(captain) if each.id != unit] if captain else []
        return Changed("captain", 0, (led_by(self.unit(unit), self.foe_of(unit), captain), *left))

    def changed(self, change: Change, amount: int, unit: Unit) -> Changed:
        return Changed(change, amount, (unit, *([] if unit.standing else self._without(unit.id))))

    def _without(self, captain: str) -> list[Unit]:
        """What this captain leads, once they are gone."""
        squads = [each for each in self.muster.units if each.captain == captain]
        return [led_by(squad, self.foe_of(squad.id), "") for squad in squads]

    def _refuse_minions(self, unit: str) -> None:
        if self.unit(unit).is_squad:
            raise IllegalMoveError("Minions gain no Stamina, temporary or otherwise.")

    @property
    def status(self) -> str:
        return super().status if self.began or self.ended else "About to start"

    def check(self, event: Event) -> None:
        super().check(event)
        if self.began and isinstance(event, Tossed | Began):
            raise IllegalMoveError("The fight has already begun.")
        if not self.began and not isinstance(event, Tossed | Began | Ended):
            raise IllegalMoveError("Say which side starts first.")

    def after(self, event: Event) -> Self:
        match event:
            case Tossed():
                return replace(self, toss=event)
            case Began():
                return replace(
                    self,
                    began=event,
                    muster=event.muster,
                    waiting=frozenset(event.waiting),
                    conditions={
                        hero: (f"{counted(banes, 'bane')} on next roll",)
                        for hero, banes in event.banes.items()
                    },
                    malice=event.malice,
                    gain=event.working,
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
                name = f"{self.name_of(unit)}, {self.foe_of(unit).feature(feature).name}"
                return f"{name}: {event.working}. {event.result}".strip()
        return super().describe(event)

    def effects(self) -> tuple[Effect, ...]:
        if not self.began:
            return ()
        taken = [Effect(BANES_CARRIED.key, -n, hero) for hero, n in self.began.banes.items()]
        return tuple(e for e in (Effect(MALICE_OWED.key, -self.owed), *taken) if e.amount)
