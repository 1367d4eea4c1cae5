"""Telling what a file, a link or pasted text holds, by its content alone."""

import json
import re
from typing import NamedTuple

from pyrules import systems
from pyrules.core.errors import InvalidInputError
from pyrules.core.findings import Findings
from pyrules.documents.exchange import links
from pyrules.documents.exchange.bundles import MARK, Bundle, read_bundle
from pyrules.documents.exchange.limits import check_nesting, check_size
from pyrules.documents.exchange.spreadsheets import ListKind, read_spreadsheet


class Foreign(NamedTuple):
    """What another tool's file holds, and the game that it is for."""

    game_id: str
    findings: Findings


def text_of(data: bytes) -> str:
    """A file's text, whether it was saved as UTF-8, UTF-16 or Windows text."""
    from charset_normalizer import from_bytes

    check_size(len(data))
    encodings = ["utf_8", "utf_16", "cp1252"]
    readings = from_bytes(data, cp_isolation=encodings, threshold=99, preemptive_behaviour=False)
    # Windows text is almost never valid UTF-8, however much tidier it may look that way.
    text = min(readings, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if text is None or "\0" in str(text):
        raise InvalidInputError(
            "This is not a text file. Save a spreadsheet as CSV, or copy its cells and paste them."
        )
    return str(text)


def read(text: str, game_id: str = "", list_kind: ListKind | None = None) -> Bundle | Foreign:
    """What the text holds. `game_id` and `list_kind` settle a spreadsheet that could be several."""
    check_size(len(text))
    text = text.removeprefix("\ufeff")
    if text.lstrip().startswith("```"):  # Copied from a chat
        text = text.strip().partition("\n")[2].removesuffix("```")
    if re.match(r'\s*(\{|\[\s*([\[{"\]\d]|$))', text):
        return _read_json(text)
    if links.MARKER in text:
        return _read_json(text_of(links.bundle_in(text)))
    if not text.strip():
        raise InvalidInputError("This is empty.")
    if re.match(r"\s*<(!doctype|html|\?xml)", text, re.IGNORECASE):
        raise InvalidInputError("This is a web page, not a file of data.")
    return Foreign(*read_spreadsheet(text, game_id, list_kind))


def _read_json(text: str) -> Bundle | Foreign:
    check_nesting(text)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InvalidInputError(f"This JSON is damaged or cut short at {where}.") from None
    except ValueError:
        raise InvalidInputError("This JSON holds a number with thousands of digits.") from None
    if isinstance(data, dict) and MARK in data:
        return read_bundle(data)
    for game_id in systems.GAMES:
        if findings := systems.game(game_id).read_json(data):
            return Foreign(game_id, findings)
    raise InvalidInputError(
        "This JSON is not from Pocket Director, the Steel Compendium or Forge Steel."
    )
