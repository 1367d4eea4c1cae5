"""Reading the Steel Compendium's stat blocks, in their older and newer shapes."""

import re
from collections.abc import Mapping, Sequence
from typing import Any
from unicodedata import normalize

from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import plain_digits
from pyrules.core.wording import quoted
from pyrules.systems.draw_steel.creatures import Creature
from pyrules.systems.draw_steel.features import Feature, Kind, Part
from pyrules.systems.draw_steel.formulas import ORGANIZATIONS, ROLES
from pyrules.systems.draw_steel.heroes import CHARACTERISTICS, Scores

Data = Mapping[str, Any]
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()\s]*\)")
_NUMBERS = {"two": 2, "three": 3, "four": 4}
_OLD_NAMES = {"band": "horde", "troop": "elite"}
_BREADTH = {
    **dict.fromkeys(("Demon", "Devil", "Dragon", "Giant", "Goblin", "Undead"), 1),
    **dict.fromkeys(("Abyssal", "Accursed", "Animal", "Beast", "Construct", "Elemental"), 2),
    **dict.fromkeys(("Fey", "Horror", "Infernal", "Plant", "Soulless", "Swarm"), 2),
    **dict.fromkeys(("Eyestalk", "Multivok", "Mummy", "Servok", "Soulraker", "Vampire"), 3),
    **dict.fromkeys(("Fire Giant", "Frost Giant", "Hill Giant", "Stone Giant", "Humanoid"), 3),
}
"""How badly a keyword names a family, being either a whole type or one branch of a family."""


def plain(value: object) -> str:
    """Text without its Markdown links and bold. A dash stands for nothing."""
    if isinstance(value, list):
        return ", ".join(filter(None, map(plain, value)))
    if isinstance(value, dict):
        raise TypeError
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else str(value).replace("\u00a0", " ").strip()
    if "](" in text:
        text = _LINK.sub(r"\1", text)
    return "" if text in ("-", "–", "—") else text.replace("**", "")


def whole(value: object, missing: int | None = None) -> Any:
    """A number as the file gives it, for a field's guard to read."""
    return plain(value) or missing


def rank(words: str) -> dict[str, Any]:
    """The organization and the role that these words name."""
    found = re.findall(r"[a-z]+", normalize("NFKC", words).lower())
    named = [_OLD_NAMES.get(word, word) for word in found]
    return {
        "organization": next((word for word in named if word in ORGANIZATIONS), ""),
        "role": next((word for word in named if word in ROLES), ""),
    }


def family_of(keywords: Sequence[str]) -> str:
    """The files name no family, so it is the keyword that says most."""
    return min(keywords, key=lambda keyword: _BREADTH.get(keyword, 0), default="")


def turns_in(features: Sequence[Feature]) -> int | None:
    """The turns a round that a trait grants."""
    for feature in features:
        for part in feature.parts if feature.kind == "trait" else ():
            if found := re.search(r"\b(two|three|four) turns each round", part.text):
                return _NUMBERS[found[1]]
    return None


def phrases(value: object) -> Any:
    """A list of words, given as one or with commas between."""
    return tuple(filter(None, map(plain, plain(value).split(","))))


def _ev(value: object) -> Any:
    text = plain(value)
    found = re.fullmatch(
        r"(?:EV\s*)?(\d+)(\s*(for|per)\s+(four|4)\s+minions)?", text, re.IGNORECASE
    )
    if text and not found:
        raise InvalidInputError(f"EV must be like 12 or 3 for four minions, not {quoted(text)}.")
    return found[1] if found else None if value is None else 0


def _part(data: Data) -> Part:
    roll = plain_digits(plain(data["roll"])) if data.get("roll") else ""
    bonus = re.search(r"([+-])\s*(\d+)$", roll)
    texts = [plain(data.get("effect")), "" if bonus else roll]
    return Part(
        plain(data.get("name")),
        plain(data.get("cost")),
        "\n".join(filter(None, texts)),
        int(bonus[1] + bonus[2]) if bonus else None,
        plain(data.get("tier1")),
        plain(data.get("tier2")),
        plain(data.get("tier3")),
    )


def _feature(data: Data) -> Feature:
    sort, cost = plain(data.get("ability_type")).lower(), plain(data.get("cost"))
    kind: Kind = "trait" if data.get("feature_type") == "trait" else "ability"
    if "villain" in sort or "villain" in cost.lower():
        kind, cost = "villain", "" if "villain" in cost.lower() else cost
    elif "signature" in sort:
        kind = "signature"
    return Feature(
        plain(data.get("name")),
        kind,
        plain(data.get("usage")),
        cost,
        plain(data.get("keywords")),
        plain(data.get("distance")),
        plain(data.get("target")),
        plain(data.get("trigger")),
        tuple(map(_part, data.get("effects") or ())),
    )


def is_stat_block(data: object) -> bool:
    """Whether this has the shape of one."""
    return isinstance(data, dict) and (
        data.get("type") == "statblock" or {"name", "level", "ev", "stamina"} <= data.keys()
    )


def read_stat_block(data: Data) -> Creature:
    """One creature. An EV, Stamina or free strike that the file lacks follows the formula."""
    keywords = phrases(data.get("ancestry") or data.get("keywords"))
    features = tuple(map(_feature, data.get("features") or ()))
    return Creature(
        name=plain(data.get("name")),
        family=family_of(keywords),
        level=whole(data.get("level")),
        **rank(plain([data.get(key) for key in ("roles", "organization", "role")])),
        keywords=keywords,
        fixed_ev=_ev(data.get("ev")),
        fixed_stamina=whole(data.get("stamina")),
        fixed_free_strike=whole(data.get("free_strike")),
        fixed_turns=turns_in(features),
        size=plain(data.get("size")),
        speed=whole(data.get("speed"), 5),
        movement=plain(data.get("movement")),
        stability=whole(data.get("stability"), 0),
        scores=Scores(*(whole(data.get(name), 0) for name in CHARACTERISTICS)),
        immunities=phrases(data.get("immunities")),
        weaknesses=phrases(data.get("weaknesses")),
        with_captain=plain(data.get("with_captain")),
        has_stock_abilities=not features,
        features=features,
    )
