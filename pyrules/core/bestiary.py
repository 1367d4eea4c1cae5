"""A library of creatures: a game's starter set and the user's own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Generic, TypedDict, TypeVar

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Name, Notes, Text
from pyrules.core.group import Group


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


class Listing(Generic[C]):
    """A creature in the library. It is decoded only when something needs more than its words."""

    def __init__(
        self, key: str, name: str, family: str, words: str, load: Callable[[], C], *, own: bool
    ) -> None:
        self.key, self.name, self.family, self.is_own = key, name, family, own
        self.words = f"{name} {family} {words}".casefold()
        self._load = load

    @classmethod
    def of(cls, beast: C, words: str) -> "Listing[C]":
        """The listing of a creature that comes with the app."""
        key = f"starter:{beast.name}"
        return cls(key, beast.name, beast.family, words, lambda: beast, own=False)

    @cached_property
    def creature(self) -> C:
        """The creature itself."""
        return self._load()


class Pack(TypedDict):
    """A game's official bestiary, which is downloaded when the user asks."""

    source: str
    url: str
    size: int
    """Its bytes, for the progress bar."""


@dataclass(frozen=True)
class Bestiary(Generic[C]):
    """How a game's creatures are made, listed and edited."""

    creature: type[C]
    starters: Callable[[], Sequence[C]]
    words: Callable[[C], str]
    """What a search finds it by, besides its name and family."""
    facts: Callable[[C, Group[Any, Any]], CreatureFacts]
    view: Callable[[C], object]
    """What the game's creature form needs."""
    pack: Pack | None = None

    @cached_property
    def starter_listings(self) -> list[Listing[C]]:
        """The starter set, ready to search."""
        return [Listing.of(beast, self.words(beast)) for beast in self.starters()]


class Library(Generic[C]):
    """Every creature on offer, the user's own first."""

    def __init__(self, listings: Sequence[Listing[C]]) -> None:
        self.listings = listings

    @cached_property
    def families(self) -> list[str]:
        """The family names, in alphabetical order."""
        return sorted({each.family for each in self.listings if each.family}, key=str.casefold)

    def search(self, text: str = "", family: str = "") -> list[Listing[C]]:
        """The listings of this family (or of any) that have every word of the text."""
        found = [each for each in self.listings if not family or each.family == family]
        for word in text.casefold().split():
            found = [each for each in found if word in each.words]
        return found

    def creature(self, key: str) -> C:
        """The creature with this key."""
        for listing in self.listings:
            if listing.key == key:
                return listing.creature
        raise InvalidInputError("That creature is no longer in the library.", "creature")
