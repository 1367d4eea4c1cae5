"""Storing a game's official bestiary when it is picked under Import."""

from collections.abc import Mapping

from pyrules import systems
from pyrules.api.bundle_imports import settle_in
from pyrules.api.creature_actions import replace_pack
from pyrules.api.foreign_imports import ForeignImport
from pyrules.api.import_views import Preview, PreviewLine, preview_of, side_choices
from pyrules.api.request import Request
from pyrules.core.wording import counted
from pyrules.documents.exchange.merging import Side
from pyrules.documents.exchange.reading import Foreign
from pyrules.documents.library import pack_entries
from pyrules.documents.records import PackRecord, pack_shelf

_FEWEST = 100
"""Fewer stat blocks than this are somebody's selection, and join the user's own creatures."""
_KEY = "bestiary"


def is_pack(found: Foreign) -> bool:
    """Whether this is a whole book's worth of stat blocks, as the bestiary's source gives them."""
    bestiary, findings = systems.game(found.game_id).bestiary, found.findings
    pack = bestiary.pack if bestiary else None
    return bool(pack and pack["source"] in findings.source and len(findings.creatures) >= _FEWEST)


class PackImport:
    """A bestiary, beside any that is stored."""

    def __init__(self, request: Request, found: Foreign) -> None:
        self.request, self.found = request, found
        workspace, bestiary = request.workspace, systems.game(found.game_id).require_bestiary()
        ids = [head["id"] for head in workspace.shelf(pack_shelf(found.game_id))]
        self.ours = workspace.readable(PackRecord, ids)
        self.is_new = not any(
            each.entries == pack_entries(bestiary, found.findings.creatures) for each in self.ours
        )

    def preview(self) -> Preview:
        """What `take` would do."""
        findings, differs = self.found.findings, self.is_new and bool(self.ours)
        detail = counted(len(findings.creatures), "stat block")
        if differs:
            detail += f", in place of your {len(self.ours[0].entries):,}"
        sides = side_choices(("theirs", "both"), theirs="Replace mine", both="Add as my creatures")
        line: PreviewLine = {
            "key": _KEY,
            "kind": "bestiary",
            "name": "Official bestiary",
            "detail": detail if self.is_new else "You have this already",
            "is_taken": self.is_new,
            "sides": sides if differs else [],
        }
        return preview_of(findings.source, [self.found.game_id], [line], findings.skipped)

    def take(self, sides: Mapping[str, Side]) -> int:
        """Store it, go to the library, and return how many stat blocks came in."""
        request, (game_id, findings) = self.request, self.found
        if sides.get(_KEY) == "both":
            return ForeignImport(request, self.found).take(sides)
        settle_in(request, game_id)
        request.go("library")
        if self.is_new:
            replace_pack(request, game_id, findings.creatures)
        return len(findings.creatures) if self.is_new else 0
