"""Reading the montages that Forge Steel exported, alone or in a sourcebook."""

import re

from pyrules.core.errors import InvalidInputError
from pyrules.core.findings import Findings, FoundScene
from pyrules.core.foreign import Json, clipped, objects, part, texts
from pyrules.core.turn_tests.setup import Grade
from pyrules.core.wording import counted, quoted
from pyrules.systems.draw_steel.heroes import CHARACTERISTICS
from pyrules.systems.draw_steel.montages import OBSTACLES, Montage, Obstacle

_GRADES: dict[str, Grade] = {"Easy": "easy", "Standard": "moderate", "Hard": "hard"}
_LONGEST_SKILL = 40


def _obstacle(data: Json, is_twist: bool, place: int, skipped: list[str]) -> Obstacle:
    name = clipped(data.get("name"), 80, "An obstacle's name", skipped)
    named = [each.lower() for each in texts(data.get("characteristics"))]
    phrases = texts(re.split(r"[,;/.]|\b(?:or|and)\b", "".join(texts([data.get("skills")]))))
    # Skills are free text there, so whatever is too long to be one stays as a note.
    prose = [each for each in phrases if len(each) > _LONGEST_SKILL]
    notes = "\n".join(texts([data.get("description"), *prose, data.get("abilities")]))
    return Obstacle(
        name,
        characteristics=tuple(each for each in CHARACTERISTICS if each in named),
        skills=tuple(dict.fromkeys(each for each in phrases if each not in prose)),
        uses=data.get("uses") or 1,
        is_twist=is_twist,
        notes=clipped(notes, 4000, f"The note on {quoted(name)}", skipped),
        id=f"obstacle-{place}",
    )


def _montage(data: Json, skipped: list[str]) -> FoundScene:
    name = clipped(data.get("name"), 80, "A montage's name", skipped) or "Montage"
    sections = objects(data.get("sections"))
    found = [
        (each, kind == "twists")
        for section in sections
        for kind in ("challenges", "twists")
        for each in objects(section.get(kind))
    ]
    if extra := found[OBSTACLES.most :]:
        lost = counted(len(extra), "obstacle")
        skipped.append(f"{lost} of {quoted(name)}: a montage holds {OBSTACLES.most}.")

    def note(text: object) -> str:
        return clipped(text, 4000, f"A note on {quoted(name)}", skipped)

    outcomes = part(data, "outcomes")
    montage = Montage(
        _GRADES.get(str(data.get("difficulty")).strip(" .").title(), "moderate"),
        data.get("successLimitOverride") or None,
        data.get("failureLimitOverride") or None,
        obstacles=tuple(
            _obstacle(each, is_twist, place, skipped)
            for place, (each, is_twist) in enumerate(found[: OBSTACLES.most], 1)
        ),
        on_total_success=note(outcomes.get("totalSuccess")),
        on_partial_success=note(outcomes.get("partialSuccess")),
        on_total_failure=note(outcomes.get("totalFailure")),
    )
    about = [data.get("description"), data.get("scene")]
    about += [section.get(key) for section in sections for key in ("description", "twistInfo")]
    return FoundScene(name, "montage", note("\n\n".join(texts(about))), montage)


def read_montages(data: object) -> Findings | None:
    """The montages in a montage's or a sourcebook's file; `None` for any other JSON.

    The file gives no obstacle a difficulty, so each is medium.
    """
    if not isinstance(data, dict):
        return None
    skipped: list[str] = []
    if {"sections", "outcomes"} <= data.keys():
        return Findings("Forge Steel montage", scenes=[_montage(data, skipped)], skipped=skipped)
    if "montages" not in data:
        return None
    scenes = []
    for each in objects(data["montages"]):
        try:
            scenes.append(_montage(each, skipped))
        except InvalidInputError as error:
            skipped.append(f"The montage {quoted(str(each.get('name')))}: {error.message}")
    return Findings("Forge Steel sourcebook", scenes=scenes, skipped=skipped)
