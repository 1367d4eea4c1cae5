"""The preview of an import."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypedDict

from pyrules import systems
from pyrules.core.views import Choice, choices
from pyrules.core.wording import counted, listed
from pyrules.documents.exchange.merging import Side

_MOST_LINES = 60
_PLURALS = {"party": "parties", "bestiary": "bestiaries"}


class PreviewLine(TypedDict):
    """One thing in the file. It has `sides` when the user must choose, the default first."""

    key: str
    kind: str
    name: str
    detail: str
    is_taken: bool
    sides: list[Choice]


class Preview(TypedDict):
    """What an import would do. `party` names the party that characters could join."""

    source: str
    summary: str
    lines: list[PreviewLine]
    unlisted: int
    skipped: list[str]
    can_import: bool
    party: str


def side_choices(sides: Iterable[Side], **labels: str) -> list[Choice]:
    """The ways to settle a difference, under their usual labels unless others are given."""
    usual = {"both": "Keep both", "mine": "Keep mine", "theirs": "Take theirs"}
    return choices((side, labels.get(side, usual[side])) for side in sides)


def preview_of(
    source: str,
    game_ids: Iterable[str],
    lines: list[PreviewLine],
    skipped: Sequence[str],
    party: str = "",
) -> Preview:
    """Every line that needs a choice is shown, and then the first of the others."""
    taken = Counter(line["kind"] for line in lines if line["is_taken"])
    counts = [counted(count, kind, _PLURALS.get(kind, "")) for kind, count in taken.items()]
    asking = [line for line in lines if line["sides"]]
    kept = sum(not line["is_taken"] for line in asking)
    left = len(lines) - taken.total() - kept
    summary = f"Brings in {listed(counts)}." if counts else "There is nothing new here."
    summary += f" Leaves out {left}." if left and counts else ""
    summary += (
        f" Your own version of {counted(kept, 'item')} stays, unless you choose below." * bool(kept)
    )
    games = listed([title.name for key, title in systems.GAMES.items() if key in set(game_ids)])
    others = sorted((line for line in lines if not line["sides"]), key=lambda x: not x["is_taken"])
    shown = asking + others[:_MOST_LINES]
    more = len(skipped) - _MOST_LINES
    return {
        "source": f"{source}, for {games}" if games else source,
        "summary": summary,
        "lines": shown,
        "unlisted": len(lines) - len(shown),
        "skipped": [*skipped[:_MOST_LINES], *([f"And {more:,} more."] if more > 0 else [])],
        "can_import": bool(taken or asking),
        "party": party,
    }
