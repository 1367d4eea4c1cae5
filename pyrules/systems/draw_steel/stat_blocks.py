"""A creature as it is read at the table, and the form that edits it."""

from typing import Annotated, TypedDict

from pyrules.core.dice import Luck, roll_dice
from pyrules.core.fields import Bounds, Whole, bounds_of
from pyrules.core.views import Choice, Figure, choices, figure
from pyrules.core.wording import signed
from pyrules.systems.draw_steel import fight_rules
from pyrules.systems.draw_steel.creatures import Creature
from pyrules.systems.draw_steel.features import KINDS, Feature, Part, malice_cost
from pyrules.systems.draw_steel.formulas import ORGANIZATIONS, ROLES
from pyrules.systems.draw_steel.heroes import CHARACTERISTICS, Scores
from pyrules.systems.draw_steel.power_roll import BONUS, DICE, DOUBLE, TIER_FLOORS, PowerRoll

Edge = Annotated[int, Whole("Edges", -DOUBLE, DOUBLE)]
"""Edges, or below 0 banes."""

_SPANS = (
    f"≤{TIER_FLOORS[0] - 1}",
    f"{TIER_FLOORS[0]}–{TIER_FLOORS[1] - 1}",
    f"{TIER_FLOORS[1]}+",
)
_EDGES = {-2: "2 banes", -1: "Bane", 0: "Plain", 1: "Edge", 2: "2 edges"}


class Fact(TypedDict):
    """A label and what goes with it."""

    label: str
    text: str


class PartView(TypedDict):
    """One paragraph. `bonus` is `None` unless the creature rolls for it."""

    label: str
    text: str
    malice: int
    bonus: int | None
    tiers: list[Fact]


class FeatureView(TypedDict):
    """A trait or an ability."""

    name: str
    tag: str
    is_villain: bool
    malice: int
    lines: list[str]
    parts: list[PartView]


class StatBlock(TypedDict):
    """A whole stat block."""

    figures: list[Figure]
    scores: list[Fact]
    facts: list[Fact]
    features: list[FeatureView]
    edges: list[Choice]


class CreatureForm(TypedDict):
    """A stat block, and what its editor offers. `figures` are those that can be fixed."""

    block: StatBlock
    organizations: list[Choice]
    roles: list[Choice]
    kinds: list[Choice]
    figures: dict[str, int]
    characteristics: list[str]
    first_bonus: int
    bounds: dict[str, Bounds]


class Rolled(TypedDict):
    """A power roll that the app made."""

    tier: int
    text: str


def _facts(pairs: dict[str, str]) -> list[Fact]:
    return [{"label": label, "text": text} for label, text in pairs.items() if text]


def _part_view(part: Part) -> PartView:
    return {
        "label": " ".join(filter(None, (part.name, part.cost))),
        "text": part.text,
        "malice": malice_cost(part.cost).least,
        "bonus": part.bonus,
        "tiers": [
            {"label": span, "text": text} for span, text in zip(_SPANS, part.tiers, strict=False)
        ],
    }


def _feature_view(feature: Feature) -> FeatureView:
    lines = [
        " · ".join(filter(None, (feature.usage, feature.keywords))),
        " · ".join(filter(None, (feature.distance, feature.target))),
        feature.trigger and f"Trigger: {feature.trigger}",
    ]
    kind = "" if feature.kind == "ability" else KINDS[feature.kind]
    return {
        "name": feature.name,
        "tag": " · ".join(filter(None, (kind, feature.cost))),
        "is_villain": feature.kind == "villain",
        "malice": malice_cost(feature.cost).least,
        "lines": list(filter(None, lines)),
        "parts": [_part_view(part) for part in feature.parts],
    }


def stat_block(creature: Creature) -> StatBlock:
    """The creature in full."""
    formula, scores = creature.formula, creature.scores
    source = f"For a level {creature.level} {creature.kind.lower()}, the formula gives"
    return {
        "figures": [
            figure(
                "Stamina", creature.stamina, [f"{source} {formula.stamina}."], fight_rules.STAMINA
            ),
            figure("Speed", creature.speed, [creature.movement], []),
            figure("Size", creature.size or "–", [], []),
            figure("Stability", creature.stability, [], []),
            figure(
                "Free strike",
                creature.free_strike,
                [f"{source} {formula.damage[0]}."],
                fight_rules.DAMAGE,
            ),
        ],
        "scores": _facts(
            {name.title(): signed(getattr(scores, name)) for name in CHARACTERISTICS if scores}
        ),
        "facts": _facts(
            {
                "Keywords": ", ".join(creature.keywords),
                "Highest characteristic": "" if scores else signed(formula.characteristic),
                "Movement": creature.movement,
                "Immunity": ", ".join(creature.immunities),
                "Weakness": ", ".join(creature.weaknesses),
                "With captain": creature.with_captain,
                "Turns a round": str(creature.turns) if creature.turns > 1 else "",
            }
        ),
        "features": [_feature_view(feature) for feature in creature.all_features],
        "edges": choices(_EDGES.items()),
    }


def printed_lines(creature: Creature) -> list[str]:
    """The stat block as plain lines."""
    block = stat_block(creature)
    lines = [
        " · ".join(f"{each['label']} {each['value']}" for each in block["figures"]),
        " · ".join(f"{each['label']} {each['text']}" for each in block["scores"]),
        " · ".join(f"{each['label']}: {each['text']}" for each in block["facts"]),
    ]
    for feature in block["features"]:
        words = [f"{feature['name']} ({feature['tag']})" if feature["tag"] else feature["name"]]
        words += feature["lines"]
        for part in feature["parts"]:
            words.append(": ".join(filter(None, (part["label"], part["text"]))))
            words.append("" if part["bonus"] is None else f"2d10 {signed(part['bonus'])}")
            words += [f"{tier['label']}: {tier['text']}" for tier in part["tiers"]]
        lines.append(" · ".join(filter(None, words)))
    return lines


def creature_form(creature: Creature) -> CreatureForm:
    """The stat block, and what its editor offers."""
    return {
        "block": stat_block(creature),
        "organizations": choices(ORGANIZATIONS),
        "roles": choices([("", "No role"), *ROLES]),
        "kinds": choices(KINDS.items()),
        "figures": {
            "fixed_ev": creature.ev,
            "fixed_stamina": creature.stamina,
            "fixed_free_strike": creature.free_strike,
            "fixed_turns": creature.turns,
        },
        "characteristics": list(CHARACTERISTICS),
        "first_bonus": creature.formula.characteristic,
        "bounds": bounds_of(Creature, Scores, Part),
    }


def judged(bonus: int, edge: int, dice: tuple[int, ...]) -> Rolled:
    """A power roll with these dice."""
    roll = PowerRoll(bonus, max(edge, 0), max(-edge, 0))
    tier, total = roll.tier(sum(dice)), sum(dice) + roll.modifier
    return {"tier": tier, "text": f"{dice[0]} + {dice[1]} on {roll.formula}: {total}, tier {tier}"}


def roll_power(bonus: Annotated[int, BONUS], luck: Luck, edge: Edge = 0) -> Rolled:
    """Roll an ability outside a fight."""
    return judged(bonus, edge, roll_dice(DICE, luck))
