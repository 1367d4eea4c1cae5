"""A creature's traits and abilities."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Checked, Several, Text
from pyrules.systems.draw_steel.power_roll import BONUS

Kind = Literal["signature", "ability", "villain", "malice", "trait"]
KINDS: dict[Kind, str] = {
    "signature": "Signature",
    "ability": "Ability",
    "villain": "Villain action",
    "malice": "Malice feature",
    "trait": "Trait",
}
_Label = Annotated[str, Text("A label", 400)]
_Prose = Annotated[str, Text("An ability's text", 10_000)]


@dataclass(frozen=True)
class Part(Checked):
    """One paragraph of a feature. Tiers with no `bonus` are for a roll that the target makes."""

    name: _Label = ""
    cost: _Label = ""
    text: _Prose = ""
    bonus: Annotated[int | None, BONUS.or_none] = None
    tier1: _Prose = ""
    tier2: _Prose = ""
    tier3: _Prose = ""

    @property
    def tiers(self) -> tuple[str, ...]:
        """What each tier does; nothing when it has none."""
        tiers = self.tier1, self.tier2, self.tier3
        return tiers if any(tiers) else ()


@dataclass(frozen=True)
class Feature(Checked):
    """A trait or an ability."""

    name: _Label = "Ability"
    kind: Kind = "ability"
    usage: _Label = ""
    cost: _Label = ""
    keywords: _Label = ""
    distance: _Label = ""
    target: _Label = ""
    trigger: _Prose = ""
    parts: Annotated[tuple[Part, ...], Several("paragraphs in an ability", 40)] = (Part(),)

    def part(self, at: int) -> Part:
        """One of its paragraphs."""
        if not 0 <= at < len(self.parts):
            raise InvalidInputError("This ability has no such paragraph.", "part")
        return self.parts[at]


class Cost(NamedTuple):
    """The least Malice that something takes. It `can_rise` as `2+ Malice` or `1 per target` do."""

    least: int
    can_rise: bool


def malice_cost(text: str) -> Cost:
    """A cost as a stat block words it."""
    found = re.match(r"(\d{1,3})\+?\s*(malice|per\b|$)", text, re.IGNORECASE)
    can_rise = re.search(r"\d\+|\b(per|each)\b", text, re.IGNORECASE)
    return Cost(int(found[1]), bool(can_rise)) if found else Cost(0, False)
