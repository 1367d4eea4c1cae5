"""What a game tells the rest of the app about itself.

The functions named here take their subject (a set-up or a play) first. Other parameters are
filled by name: `group`, `luck`, `library` and `new_id` by the app, the rest from the screen's
request, checked against their annotations. In a run `group` is frozen, and `party_now` gives the
table's present totals.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypedDict

from pyrules.core.bestiary import Bestiary
from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Whole
from pyrules.core.findings import Findings
from pyrules.core.group import Group, HouseRuleSet, Member
from pyrules.core.ledger import Resource
from pyrules.core.planning import Earnings, Refit, Section
from pyrules.core.play import Event, Play, Setup
from pyrules.core.player_view import PlayerView, player_view
from pyrules.core.views import Summary, Topic
from pyrules.core.wording import quoted


class Nouns(TypedDict):
    """The game's own words. An empty `ally` or `respite` means that it has no such thing."""

    gm: str
    party: str
    hero: str
    heroes: str
    ally: str
    allies: str
    respite: str


class Sample(NamedTuple):
    """A ready-made scene. `make` takes `group` and `new_id`, where it wants them."""

    name: str
    kind: str
    notes: str
    make: Callable[..., Setup]


@dataclass(frozen=True)
class SceneKind:
    """One kind of scene: how it is prepared, and how it is run."""

    key: str
    label: str
    setup: type[Setup]
    """Called with no arguments, it gives a blank scene."""
    summary: Callable[[Any, Any], Summary]
    view: Callable[..., object]
    play: type[Play[Any, Any]]
    run_view: Callable[..., object]
    moves: Sequence[Callable[..., Event | list[Event]]]
    tools: Sequence[Callable[..., Setup]] = ()
    """Changes to a set-up that take more than editing a field."""
    jobs: Sequence[Callable[..., object]] = ()
    """Questions about a set-up, such as odds. Each returns a view, or is a `Job` that does."""
    run_jobs: Sequence[Callable[..., object]] = ()
    """The same, about a play."""
    quick_starts: Mapping[str, Setup] = field(default_factory=dict)
    """Set-ups to improvise with, by label."""
    player_view: Callable[[Any], PlayerView] = lambda play: player_view(play.outcome or "In play")
    """Two plays with the same public history give the same view, whatever their secrets."""
    printed: Callable[[Any, Any], list[Section]] = lambda _setup, _group: []
    """All that it takes to run a set-up for a group from paper."""
    learned: Callable[[Any, Any], Member] = lambda _setup, member: member
    """A member whose sheet has taken in whatever was typed for them in a set-up."""
    earnings: Callable[[Any, Any], Sequence[Earnings]] = lambda _setup, _group: ()
    refit: Callable[[Any, Any, Any, str], Refit | None] = lambda *_: None
    """The smallest change that makes a set-up as hard for the group now as it was meant to be.

    It takes the set-up, the group now, a like group of the intended head count, and the
    `Summary` difficulty that was intended. `None` when no change is needed or none helps.
    """


@dataclass(frozen=True)
class Game:
    """A game: its party, what lasts between scenes, its scenes and its rules reference."""

    nouns: Nouns
    member: type[Member]
    house_rules: type[HouseRuleSet]
    newcomer: Callable[[Group[Any, Any]], Member]
    """A member with no name yet, who fits in with this group."""
    describe: Callable[[Group[Any, Any]], str]
    """A group in a few words, after its head count: `level 3`."""
    party_view: Callable[[Group[Any, Any]], object]
    """What the game's member and house-rule forms need. The group holds the whole roster."""
    scenes: Sequence[SceneKind]
    reference: Sequence[Topic]
    credit: str
    resources: Sequence[Resource] = ()
    party_wide: Mapping[str, Whole] = field(default_factory=dict)
    """Member fields that a quick party sets for every hero at once, such as the level."""
    samples: Sequence[Sample] = ()
    bestiary: Bestiary[Any] | None = None
    read_json: Callable[[object], Findings | None] = lambda _data: None
    """Reads other tools' files, told apart by shape. `None` when this one is not the game's."""

    def scene(self, key: str) -> SceneKind:
        """The kind of scene with this key."""
        for kind in self.scenes:
            if kind.key == key:
                return kind
        raise InvalidInputError(f"This game has no kind of scene called {quoted(key)}.", "type")

    def resource(self, key: str) -> Resource:
        """The resource with this key."""
        for resource in self.resources:
            if resource.key == key:
                return resource
        raise InvalidInputError(f"This game has nothing called {quoted(key)}.", "resource")

    def require_bestiary(self) -> Bestiary[Any]:
        """The bestiary, or an error in a game with no creatures."""
        if self.bestiary is None:
            raise InvalidInputError("This game has no library of creatures.")
        return self.bestiary
