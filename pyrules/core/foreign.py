"""Picking through another tool's JSON, in which any part may be missing or null."""

from collections.abc import Callable
from typing import Any

from pyrules.core.findings import Findings

Json = dict[str, Any]
Reader = Callable[[object], Findings | None]


def part(data: Json, key: str) -> Json:
    """The object under a key, or an empty one."""
    value = data.get(key)
    return value if isinstance(value, dict) else {}


def objects(value: object) -> list[Json]:
    """The objects in a list. A lone object is a list of one."""
    items = value if isinstance(value, list) else [value]
    return [each for each in items if isinstance(each, dict)]


def texts(value: object) -> list[str]:
    """The texts in a list, trimmed, without the empty ones."""
    items = value if isinstance(value, list) else []
    return [each.strip() for each in items if isinstance(each, str) and each.strip()]


def clipped(value: object, longest: int, what: str, skipped: list[str]) -> str:
    """Text of at most `longest` characters. A cut is noted in `skipped`."""
    text = "".join(texts([value]))
    if len(text) > longest:
        skipped.append(f"{what} is cut to {longest:,} characters.")
    return text[:longest]


def any_of(*readers: Reader) -> Reader:
    """One reader that gathers what each of these finds in a file."""

    def read(data: object) -> Findings | None:
        found = [each for reader in readers if (each := reader(data)) is not None]
        if not found:
            return None
        return Findings(
            found[0].source,
            [creature for each in found for creature in each.creatures],
            [member for each in found for member in each.members],
            [scene for each in found for scene in each.scenes],
            [line for each in found for line in each.skipped],
        )

    return read
