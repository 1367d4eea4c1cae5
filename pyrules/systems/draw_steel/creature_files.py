"""Telling files of creatures apart by their shape, and reading all that can be read."""

from collections.abc import Iterable
from typing import Any

from pyrules.core.errors import InvalidInputError
from pyrules.core.findings import Findings
from pyrules.core.wording import quoted
from pyrules.systems.draw_steel.compendium import is_stat_block, read_stat_block
from pyrules.systems.draw_steel.creatures import Creature
from pyrules.systems.draw_steel.forge_monsters import (
    first_level,
    is_monster,
    malice_feature,
    read_monster,
)
from pyrules.systems.draw_steel.heroes import Scores

_MISSHAPEN = (TypeError, AttributeError, KeyError, RecursionError)
_ONLY_IDS = (
    "it holds only Forge Steel's own ids for its monsters, not the monsters themselves."
    " Build it again here from the library."
)


def _read_one(data: Any, family: str, malice: list[Any]) -> Creature:
    try:
        if not is_monster(data) and not is_stat_block(data):
            raise InvalidInputError("It is not a stat block.")
        creature = read_monster(data, family, malice) if is_monster(data) else read_stat_block(data)
    except _MISSHAPEN:
        raise InvalidInputError("Part of it is not laid out as a stat block is.") from None
    if not creature.name:
        raise InvalidInputError("It has no name.")
    return creature


def _name(data: Any, otherwise: str = "") -> str:
    name = data.get("name") if isinstance(data, dict) else None
    return name.strip() if isinstance(name, str) and name.strip() else otherwise


def _items(data: Any, key: str) -> list[Any]:
    """Unlike `objects`, it keeps what is no object, so that it can be reported."""
    found = data.get(key) if isinstance(data, dict) else None
    return found if isinstance(found, list) else []


def _readable_malice(group: Any, skipped: list[str]) -> list[Any]:
    """Each creature gets a copy, so one bad Malice feature would otherwise lose them all."""
    readable = []
    for data in _items(group, "malice"):
        try:
            malice_feature(data, Scores())
            first_level(data)
        except (InvalidInputError, ValueError, OverflowError, *_MISSHAPEN):
            skipped.append(
                f"The Malice feature {quoted(_name(data, 'with no name'))}: it cannot be read."
            )
        else:
            readable.append(data)
    return readable


def _read_groups(source: str, groups: Iterable[Any]) -> Findings:
    creatures, skipped = [], list[str]()
    for group in groups:
        malice = _readable_malice(group, skipped)
        for place, data in enumerate(_items(group, "monsters"), 1):
            try:
                creatures.append(_read_one(data, _name(group), malice))
            except InvalidInputError as error:
                skipped.append(f"{quoted(_name(data, f'Creature {place}'))}: {error.message}")
    return Findings(source, creatures, skipped=skipped)


def read_creatures(data: object) -> Findings | None:
    """The creatures of a Steel Compendium or Forge Steel file; `None` for any other file.

    One creature that cannot be read is left out, with the reason. A Forge Steel encounter is
    refused.
    """
    if is_monster(data) or is_stat_block(data):
        source = "Forge Steel monster" if is_monster(data) else "Steel Compendium stat block"
        found = _read_groups(source, [{"monsters": [data]}])
        if found.skipped:
            raise InvalidInputError(f"This {source} cannot be read. {found.skipped[0]}")
        return found
    if isinstance(data, dict) and "monsterGroups" in data:
        found = _read_groups("Forge Steel sourcebook", _items(data, "monsterGroups"))
        refused = [
            f"The encounter {quoted(_name(each))}: {_ONLY_IDS}"
            for each in _items(data, "encounters")
        ]
        return found._replace(skipped=[*found.skipped, *refused])
    if any(isinstance(each, dict) and "slots" in each for each in _items(data, "groups")):
        raise InvalidInputError(f"A Forge Steel encounter cannot be imported: {_ONLY_IDS}")
    group = {"monsters": data} if isinstance(data, list) else data
    if any(map(is_stat_block, _items(group, "monsters"))):
        return _read_groups("Steel Compendium stat blocks", [group])
    if any(map(is_monster, _items(group, "monsters"))):
        return _read_groups("Forge Steel monster group", [group])
    return None
