"""A library of creatures: the user's own, a game's official bestiary and its starter set."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from operator import itemgetter
from typing import Annotated, Any, Generic, Literal, TypedDict, TypeVar

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Name, Notes, Text
from pyrules.core.group import Group

Origin = Literal["own", "pack", "starter"]


@dataclass(frozen=True, kw_only=True)
class Beast(Checked):
    """What every game's creature has."""

    name: Name = ""
    family: Annotated[str, Text("A family", 80)] = ""
    note: Notes = ""


C = TypeVar("C", bound=Beast)


class CreatureFacts(TypedDict):
    """A creature in a list: its level and cost side by side, and any warning for this group."""

    kind: str
    level: str
    cost: str
    warning: str


class IndexCard(TypedDict):
    """All that searching needs of a creature. `fields` are those that make its outline."""

    words: str
    cost: float
    fields: dict[str, Any]


class Pack(TypedDict):
    """A game's official bestiary, which is downloaded when the user asks."""

    source: str
    url: str
    size: int
    """Its bytes, for the progress bar."""


class Listing(Generic[C]):
    """A creature in the library. It is decoded only when something needs more than its card."""

    def __init__(
        self, key: str, origin: Origin, card: IndexCard, shape: type[C], load: Callable[[], C]
    ) -> None:
        self.key, self.origin, self._shape, self._load = key, origin, shape, load
        self.words, self.cost, self.fields = card["words"], card["cost"], card["fields"]
        self.name: str = self.fields["name"]
        self.family: str = self.fields["family"]

    @cached_property
    def outline(self) -> C:
        """Enough of the creature to list it and to price it."""
        return self._shape(**self.fields)

    @cached_property
    def creature(self) -> C:
        """The whole creature."""
        return self._load()


class Library(Generic[C]):
    """Every creature on offer."""

    def __init__(self, listings: Sequence[Listing[C]]) -> None:
        self.listings = listings
        self._indexes: dict[str, dict[str, list[Listing[C]]]] = {}
        self._alike: dict[tuple[str, ...], list[list[Listing[C]]]] = {}

    def by(self, name: str) -> dict[str, list[Listing[C]]]:
        """The listings under each value of a field, or under each of its items."""
        if name not in self._indexes:
            index: defaultdict[str, list[Listing[C]]] = defaultdict(list)
            for listing in self.listings:
                value = listing.fields.get(name, "")
                if isinstance(value, (list, tuple)):
                    for each in value:
                        index[each].append(listing)
                else:
                    index[str(value)].append(listing)
            self._indexes[name] = dict(index)
        return self._indexes[name]

    def alike(self, *names: str) -> list[list[Listing[C]]]:
        """The listings in sets of one origin and family that agree on these fields."""
        if names not in self._alike:
            sets, values = defaultdict(list), itemgetter("family", *names)
            for listing in self.listings:
                sets[listing.origin, values(listing.fields)].append(listing)
            self._alike[names] = list(sets.values())
        return self._alike[names]

    def values(self, name: str) -> list[str]:
        """The values that a field has: numbers in order, then words."""
        found = filter(None, self.by(name))
        return sorted(found, key=lambda v: (len(v) if v.isdigit() else 0, v.casefold()))

    @property
    def families(self) -> list[str]:
        """The family names, in alphabetical order."""
        return self.values("family")

    def search(
        self, text: str = "", family: str = "", *, room: float | None = None, **fields: object
    ) -> list[Listing[C]]:
        """The listings with every word of the text and these fields, costing `room` at most."""
        found = list(self.listings)
        for name, value in {"family": family, **fields}.items():
            if value != "":
                matching = set(self.by(name).get(str(value), ()))
                found = [each for each in found if each in matching]
        if room is not None:
            found = [each for each in found if 0 < each.cost <= room]
        words = text.casefold().split()
        for word in words:
            found = [each for each in found if word in each.words]
        if words:
            # A card's words start with the name, and a match there comes first.
            found.sort(key=lambda each: each.words.find(words[0]) >= len(each.name))
        return found

    def creature(self, key: str) -> C:
        """The creature with this key."""
        return self.listing(key).creature

    def listing(self, key: str) -> Listing[C]:
        """The listing with this key."""
        if key not in self._by_key:
            raise InvalidInputError("That creature is no longer in the library.", "creature")
        return self._by_key[key]

    @cached_property
    def _by_key(self) -> dict[str, Listing[C]]:
        return {listing.key: listing for listing in self.listings}


@dataclass(frozen=True)
class Bestiary(Generic[C]):
    """How a game's creatures are made, listed and edited."""

    creature: type[C]
    starters: Callable[[], Sequence[C]]
    outline: Sequence[str]
    """The fields that list and price a creature, besides its name and family."""
    words: Callable[[C], str]
    """What a search finds it by, besides its name and family."""
    cost: Callable[[C], float]
    """What adding it to an encounter costs."""
    facts: Callable[[C, Group[Any, Any]], CreatureFacts]
    view: Callable[[C], object]
    """What the game's creature form and stat block need."""
    filters: Mapping[str, str] = field(default_factory=dict)
    """The labels of the outline's fields that a search can be narrowed by."""
    tools: Sequence[Callable[..., C]] = ()
    """Changes to a creature that take more than editing a field."""
    jobs: Sequence[Callable[..., object]] = ()
    """Questions that a stat block asks, such as a roll. They take no subject."""
    pack: Pack | None = None

    def card(self, beast: C) -> IndexCard:
        """A creature's entry in the index."""
        return {
            "words": f"{beast.name} {beast.family} {self.words(beast)}".casefold(),
            "cost": self.cost(beast),
            "fields": {name: getattr(beast, name) for name in ("name", "family", *self.outline)},
        }

    def listings(self, beasts: Iterable[C], origin: Origin) -> list[Listing[C]]:
        """Creatures that are already at hand, ready to search."""
        at_hand = list(beasts)
        return [
            Listing(
                f"starter:{beast.name}" if origin == "starter" else f"{origin}:{at}",
                origin,
                self.card(beast),
                self.creature,
                partial(at_hand.__getitem__, at),
            )
            for at, beast in enumerate(at_hand)
        ]

    @cached_property
    def starter_listings(self) -> list[Listing[C]]:
        """The starter set, ready to search."""
        return self.listings(self.starters(), "starter")
