"""What the forms for members, Challenges, Tests and traits offer."""

from typing import TypedDict

from pyrules.core.fields import Bounds, bounds_of
from pyrules.core.views import Choice, Rule, choices
from pyrules.systems.relics import reference
from pyrules.systems.relics.challenges import EXPERTISES, THREATS, Challenge, Trait
from pyrules.systems.relics.members import Cohort, CohortTrait, HouseRules, Ranks
from pyrules.systems.relics.modifiers import Modifier
from pyrules.systems.relics.readings import TEST_TYPES, Degree, Test


class TraitLine(TypedDict):
    """A trait in words."""

    label: str
    detail: str


class RelicsForm(TypedDict):
    """The choices and bounds of every field."""

    threats: list[Choice]
    types: list[Choice]
    test_types: list[Choice]
    kinds: list[Choice]
    fresh_modifiers: dict[str, Modifier]
    turns: list[Choice]
    bounds: dict[str, Bounds]


class CohortForm(TypedDict):
    """The same, with each member's traits by id, and the standing of the house rules."""

    fields: RelicsForm
    traits: dict[str, list[TraitLine]]
    standing: list[Rule]


def trait_line(trait: Trait) -> TraitLine:
    """One trait in a list."""
    parts = [
        trait.effect,
        "Doom: each Doom spent adds 1 Stress" * (trait.is_doom and not trait.text),
    ]
    if isinstance(trait, CohortTrait):
        parts.append(f"{trait.type.title()} only" if trait.type else "")
        parts.append(f"Costs {trait.cost} Destiny" if trait.cost else "")
        if test := trait.test:
            parts.append(test.code + f", {test.target} to pass" * (test.rating > 1))
    label = trait.label + " (Doom)" * bool(trait.is_doom and trait.name)
    detail = " · ".join(filter(None, [*parts, trait.text]))
    return {"label": label, "detail": detail}


def relics_form() -> RelicsForm:
    """The form, which is the same for every Cohort."""
    return {
        "threats": choices(THREATS),
        "types": choices(EXPERTISES),
        "test_types": choices(TEST_TYPES),
        "kinds": choices([("simple", "Simple"), ("auto", "Auto Result"), ("add", "Add Dice")]),
        "fresh_modifiers": {
            each.kind: each
            for each in (Modifier(1, 2), Modifier(5, kind="auto"), Modifier(1, kind="add"))
        },
        "turns": choices([("cohort", "Cohort turn"), ("challenge", "Challenge turn")]),
        "bounds": bounds_of(Modifier, Challenge, Test, Degree, CohortTrait, Ranks, HouseRules),
    }


def cohort_form(roster: Cohort) -> CohortForm:
    """The form for this roster."""
    return {
        "fields": relics_form(),
        "traits": {each.id: list(map(trait_line, each.traits)) for each in roster.members},
        "standing": reference.HOUSE_RULES,
    }
