"""Challenges, their traits, and Events of several."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Annotated, Literal, get_args

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Name, Notes, Several, Text, Whole
from pyrules.core.play import Setup
from pyrules.core.wording import counted
from pyrules.systems.relics.modifiers import Modifier, written

Expertise = Literal["scav", "venger", "phantom", "stallion", "sparrow"]
Threat = Literal["common", "minor", "major", "extreme", "ultimate"]
Turn = Literal["cohort", "challenge"]
EXPERTISES: tuple[Expertise, ...] = get_args(Expertise)
THREATS: tuple[Threat, ...] = get_args(Threat)

RATING = Whole("Rating", 1, 40)
SET_POOL = Whole("Cohort's dice", 0, 99, optional=True)
TRAITS = Several("traits", 12)
MOST_CHALLENGES = 10


@dataclass(frozen=True)
class Trait(Checked):
    """Modifiers for one turn, a Doom trait, or only text."""

    name: Name = ""
    modifiers: Annotated[tuple[Modifier, ...], Several("modifiers in a trait", 4)] = ()
    turn: Turn = "cohort"
    is_doom: bool = False
    text: Annotated[str, Text("A trait's text", 600)] = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.is_doom and self.modifiers:
            raise InvalidInputError("A Doom trait adds Stress, and has no modifiers.", "modifiers")
        if not self.modifiers:
            object.__setattr__(self, "turn", "cohort")

    @property
    def effect(self) -> str:
        """`-2 / 1d on the Cohort turn`; empty with no modifiers."""
        return f"{written(self.modifiers)} on the {self.turn.title()} turn" * bool(self.modifiers)

    @property
    def label(self) -> str:
        """Its name, or what it does."""
        return self.name or written(self.modifiers) or ("Doom trait" if self.is_doom else "Trait")


def modifiers_on(turn: Turn, traits: Iterable[Trait]) -> list[Modifier]:
    """All that these traits bring to one turn."""
    return [each for trait in traits if trait.turn == turn for each in trait.modifiers]


@dataclass(frozen=True)
class Challenge(Checked):
    """`after` is the id of the Challenge that triggers it. `pool` overrules the Cohort's ranks."""

    threat: Threat = "major"
    type: Expertise = "venger"
    rating: Annotated[int, RATING] = 5
    traits: Annotated[tuple[Trait, ...], TRAITS] = ()
    name: Name = ""
    notes: Notes = ""
    pool: Annotated[int | None, SET_POOL] = None
    id: str = ""
    after: str = ""

    @property
    def code(self) -> str:
        """`Major Stallion 5`."""
        return f"{self.threat.title()} {self.type.title()} {self.rating}"

    @property
    def label(self) -> str:
        """Its name, or its code."""
        return self.name or self.code

    @property
    def heading(self) -> str:
        """Its name and its code."""
        return f"{self.name}: {self.code}" if self.name else self.code

    @property
    def doom_trait(self) -> Trait | None:
        """The trait on which Doom can be spent. A Common Threat never touches the pool."""
        return next((t for t in self.traits if t.is_doom and self.threat != "common"), None)


@dataclass(frozen=True)
class Event(Checked, Setup):
    """Challenges in the order that the Cohort faces them. One with no id gets its number."""

    challenges: Annotated[
        tuple[Challenge, ...], Several("Challenges in an Event", MOST_CHALLENGES)
    ] = (Challenge(rating=4), Challenge("minor", "scav", 2))

    def __post_init__(self) -> None:
        numbered = [replace(c, id=c.id or str(at)) for at, c in enumerate(self.challenges, 1)]
        object.__setattr__(self, "challenges", numbered)
        super().__post_init__()
        if not numbered:
            raise InvalidInputError("An Event needs at least one Challenge.", "challenges")
        triggers = {each.id: each.after for each in numbered}
        for each in numbered:
            link = each.id
            for _ in numbered:
                link = triggers.get(link, link)
            if link:
                fault = "a ring of triggers" if link in triggers else "a Challenge that is missing"
                raise InvalidInputError(
                    f"{each.label} could never start: it waits on {fault}.", "after"
                )

    def with_challenge(self, changed: Challenge) -> "Event":
        """The Event with this Challenge in place of the one with its id."""
        kept = (changed if each.id == changed.id else each for each in self.challenges)
        return replace(self, challenges=tuple(kept))


@dataclass(frozen=True)
class LoneChallenge(Event):
    """An Event that starts out with one Challenge, as most do."""

    challenges: Annotated[
        tuple[Challenge, ...], Several("Challenges in an Event", MOST_CHALLENGES)
    ] = (Challenge(),)


def most_at_once(event: Event) -> int:
    """The most Challenges that can be open together: one from each branch of triggers."""
    triggers = {each.after for each in event.challenges}
    return sum(each.id not in triggers for each in event.challenges)


def advice(event: Event) -> list[str]:
    """The article's rules of thumb that apply to this Event."""
    lines = [line for each in event.challenges for line in _challenge_advice(each)]
    together = most_at_once(event)
    if together > 3:
        lines.append(f"{together} Challenges at once is too many: play slows and Stress piles up.")
    elif together == 3:
        lines.append("Three Challenges at once is rare.")
    if together > 1:
        lines.append(
            "Every open Challenge acts and spare successes are lost, so several small ones"
            " usually cost more than one of their total Rating."
        )
    for one, other in combinations(event.challenges, 2):
        if len({(c.threat, c.type, frozenset(c.traits), c.after) for c in (one, other)}) == 1:
            lines.append(
                f"{one.label} and {other.label} have the same Threat, Type and traits, so they"
                " should be one Challenge."
            )
    if sum(bool(each.after) for each in event.challenges) > 1:
        lines.append("A chain of triggers makes a good plot point, used in moderation.")
    return list(dict.fromkeys(lines))


def _challenge_advice(challenge: Challenge) -> Iterable[str]:
    name, traits = challenge.label, len(challenge.traits)
    if challenge.rating >= 9:
        yield f"{name}: Rating 9 or more is rare, and very dangerous with a high Threat or traits."
    elif challenge.rating >= 7:
        yield f"{name}: Rating 7 or more is uncommon, and all but sure to cause Stress."
    if challenge.threat in ("extreme", "ultimate"):
        yield f"{name}: this Threat is for a finale. Even a low Rating can Stress a PC Out."
    elif challenge.threat == "major" and traits:
        yield f"{name}: expect a lot of Stress from a Major Threat with {counted(traits, 'trait')}."
    if challenge.threat == "common" and any(trait.is_doom for trait in challenge.traits):
        yield f"{name}: a Common Threat never changes Doom, so its Doom trait cannot be used."
