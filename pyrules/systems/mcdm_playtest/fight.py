"""An encounter in play. The articles have no rules for a fight, so this only keeps count."""

from dataclasses import dataclass, replace
from typing import Self

from pyrules.core import fight_views
from pyrules.core.budget_views import QuickAddRow
from pyrules.core.fights import BaseFight
from pyrules.core.musters import Muster, TurnGroup, split, units_of
from pyrules.core.planning import Section
from pyrules.systems.mcdm_playtest.creatures import Foe
from pyrules.systems.mcdm_playtest.encounter_views import budget_view, foe_view, quick_add
from pyrules.systems.mcdm_playtest.encounters import Encounter
from pyrules.systems.mcdm_playtest.heroes import Party


@dataclass(frozen=True)
class Fight(BaseFight[Encounter, Party]):
    """An encounter being played. Each creature, or each five minions, is ticked off alone."""

    @classmethod
    def start(cls, setup: Encounter, group: Party) -> Self:
        return super().start(Encounter(), group).amended(setup)

    def reinforced(self, foe: Foe, key: str, count: int) -> Muster:
        sizes = [("", size) for size in split(count, foe.lot)]
        # Minions share a line but not their Stamina, so a line of them only counts.
        made = units_of(foe, key, sizes, foe.stamina * (foe.lot == 1), self.muster.units)
        units = [replace(unit, turn_group=f"{unit.id}/turn") for unit in made]
        turn_groups = [TurnGroup(unit.turn_group, unit.name) for unit in units]
        return Muster((*self.muster.turn_groups, *turn_groups), (*self.muster.units, *units))


class FightView(fight_views.FightView):
    """The fight's screen."""

    quick_add: list[QuickAddRow]


def fight_view(fight: Fight) -> FightView:
    """The fight's screen."""
    foes = [foe_view(foe, fight.opposed) for foe in fight.setup.foes]
    shared = fight_views.fight_view(fight, budget_view(fight.setup, fight.opposed), foes)
    return {**shared, "quick_add": quick_add(fight.opposed)}


def printed(encounter: Encounter, group: Party) -> list[Section]:
    """The encounter on paper."""
    foes = [(foe_view(foe, group), ()) for foe in encounter.foes]
    muster = Fight.start(encounter, group).muster
    return fight_views.printed_fight(budget_view(encounter, group), muster, foes)
