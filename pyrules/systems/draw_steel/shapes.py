"""The shapes that a generated encounter can take."""

from typing import Literal

from pyrules.systems.draw_steel.formulas import STARS

Shape = Literal["mixed", "leader", "horde", "solo"]
SHAPES: dict[Shape, str] = {
    "mixed": "Mixed band",
    "leader": "Leader and troops",
    "horde": "Minion horde",
    "solo": "Solo",
}
PATTERNS: dict[Shape, tuple[list[str], list[str]]] = {
    "mixed": (
        ["troop troop minion", "troop troop troop", "troop troop"],
        ["troop minion", "troop"],
    ),
    "leader": (
        ["leader troop troop minion", "leader troop minion", "leader troop troop"],
        ["leader troop", "leader minion", "leader"],
    ),
    "horde": (
        ["minion minion troop", "minion minion minion troop", "minion minion"],
        ["minion troop troop", "minion troop", "minion"],
    ),
    "solo": (["solo"], ["solo minion", "solo troop", "solo troop minion"]),
}
"""For each shape, a kind of creature for each line: the truest patterns, then the others."""

NEEDS: dict[Shape, str] = {"mixed": "troop", "leader": "leader", "horde": "minion", "solo": "solo"}
"""The kind of creature that is in each of a shape's patterns."""


def kind_of(organization: str) -> str:
    """Hordes, platoons and elites are all troops."""
    return organization if organization in ("minion", *STARS) else "troop"
