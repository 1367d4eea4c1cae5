"""The shapes of a generated encounter: which ranks it has, and how many of each."""

from collections.abc import Sequence
from typing import Literal

from pyrules.systems.mcdm_playtest.creatures import Foe, Rank

Shape = Literal["even", "leader", "horde", "solo"]
SHAPES: dict[Shape, str] = {
    "even": "Even match",
    "leader": "Leader and troops",
    "horde": "Horde",
    "solo": "Solo",
}

Pattern = list[tuple[Rank, range]]
"""One kind of creature for each place, in any of these numbers."""


def _span(low: int, high: int) -> range:
    return range(max(low, 0), max(low, high, 0) + 1)


def patterns(shape: Shape, side: int, kept: Sequence[Foe]) -> list[list[Pattern]]:
    """Ways to complete a shape around the kept foes, against `side` heroes and allies.

    The first list holds the truest to the shape; later ones are for when it has too few.
    """

    def have(rank: Rank) -> int:
        return sum(foe.count for foe in kept if foe.rank == rank)

    def star(rank: Rank) -> Pattern:
        return [] if have(rank) else [(rank, _span(1, 1))]

    def pairs(count: int) -> list[Pattern]:
        splits = [(count - few, few) for few in range(count // 2, -1, -1)]
        return [[("standard", _span(n, n)) for n in split if n] for split in splits]

    if shape == "solo":
        guards: Pattern = [*star("solo"), ("standard", _span(1, max(2, side // 2)))]
        return [[star("solo")], [guards, [*star("solo"), ("minion", _span(2, 3 * side))]]]
    if shape == "leader":
        troops: Pattern = [*star("leader"), ("standard", _span(1, 2 * side))]
        minions: Pattern = [("minion", _span(3, 5 * side))]
        lone = [star("leader")] if have("standard") or have("minion") else []
        return [[troops + minions, troops, star("leader") + minions], lone]
    if shape == "horde":
        horde: Pattern = [("minion", _span(max(5, 2 * side) - have("minion"), 15 * side))]
        return [[[*horde, ("standard", _span(1, -(-side // 2)))], horde]]
    near = [side - 1, side + 1] if side > 1 else [2]
    return [
        [
            each
            for count in counts
            if count >= have("standard")
            for each in pairs(count - have("standard"))
        ]
        for counts in ([side], near)
    ]
