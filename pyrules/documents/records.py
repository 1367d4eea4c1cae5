"""The kinds of stored record."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, TypedDict

from pyrules import systems
from pyrules.core.bestiary import Beast
from pyrules.core.fields import Checked, Notes, Several, Text, Whole
from pyrules.core.game import Game, SceneKind
from pyrules.core.group import HEAD_COUNT, MEMBERS, HouseRuleSet, Member
from pyrules.core.ledger import Ledger
from pyrules.core.play import Setup
from pyrules.core.runs import Run

BIN = "bin"
EVERYTHING = "*"
"""The shelf that lists every record."""
_COUNT = Whole("A count", 0, 2**53)
Time = Annotated[int, Whole("A time", 0, 8 * 10**15)]
Title = Annotated[str, Text("A name", 80, required=True)]


class Head(TypedDict):
    """What storage keeps beside a record, so that a list need not read the records."""

    id: str
    shelf: str
    name: str
    revision: int
    updated: int
    card: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Record(Checked):
    """What every record has. `updated` is in milliseconds since 1970."""

    KIND: ClassVar[str]
    EDITABLE: ClassVar[tuple[str, ...]] = ("name",)
    """The fields that a screen may edit directly."""

    id: Annotated[str, Text("An id", 64, required=True)]
    game_id: str
    name: Title
    revision: Annotated[int, _COUNT] = 0
    updated: Time = 0
    is_binned: bool = False
    edits: Mapping[str, int] = field(default_factory=dict)
    """How many changes each device has made, which tells a later copy from a diverged one."""

    def __post_init__(self) -> None:
        super().__post_init__()
        for count in self.edits.values():
            _COUNT.read(count)

    @property
    def game(self) -> Game:
        """The game that it belongs to."""
        return systems.game(self.game_id)

    @property
    def shelf(self) -> str:
        """The list that it appears in, unless it is in the bin."""
        return self.KIND

    @property
    def card(self) -> dict[str, Any]:
        """What that list shows of it."""
        return {}

    @cached_property
    def head(self) -> Head:
        """Its entry in the lists."""
        return {
            "id": self.id,
            "shelf": BIN if self.is_binned else self.shelf,
            "name": self.name,
            "revision": self.revision,
            "updated": self.updated,
            "card": {"kind": self.KIND} if self.is_binned else self.card,
        }


@dataclass(frozen=True, kw_only=True)
class PartyRecord(Record):
    """A roster and its house rules."""

    KIND = "party"
    EDITABLE = ("name", "members", "rules")
    members: Annotated[tuple[Member, ...], MEMBERS]
    rules: HouseRuleSet

    def __post_init__(self) -> None:
        super().__post_init__()
        HEAD_COUNT.read(sum(not member.ally for member in self.members))
        for member in self.members:
            Text("A name", 80, required=True).read(member.name)


@dataclass(frozen=True)
class Mark(Checked):
    """A stop of an adventure that a table has dealt with without a run."""

    stop: str
    state: Literal["done", "skipped"]


@dataclass(frozen=True, kw_only=True)
class TableRecord(Record):
    """One group playing a party: who is absent, the ledger, and when they must stop (0: never)."""

    KIND = "table"
    party: str
    absent: tuple[str, ...] = ()
    ledger: Ledger = ()
    marks: tuple[Mark, ...] = ()
    ends_at: Time = 0

    @property
    def card(self) -> dict[str, Any]:
        return {"party": self.party, "game": self.game_id}


@dataclass(frozen=True)
class Intent(Checked):
    """The head count, difficulty and house rules that a scene was last prepared for."""

    heads: Annotated[int, HEAD_COUNT]
    difficulty: str
    rules: HouseRuleSet


@dataclass(frozen=True, kw_only=True)
class SceneRecord(Record):
    """Something prepared. It belongs to a game, not to a party.

    One with a `table` is a copy fitted to that table, which stands in for a `stop` of an adventure.
    """

    KIND = "scene"
    EDITABLE = ("name", "notes", "setup")
    type: str
    setup: Setup
    notes: Notes = ""
    intent: Intent | None = None
    table: str = ""
    stop: str = ""
    fitted_from: Time = 0
    """When the prepared scene had last been changed, as this copy was made."""

    @property
    def kind(self) -> SceneKind:
        """The kind of scene."""
        return self.game.scene(self.type)

    @property
    def shelf(self) -> str:
        return fitted_shelf(self.table) if self.table else scene_shelf(self.game_id)

    @property
    def card(self) -> dict[str, Any]:
        return {"type": self.type, "stop": self.stop}


@dataclass(frozen=True)
class Stop(Checked):
    """One place in an adventure: a scene, a respite or a note."""

    kind: Literal["scene", "respite", "note"] = "note"
    scene: str = ""
    text: Notes = ""
    is_optional: bool = False
    minutes: Annotated[int, Whole("Minutes", 0, 600)] = 0
    id: str = ""


@dataclass(frozen=True, kw_only=True)
class AdventureRecord(Record):
    """Stops in order. Playing it changes only the table."""

    KIND = "adventure"
    EDITABLE = ("name", "notes", "stops")
    stops: Annotated[tuple[Stop, ...], Several("scenes in an adventure", 100)] = ()
    notes: Notes = ""

    @property
    def shelf(self) -> str:
        return adventure_shelf(self.game_id)

    @property
    def card(self) -> dict[str, Any]:
        return {"stops": len(self.stops), "minutes": sum(stop.minutes for stop in self.stops)}


@dataclass(frozen=True, kw_only=True)
class RunRecord(Record):
    """A scene played at a table. `scene` is empty when it was improvised."""

    KIND = "run"
    table: str
    type: str
    scene: str = ""
    adventure: str = ""
    stop: str = ""
    started: Time = 0
    notes: Notes = ""
    run: Run[Any]

    @property
    def kind(self) -> SceneKind:
        """The kind of scene."""
        return self.game.scene(self.type)

    @property
    def shelf(self) -> str:
        return run_shelf(self.table, is_finished=bool(self.run.finished))

    @property
    def card(self) -> dict[str, Any]:
        is_stopped = self.run.finished and not self.run.finished.outcome
        status = "Stopped early" if is_stopped else self.run.play.status
        return {
            "type": self.type,
            "scene": self.scene,
            "stop": self.stop,
            "started": self.started,
            "status": status,
        }


@dataclass(frozen=True)
class RunStart:
    """The frozen set-up and group from which a stored run is replayed."""

    setup: Setup
    members: tuple[Member, ...]
    rules: HouseRuleSet
    totals: Mapping[str, Mapping[str, int]]


@dataclass(frozen=True, kw_only=True)
class CreatureRecord(Record):
    """One of the user's own creatures."""

    KIND = "creature"
    EDITABLE = ("creature",)
    creature: Beast

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.creature.name)
        super().__post_init__()

    @property
    def shelf(self) -> str:
        return creature_shelf(self.game_id)

    @property
    def card(self) -> dict[str, Any]:
        return {"index": self.game.require_bestiary().card(self.creature)}


@dataclass(frozen=True, kw_only=True)
class PackRecord(Record):
    """A game's official bestiary, as one record."""

    KIND = "pack"
    entries: Annotated[tuple[str, ...], Several("creatures in a bestiary", 20_000)]
    """For each creature, a line of JSON to search by and a line with all of it.

    They stay as text until they are wanted, which keeps thousands quick to open.
    """

    @property
    def shelf(self) -> str:
        return pack_shelf(self.game_id)

    @property
    def card(self) -> dict[str, Any]:
        return {"count": len(self.entries)}


@dataclass(frozen=True, kw_only=True)
class Desk(Record):
    """Which table is in use on this device."""

    KIND = "desk"
    ID: ClassVar[str] = "desk"
    table: str


def scene_shelf(game_id: str) -> str:
    """Where a game's scenes are listed."""
    return f"scene:{game_id}"


def fitted_shelf(table_id: str) -> str:
    """Where the scenes fitted to a table are listed."""
    return f"fitted:{table_id}"


def adventure_shelf(game_id: str) -> str:
    """Where a game's adventures are listed."""
    return f"adventure:{game_id}"


def creature_shelf(game_id: str) -> str:
    """Where a game's own creatures are listed."""
    return f"creature:{game_id}"


def pack_shelf(game_id: str) -> str:
    """Where a game's official bestiary is listed."""
    return f"pack:{game_id}"


def run_shelf(table_id: str, *, is_finished: bool) -> str:
    """Where a table's open runs, or its finished ones, are listed."""
    return f"{'finished' if is_finished else 'open'}-run:{table_id}"
