"""Reading Forge Steel's monsters."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pyrules.core.fields import read_field
from pyrules.systems.draw_steel.compendium import (
    Data,
    family_of,
    phrases,
    plain,
    rank,
    turns_in,
    whole,
)
from pyrules.systems.draw_steel.creatures import LEVEL, Creature
from pyrules.systems.draw_steel.features import Feature, Kind, Part
from pyrules.systems.draw_steel.heroes import CHARACTERISTICS, Scores


def is_monster(data: object) -> bool:
    """Whether this has the shape of one."""
    return isinstance(data, dict) and {"encounterValue", "role"} <= data.keys()


def _flattened(features: Iterable[Data] | None) -> Iterator[Data]:
    for feature in features or ():
        if feature.get("type") == "Multiple Features":
            yield from _flattened(feature["data"].get("features"))
        else:
            yield feature


def _cost(amount: object, *, is_repeatable: object = False) -> str:
    is_free = plain(amount) in ("", "0", "signature")
    return "" if is_free else f"{plain(amount)}{'+' if is_repeatable else ''} Malice"


def _roll(roll: Data, scores: Scores, *, is_test: bool = False) -> Part:
    names = phrases(roll.get("characteristic"))
    held = [getattr(scores, name.lower()) for name in names if name.lower() in CHARACTERISTICS]
    return Part(
        text=f"{' or '.join(names)} test" if is_test else "",
        bonus=None if is_test else max(held) if held else whole(roll.get("bonus"), 0),
        tier1=plain(roll.get("tier1")),
        tier2=plain(roll.get("tier2")),
        tier3=plain(roll.get("tier3")),
    )


def _section(data: Data, scores: Scores) -> Part:
    if data.get("roll"):
        return _roll(data["roll"], scores)
    cost = _cost(data.get("value"), is_repeatable=data.get("repeatable"))
    name = "" if cost and data.get("name") == "Spend" else plain(data.get("name"))
    return Part(name, cost, plain(data.get("text") or data.get("effect")))


def _distance(data: Data) -> str:
    size = " × ".join(plain(data[key]) for key in ("value", "value2") if data.get(key))
    within = f"within {data['within']}" if data.get("within") else ""
    return plain(data.get("special")) or " ".join(
        filter(None, (plain(data.get("type")), size, within))
    )


def _ability(data: Data, scores: Scores) -> Feature:
    how = data.get("type") or {}
    usage = plain(how.get("usage"))
    kind: Kind = "signature" if data.get("cost") == "signature" else "ability"
    # Older files keep each paragraph in a field of its own.
    parts = [
        Part(text=plain(data.get("preEffect"))),
        _roll(data["powerRoll"], scores) if data.get("powerRoll") else Part(),
        _roll(data["test"], scores, is_test=True) if data.get("test") else Part(),
        *(_section(each, scores) for each in data.get("sections") or ()),
        Part(text=plain(data.get("effect"))),
        *(_section(each, scores) for each in data.get("spend") or ()),
    ]
    return Feature(
        plain(data.get("name")),
        "villain" if "villain" in usage.lower() else kind,
        "" if "villain" in usage.lower() else f"Free {usage.lower()}" if how.get("free") else usage,
        _cost(data.get("cost"), is_repeatable=data.get("repeatable")),
        plain(data.get("keywords")),
        " or ".join(map(_distance, data.get("distance") or ())),
        plain(data.get("target")),
        plain(how.get("trigger")),
        tuple(part for part in parts if part != Part()),
    )


def _feature(data: Data, scores: Scores) -> Feature:
    if ability := (data.get("data") or {}).get("ability"):
        return _ability(ability, scores)
    return Feature(
        plain(data.get("name")), "trait", parts=(Part(text=plain(data.get("description"))),)
    )


def malice_feature(data: Data, scores: Scores) -> Feature:
    """One of a group's Malice features, as a creature with these scores uses it."""
    about = data.get("data") or {}
    if about.get("ability"):
        return replace(_ability(about["ability"], scores), kind="malice")
    parts = [
        _roll(each, scores, is_test=bool(each.get("characteristic")))
        if isinstance(each, dict)
        else Part(text=plain(each))
        for each in (data.get("description"), *(about.get("sections") or ()))
    ]
    return Feature(
        plain(data.get("name")),
        "malice",
        cost=_cost(about.get("cost"), is_repeatable=about.get("repeatable")),
        parts=tuple(part for part in parts if part != Part()),
    )


def first_level(malice: Data) -> int:
    """The level from which a group's Malice feature is open. An echelon spans three."""
    echelon = int((malice.get("data") or {}).get("echelon") or 1)
    return 3 * echelon - 2 if echelon > 1 else 0


def read_monster(data: Data, family: str = "", malice: Iterable[Data] = ()) -> Creature:
    """One creature. Where it came in a group, it has the group's name and Malice features."""
    held = {
        each["characteristic"].lower(): each["value"] for each in data.get("characteristics") or ()
    }
    scores = Scores(*(whole(held.get(name), 0) for name in CHARACTERISTICS))
    every = list(_flattened([*(data.get("features") or ()), *(data.get("villainActions") or ())]))
    features = tuple(_feature(f, scores) for f in every if f.get("type") != "Damage Modifier")
    modifiers = [
        (each.get("type"), f"{plain(each.get('damageType'))} {plain(each.get('value'))}".strip())
        for feature in every
        if feature.get("type") == "Damage Modifier"
        for each in feature["data"].get("modifiers") or ()
    ]
    role, size, speed = data["role"], data.get("size") or {}, data.get("speed") or {}
    keywords = phrases(data.get("keywords"))
    level = read_field("level", LEVEL, whole(data.get("level")))
    shared = [malice_feature(each, scores) for each in malice if first_level(each) <= level]
    return Creature(
        name=plain(data.get("name")),
        family=family[:80] or family_of(keywords),
        note=plain(data.get("description"))[:4000],
        level=level,
        **rank(
            plain(
                ["minion" * bool(role.get("isMinion")), role.get("organization"), role.get("type")]
            )
        ),
        keywords=keywords,
        fixed_ev=whole(data["encounterValue"]),
        fixed_stamina=whole(data.get("stamina") or None),
        fixed_free_strike=whole(data.get("freeStrikeDamage")),
        fixed_turns=turns_in(features),
        size=plain(size.get("value"))
        + (plain(size.get("mod")) if plain(size.get("value")) == "1" else ""),
        speed=whole(speed.get("value"), 5),
        movement=plain(speed.get("modes")),
        stability=whole(data.get("stability"), 0),
        scores=scores if held else None,
        immunities=tuple(text for sort, text in modifiers if sort == "Immunity"),
        weaknesses=tuple(text for sort, text in modifiers if sort == "Weakness"),
        with_captain=plain(data.get("withCaptain")),
        has_stock_abilities=not features,
        features=(*features, *shared),
    )
