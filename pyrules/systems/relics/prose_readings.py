"""Finding a Test's readings in a paragraph that describes it, as the article's examples do."""

import re
from dataclasses import replace
from typing import Any

from pyrules.systems.relics.challenges import EXPERTISES, THREATS, Challenge
from pyrules.systems.relics.readings import Degree, Test

_DEGREE = r"\b(\d\d?)(?:[-–]\d\d?|\+) success\w* ([^,.;]{1,200})"
_TARGET = r"\b(\d\d?) (?:out )?of \d\d? (?:successes )?to succeed|\ba single success\b"
_EACH = r"\beach success ([^.;]{1,200})"
_STRESS = r"\b(?:every|each) unresolved die (?:becomes|causes|is) (?:1 )?stress"
_SOLO = r"\bis the only one\b"
_ESCALATION = (
    r"\bnew challenge[^.]{0,40}?[—–:] ?([^.()—–:]{1,80})"
    rf"\(({'|'.join(THREATS)}) ({'|'.join(EXPERTISES)}) (\d\d?)\)"
)


def with_prose_readings(test: Test, prose: str) -> Test:
    """The Test with the readings that this prose states, where it has none of that kind."""

    def find(pattern: str) -> re.Match[str] | None:
        return re.search(pattern, prose, re.IGNORECASE)

    degrees = dict(re.findall(_DEGREE, prose, re.IGNORECASE))
    found: dict[str, Any] = {
        "degrees": tuple(Degree(int(least), text) for least, text in degrees.items()),
        "target": (target := find(_TARGET)) and int(target[1] or 1),
        "each": (each := find(_EACH)) and each[1],
        "causes_stress": bool(find(_STRESS)),
        "is_solo": bool(find(_SOLO)),
    }
    if new := find(_ESCALATION):
        code: list[Any] = [part.lower() for part in new.groups()[1:]]
        found["escalation"] = replace(Challenge(*code), name=new[1])
    return replace(test, **{f: new for f, new in found.items() if new and not getattr(test, f)})
