"""The builder's view of the initiative groups."""

from typing import TypedDict

from pyrules.core.fields import Bounds, bounds_of
from pyrules.core.fight_views import joins
from pyrules.core.views import Rule
from pyrules.core.wording import number
from pyrules.systems.draw_steel import fight_rules
from pyrules.systems.draw_steel.encounters import (
    Encounter,
    InitiativeGroup,
)
from pyrules.systems.draw_steel.heroes import Party
from pyrules.systems.draw_steel.initiative import group_advice, initiative_groups, worth


class PlaceView(TypedDict):
    """Some of a line's creatures in a group. `moves` is how many of them one tap moves."""

    foe: str
    text: str
    moves: str


class GroupView(TypedDict):
    """An initiative group."""

    name: str
    detail: str
    places: list[PlaceView]
    from_heroes: int
    from_round: int
    is_away: bool


class InitiativeView(TypedDict):
    """The initiative groups."""

    groups: list[GroupView]
    advice: list[str]
    rules: list[Rule]
    is_by_hand: bool
    bounds: dict[str, Bounds]


def initiative_view(encounter: Encounter, group: Party) -> InitiativeView:
    """The groups, and the book's advice on them."""
    lines, groups = encounter.lines, initiative_groups(encounter, group)

    def view(place: int, each: InitiativeGroup) -> GroupView:
        when = joins(each.from_round, each.from_heroes)
        return {
            "name": f"Group {place}",
            "detail": " · ".join(filter(None, (f"EV {number(worth(each, lines))}", when))),
            "places": [
                {
                    "foe": place.foe,
                    "text": f"{place.count} × {lines[place.foe].title}",
                    "moves": f"{min(place.count, lines[place.foe].lot)} × {lines[place.foe].title}",
                }
                for place in each.places
            ],
            "from_heroes": each.from_heroes,
            "from_round": each.from_round,
            "is_away": each.from_heroes > len(group.heroes),
        }

    return {
        "groups": [view(place, each) for place, each in enumerate(groups, 1)],
        "advice": group_advice(encounter, group, groups),
        "rules": fight_rules.GROUPS,
        "is_by_hand": any(not each.is_conditional for each in encounter.placed()[0]),
        "bounds": bounds_of(InitiativeGroup),
    }
