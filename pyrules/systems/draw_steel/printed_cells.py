"""A spreadsheet's cells as the books print them, where one may speak for several fields.

Each reader gives the text of each field by name, or nothing when the cell is not of its kind.
"""

import re

from pyrules.systems.draw_steel.formulas import ORGANIZATIONS, ROLES


def read_rank(cell: str) -> dict[str, str]:
    """`Minion Brute`, `Solo`, `Level 2 Horde Hexer`."""
    level = re.match(r"level\s*(\d+)", cell.lower())
    found = {"level": level[1]} if level else {}
    for word in re.findall(r"[^\s,/]+", cell.lower()[level.end() if level else 0 :]):
        name = "organization" if word in ORGANIZATIONS else "role" if word in ROLES else ""
        if not name or name in found:
            return {}
        found[name] = word
    return found


def read_ev(cell: str) -> dict[str, str]:
    """`EV 12`, `3 for four minions`, or the dash of a creature that cannot be bought."""
    if cell in ("-", "–", "—"):
        return {"fixed_ev": "0"}
    found = re.fullmatch(r"(?:ev\s*)?(\d+)(\s*(?:for|per)\s+(?:four|4)\s+minions)?", cell.lower())
    if not found:
        return {}
    return {"fixed_ev": found[1]} | ({"organization": "minion"} if found[2] else {})
