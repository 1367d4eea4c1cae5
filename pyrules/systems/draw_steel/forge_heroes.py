"""Reading a hero that Forge Steel exported."""

from collections.abc import Iterator

from pyrules.core.findings import Findings, FoundMember
from pyrules.core.foreign import Json, clipped, objects, part, texts
from pyrules.core.parties import LEVEL, VICTORIES
from pyrules.systems.draw_steel.heroes import CHARACTERISTICS, Hero, Scores
from pyrules.systems.draw_steel.rolls import CHARACTERISTIC

_CHOICES = ("Choice", "Perk", "Domain Feature", "Ancestry Feature Choice")
"""Features whose selections are features. A domain's own list is only what could be chosen."""
_BUNDLES = ("Kit", "Title")


def _granted(bundle: Json) -> list[Json]:
    """A kit's features, or the one that was picked from a title's."""
    picked = bundle.get("selectedFeatureID")
    return [each for each in objects(bundle.get("features")) if picked in (None, each.get("id"))]


def _features(hero: Json, level: int) -> Iterator[Json]:
    """The features that the hero has. The file lists every level, and every option too."""
    calling = part(hero, "class")
    subclasses = [each for each in objects(calling.get("subclasses")) if each.get("selected")]
    origins = [hero, *(part(hero, name) for name in ("ancestry", "career", "complication"))]
    waiting = objects(list(part(hero, "culture").values()))
    waiting += [feature for each in origins for feature in objects(each.get("features"))]
    for title in objects(part(hero, "state").get("titles")):
        waiting += _granted(title)
    for each in (calling, *subclasses):
        for rung in objects(each.get("featuresByLevel")):
            if LEVEL.read(rung.get("level")) <= level:
                waiting += objects(rung.get("features"))
    for feature in waiting:  # It grows as it goes.
        yield feature
        kind, data = feature.get("type"), part(feature, "data")
        if kind == "Multiple Features":
            waiting += objects(data.get("features"))
        elif kind in _CHOICES:
            waiting += objects(data.get("selected"))
        elif kind in _BUNDLES:
            waiting += [each for kit in objects(data.get("selected")) for each in _granted(kit)]


def read_hero(data: object) -> Findings | None:
    """The hero in a `.ds-hero` or `.drawsteel-hero` file; `None` for any other JSON."""
    if not isinstance(data, dict) or not {"class", "ancestry", "state"} <= data.keys():
        return None
    calling, skipped = part(data, "class"), list[str]()
    name = clipped(data.get("name"), 80, "The name", skipped) or "Unnamed hero"
    level = LEVEL.read(calling.get("level", 1))
    skills: list[str] = []
    bonuses = objects(calling.get("characteristics"))
    has_scores = bool(bonuses)
    for feature in _features(data, level):
        kind, about = feature.get("type"), part(feature, "data")
        if kind == "Skill Choice":
            skills += texts(about.get("selected"))
        elif kind == "Skill":
            skills += texts([about.get("skill")])
        elif kind == "Characteristic Bonus":
            bonuses.append(about)
    scores = {
        each: sum(
            CHARACTERISTIC.read(bonus.get("value"))
            for bonus in bonuses
            if str(bonus.get("characteristic")).lower() == each
        )
        for each in CHARACTERISTICS
    }
    if not has_scores:
        skipped.append(f"{name} has no characteristics yet, and will make typical tests.")
    hero = Hero(
        name=name,
        level=level,
        scores=Scores(**scores) if has_scores else None,
        skills=tuple(sorted(set(skills))),
    )
    held = {VICTORIES.key: VICTORIES.amount.read(part(data, "state").get("victories", 0))}
    return Findings("Forge Steel hero", members=[FoundMember(hero, held)], skipped=skipped)
