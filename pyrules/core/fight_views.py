"""A fight as the GM, the players and the printer see it, for any game that has one."""

from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

from pyrules.core.budget_views import BudgetView, FoeView
from pyrules.core.fights import OUTCOMES, BaseFight
from pyrules.core.musters import Muster, TurnGroup, Unit
from pyrules.core.planning import Section, section
from pyrules.core.player_view import PlayerView, player_view, public_seat
from pyrules.core.views import Choice, Track, choices


class FriendView(TypedDict):
    """A hero or an ally."""

    id: str
    name: str
    has_acted: bool
    is_dead: bool
    conditions: list[str]


class UnitView(TypedDict):
    """A creature or a squad. `share` is what is left of it, from 0 to 1, where that is known."""

    id: str
    foe: str
    name: str
    stamina: str
    share: float | None
    state: str
    standing: int
    fallen: int
    is_squad: bool
    captain: str
    conditions: list[str]


class TurnGroupView(TypedDict):
    """Units that act together. `waits` says when they join, if they have not yet."""

    id: str
    name: str
    turns: int
    taken: int
    waits: str
    units: list[UnitView]


class FightView(TypedDict):
    """The tracker."""

    status: str
    up_next: str
    friends: list[FriendView]
    turn_groups: list[TurnGroupView]
    conditions: list[str]
    is_round_over: bool
    are_foes_beaten: bool
    results: list[Choice]
    budget: BudgetView
    foes: list[FoeView]


def joins(from_round: int, from_heroes: int) -> str:
    """When a group joins; nothing for one that is always there from the start."""
    when = [
        f"in round {from_round}" if from_round > 1 else "",
        f"with {from_heroes} or more heroes" if from_heroes > 1 else "",
    ]
    return " ".join(["Joins", *filter(None, when)]) if any(when) else ""


def _unit_view(fight: BaseFight[Any, Any], unit: Unit) -> UnitView:
    return {
        "id": unit.id,
        "foe": unit.foe,
        "name": unit.name,
        "stamina": unit.tally,
        "share": unit.share,
        "state": fight.state_of(unit),
        "standing": unit.standing,
        "fallen": unit.fallen,
        "is_squad": unit.is_squad,
        "captain": unit.captain,
        "conditions": list(fight.conditions.get(unit.id, ())),
    }


def _by_turn_group(muster: Muster) -> list[tuple[TurnGroup, list[Unit]]]:
    units: dict[str, list[Unit]] = {each.id: [] for each in muster.turn_groups}
    for unit in muster.units:
        units[unit.turn_group].append(unit)
    return [(each, units[each.id]) for each in muster.turn_groups]


def fight_view(
    fight: BaseFight[Any, Any],
    budget: BudgetView,
    foes: list[FoeView],
    conditions: Sequence[str] = (),
    up_next: str = "",
) -> FightView:
    """The tracker. It offers the game's `conditions`, and any others that are in use."""
    in_use = [each for held in fight.conditions.values() for each in held]
    standing = {unit.turn_group for unit in fight.muster.units if unit.standing}
    heads = len(fight.group.heroes)
    return {
        "status": fight.status,
        "up_next": up_next or f"{len(fight.yet_to_act) or 'Nobody'} yet to act",
        "friends": [
            {
                "id": who,
                "name": name,
                "has_acted": who in fight.turns,
                "is_dead": who in fight.dead,
                "conditions": list(fight.conditions.get(who, ())),
            }
            for who, name in fight.friends.items()
        ],
        "turn_groups": [
            {
                "id": each.id,
                "name": each.name,
                "turns": fight.turns_due.get(each.id, 0),
                "taken": fight.turns.count(each.id),
                "waits": joins(each.from_round, each.from_heroes) * (each.id in fight.waiting),
                "units": [_unit_view(fight, unit) for unit in units],
            }
            for each, units in _by_turn_group(fight.muster)
        ],
        "conditions": list(conditions or dict.fromkeys(in_use)),
        "is_round_over": not fight.yet_to_act,
        "are_foes_beaten": not any(
            each.id in standing and (each.id not in fight.waiting or each.from_heroes <= heads)
            for each in fight.muster.turn_groups
        ),
        "results": choices(OUTCOMES.items()),
        "budget": budget,
        "foes": foes,
    }


def public_view(fight: BaseFight[Any, Any]) -> PlayerView:
    """The round, the heroes' turns and the foes in sight: no Stamina, and nobody yet to come."""

    def notes(who: str, *first: str) -> str:
        return ", ".join(filter(None, [*first, *fight.conditions.get(who, ())]))

    seats = [
        public_seat(name, notes(who, "dead" * (who in fight.dead)), is_done=who in fight.turns)
        for who, name in fight.friends.items()
    ]
    lines = []
    for unit in fight.muster.units:
        if unit.turn_group not in fight.waiting:
            # A unit's own number would tell of others of its kind that are still to come.
            count = f"{unit.standing} × " if unit.is_squad and unit.standing else ""
            note = notes(unit.id, fight.state_of(unit))
            lines.append(f"{count}{fight.setup.lines[unit.foe].title}{f': {note}' if note else ''}")
    return player_view(fight.status, seats=seats, lines=lines)


def printed_fight(
    budget: BudgetView,
    muster: Muster,
    foes: Iterable[tuple[FoeView, Iterable[str]]],
    notes: Iterable[str] = (),
) -> list[Section]:
    """The budget, a place to track each unit, and each kind of foe with its stat block."""

    def boxes(label: str, length: int) -> Track:
        return {"label": label, "filled": 0, "length": length, "tone": "plain", "is_secret": False}

    def entry(turn_group: TurnGroup, unit: Unit) -> str:
        stamina = f"{unit.full} Stamina" if unit.stamina else "damage"
        each = f" ({unit.size} at {unit.stamina})" if unit.is_squad and unit.stamina else ""
        start = "" if turn_group.name == unit.name else f"{turn_group.name}: "
        when = joins(turn_group.from_round, turn_group.from_heroes)
        return f"{start}{unit.name}, {stamina}{each} ________ {when}".strip()

    figures = " · ".join(f"{each['label']} {each['value']}" for each in budget["figures"])
    return [
        section(budget["difficulty"], [figures, *budget["warnings"], *notes], [boxes("Rounds", 8)]),
        section(
            "Turns",
            [entry(each, unit) for each, units in _by_turn_group(muster) for unit in units],
            [boxes(unit.name, unit.size) for unit in muster.units if unit.is_squad],
        ),
        *(
            section(
                f"{foe['count']} × {foe['name']}",
                [
                    f"{foe['facts']['kind']}, level {foe['facts']['level']} · {foe['total']}",
                    *lines,
                    foe["note"],
                ],
            )
            for foe, lines in foes
        ),
    ]
