"""Creatures: by formula, with figures of their own, and scaled to another level."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from functools import cached_property
from typing import Annotated, TypeVar

from pyrules.core.bestiary import Beast
from pyrules.core.encounters import COUNT
from pyrules.core.errors import InvalidInputError
from pyrules.core.fields import Guard, Several, Text, Whole, read_field
from pyrules.core.starter_set import STARTERS, Starter
from pyrules.systems.draw_steel.features import Feature, Part
from pyrules.systems.draw_steel.formulas import (
    ROLES,
    STARS,
    Figures,
    Organization,
    Role,
    by_formula,
)
from pyrules.systems.draw_steel.heroes import CHARACTERISTICS, Scores
from pyrules.systems.draw_steel.printed_cells import read_ev, read_rank

LEVEL = Whole("Level", 0, 100)
EV = Whole("EV", 0, 9999)
MINIONS_PER_EV = 4
Level = Annotated[int, LEVEL]


class Phrases(Guard):
    """A few short texts, given as a list or typed with commas between."""

    def read(self, value: object) -> tuple[str, ...]:
        """Empty ones are dropped."""
        parts = value.split(",") if isinstance(value, str) else value
        return tuple(filter(None, Several(self.label, 30, Text("Each", 120)).read(parts)))


def modifier_amount(entry: str) -> int:
    """The number in an immunity or weakness such as `Fire 5`; 0 when it has none."""
    found = re.search(r"\d{1,4}", entry)
    return int(found[0]) if found else 0


@dataclass(frozen=True)
class Creature(Beast):
    """A stat block. A figure left as `None` follows the book's formula; EV 0 cannot be bought."""

    level: Level = field(default=1, metadata={"printed": read_rank})
    organization: Organization = field(default="platoon", metadata={"printed": read_rank})
    role: Role = field(default="", metadata={"printed": read_rank})
    keywords: Annotated[tuple[str, ...], Phrases("keywords")] = ()
    is_tough: bool = False
    fixed_ev: Annotated[int | None, EV.or_none] = field(default=None, metadata={"printed": read_ev})
    fixed_stamina: Annotated[int | None, Whole("Stamina", 1, 99_999, optional=True)] = None
    fixed_free_strike: Annotated[int | None, Whole("Free strike", 0, 999, optional=True)] = None
    fixed_turns: Annotated[int | None, Whole("Turns a round", 1, 9, optional=True)] = None
    size: Annotated[str, Text("Size", 40)] = "1M"
    speed: Annotated[int, Whole("Speed", 0, 99)] = 5
    movement: Annotated[str, Text("Movement", 200)] = ""
    stability: Annotated[int, Whole("Stability", 0, 999)] = 0
    scores: Scores | None = None
    immunities: Annotated[tuple[str, ...], Phrases("immunities")] = ()
    weaknesses: Annotated[tuple[str, ...], Phrases("weaknesses")] = ()
    with_captain: Annotated[str, Text("With captain", 400)] = ""
    has_stock_abilities: bool = field(default=True, metadata={"has_column": False})
    """Whether it has a strike by formula, and as a leader or solo three blank villain actions."""
    features: Annotated[tuple[Feature, ...], Several("traits and abilities", 80)] = ()

    @cached_property
    def formula(self) -> Figures:
        """What the book's formulas give for it."""
        return by_formula(self.level, self.organization, self.role, is_tough=self.is_tough)

    @property
    def ev(self) -> int:
        """Its encounter value, which for a minion buys four."""
        return self.formula.ev if self.fixed_ev is None else self.fixed_ev

    @property
    def stamina(self) -> int:
        """One creature's Stamina."""
        return self.fixed_stamina or self.formula.stamina

    @property
    def free_strike(self) -> int:
        """The damage of its free strike."""
        return self.formula.damage[0] if self.fixed_free_strike is None else self.fixed_free_strike

    @property
    def turns(self) -> int:
        """How many turns it takes in a round."""
        return self.fixed_turns or (2 if self.organization == "solo" else 1)

    @property
    def is_minion(self) -> bool:
        """Whether it fights in squads."""
        return self.organization == "minion"

    @property
    def is_star(self) -> bool:
        """Whether it is a leader or a solo."""
        return self.organization in STARS

    @property
    def can_captain(self) -> bool:
        """Neither a minion nor a mount can."""
        return not self.is_minion and self.role != "mount"

    @property
    def captain_stamina(self) -> int:
        """The Stamina that a captain gives each of these minions."""
        found = re.search(r"\+(\d{1,3})\D*stamina|stamina\s*\+(\d{1,3})", self.with_captain.lower())
        return int(found[1] or found[2]) if found else 0

    @property
    def lot(self) -> int:
        """How many its EV buys."""
        return MINIONS_PER_EV if self.is_minion else 1

    @property
    def cost(self) -> Fraction:
        """The EV of one, exactly."""
        return Fraction(self.ev, self.lot)

    @property
    def kind(self) -> str:
        """`Minion brute`, `Solo`."""
        return f"{self.organization} {self.role}".strip().capitalize() or "Creature"

    @property
    def title(self) -> str:
        """Its name, or its kind when it has none."""
        return self.name or self.kind

    @cached_property
    def all_features(self) -> tuple[Feature, ...]:
        """Its own features, after any stock ones."""
        if not self.has_stock_abilities:
            return self.features
        bonus, is_ranged = self.formula.characteristic, self.role in ("artillery", "hexer")
        low, middle, high = (f"{damage + bonus} damage" for damage in self.formula.damage)
        strike = Feature(
            "Strike",
            "signature",
            "Main action",
            distance="Ranged" if is_ranged else "Melee",
            parts=(Part(bonus=bonus, tier1=low, tier2=middle, tier3=high),),
        )
        lacking = 3 * self.is_star - sum(each.kind == "villain" for each in self.features)
        blanks = [
            Feature(f"Villain action {4 - n}", "villain", parts=()) for n in range(lacking, 0, -1)
        ]
        return (strike, *self.features, *blanks)

    def feature(self, at: int) -> Feature:
        """One of `all_features`."""
        if not 0 <= at < len(self.all_features):
            raise InvalidInputError("This creature has no such ability.", "feature")
        return self.all_features[at]

    def suffers(self, damage: int, modifiers: Iterable[str]) -> int:
        """Damage after the highest of its weaknesses, and of its immunities, among these."""
        applying = set(modifiers)
        more, less = (
            max(map(modifier_amount, applying.intersection(own)), default=0)
            for own in (self.weaknesses, self.immunities)
        )
        return max(damage + more - less, 0)

    def times(self, count: int) -> "Foe":
        """So many of it, as a line of an encounter."""
        return Foe(**{f.name: getattr(self, f.name) for f in fields(Creature)}, count=count)


@dataclass(frozen=True, kw_only=True)
class Foe(Creature):
    """One line of an encounter: `count` of a creature."""

    count: Annotated[int, COUNT] = 1
    id: str = ""


C = TypeVar("C", bound=Creature)


def scaled(creature: C, level: Level) -> C:
    """The creature at another level. Each figure moves by as much as the formula's does."""
    if read_field("level", LEVEL, level) == creature.level:
        return creature
    moved = replace(creature, level=level)
    old, new = creature.formula, moved.formula
    step = new.characteristic - old.characteristic
    gains = [after - before for before, after in zip(old.damage, new.damage, strict=True)]

    def figure(value: int | None, by: int) -> int | None:
        return value and max(value + by, 1)

    def text(words: str, by: int) -> str:
        words = re.sub(r"(?<=\b[MARIP] < )\d+", lambda m: str(max(int(m[0]) + step, 0)), words)
        damage = r"^\d+(?= (\w+ ){0,4}damage)"
        return re.sub(damage, lambda m: str(figure(int(m[0]), by)), words) if by else words

    def part(each: Part, extra: int) -> Part:
        return replace(
            each,
            text=text(each.text, 0),
            bonus=None if each.bonus is None else each.bonus + step,
            tier1=text(each.tier1, gains[0] + extra),
            tier2=text(each.tier2, gains[1] + extra),
            tier3=text(each.tier3, gains[2] + extra),
        )

    held = {name: getattr(creature.scores, name) for name in CHARACTERISTICS if creature.scores}
    raised = {name: score + step * (score == max(held.values())) for name, score in held.items()}
    return replace(
        moved,
        fixed_ev=figure(creature.fixed_ev, new.ev - old.ev),
        fixed_stamina=figure(creature.fixed_stamina, new.stamina - old.stamina),
        fixed_free_strike=figure(creature.fixed_free_strike, gains[0]),
        scores=Scores(**raised) if raised else None,
        features=tuple(
            replace(
                f, parts=tuple(part(p, step * ("strike" in f.keywords.lower())) for p in f.parts)
            )
            for f in creature.features
        ),
    )


def _organization(starter: Starter) -> Organization:
    if starter.stature != "standard":
        return starter.stature
    if (starter.style == "brute" and starter.level >= 4) or starter.family == "Dragons":
        return "elite"
    return "horde" if starter.family in ("Goblins", "Undead", "Cultists") else "platoon"


def starters() -> list[Creature]:
    """The starter set, with this game's figures."""
    return [
        Creature(
            each.level,
            _organization(each),
            next((role for role in ROLES if role == each.style), ""),
            name=each.name,
            family=each.family,
            note=each.note,
        )
        for each in STARTERS
    ]
