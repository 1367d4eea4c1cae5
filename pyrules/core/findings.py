"""What a game's reader found in another tool's file."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pyrules.core.bestiary import Beast
from pyrules.core.group import Member
from pyrules.core.play import Setup


class FoundMember(NamedTuple):
    """A character, and the resources that they hold."""

    member: Member
    holdings: Mapping[str, int]


class FoundScene(NamedTuple):
    """A scene. `kind` is the key of its `SceneKind`."""

    name: str
    kind: str
    notes: str
    setup: Setup


class Findings(NamedTuple):
    """The contents of one file. `source` says what it is; `skipped`, what was left out and why."""

    source: str
    creatures: Sequence[Beast] = ()
    members: Sequence[FoundMember] = ()
    scenes: Sequence[FoundScene] = ()
    skipped: Sequence[str] = ()
    given: Sequence[tuple[str, ...]] = ()
    """The paths of the fields that a list has columns for. Empty when the file has them all."""
