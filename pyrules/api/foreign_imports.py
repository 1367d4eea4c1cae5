"""Storing what was found in another tool's file, or a spreadsheet."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from pyrules import systems
from pyrules.api.bundle_imports import settle_in
from pyrules.api.import_views import Preview, PreviewLine, preview_of, side_choices
from pyrules.api.ledger_actions import post
from pyrules.api.party_actions import found_party, plain_hero, use_table
from pyrules.api.request import NoPartyError, Request
from pyrules.api.roster_actions import seat_newcomer
from pyrules.core.findings import FoundMember
from pyrules.core.group import MEMBERS
from pyrules.core.ledger import Effect
from pyrules.documents.exchange.columns import overlaid
from pyrules.documents.exchange.merging import Side
from pyrules.documents.exchange.reading import Foreign
from pyrules.documents.library import library_of
from pyrules.documents.records import CreatureRecord, SceneRecord, creature_shelf, scene_shelf
from pyrules.documents.seating import Seating, announce


def _line(kind: str, at: int, name: str, *, is_new: bool) -> PreviewLine:
    detail = "New" if is_new else "You have this already"
    key = f"{kind}:{at}"
    return {
        "key": key,
        "kind": kind,
        "name": name,
        "detail": detail,
        "is_taken": is_new,
        "sides": [],
    }


class ForeignImport:
    """What is new among the findings. These have no ids, so they are matched by what they hold."""

    def __init__(self, request: Request, found: Foreign, *, to_new_party: bool = False) -> None:
        self.request, self.game_id, self.findings = request, found.game_id, found.findings
        try:
            self.in_use: Seating | None = request.seating(found.game_id)
        except NoPartyError:
            self.in_use = None
        self.seating = None if to_new_party else self.in_use
        findings = found.findings
        self.new_creatures = self._unseen(
            CreatureRecord, creature_shelf(self.game_id), [(c.name, c) for c in findings.creatures]
        )
        self.new_scenes = self._unseen(
            SceneRecord, scene_shelf(self.game_id), [(s.name, s.setup) for s in findings.scenes]
        )

    def _unseen(self, shape: Any, shelf: str, found: list[tuple[str, object]]) -> list[bool]:
        workspace, names = self.request.workspace, {name for name, _ in found}
        ids = [h["id"] for h in workspace.shelf(shelf) if h["name"] in names] if found else []
        known: dict[str, list[object]] = {name: [] for name in names}
        for record in workspace.readable(shape, ids):
            known[record.name].append(record.setup if shape is SceneRecord else record.creature)
        if found and shape is CreatureRecord:
            for each in library_of(workspace, self.game_id).listings:
                if each.origin == "pack" and each.name in names:
                    known[each.name].append(each.creature)
        flags, given = [], self.findings.given
        for name, value in found:
            alike = (
                ours == (overlaid(ours, value, given) if given else value) for ours in known[name]
            )
            flags.append(not any(alike))
            known[name].append(value)
        return flags

    @cached_property
    def _namesakes(self) -> list[Any]:
        """Our sheet for each character found, if any. None is matched twice."""
        by_name: dict[str, list[Any]] = defaultdict(list)
        for member in self.seating.party.members if self.seating else ():
            by_name[member.name.casefold()].append(member)
        alike = (by_name[each.member.name.casefold()] for each in self.findings.members)
        return [each.pop(0) if each else None for each in alike]

    def _updated(self, ours: Any, found: FoundMember) -> Any:
        """Our sheet once it has taken theirs. It keeps whatever the file has no column for."""
        given = self.findings.given
        return overlaid(ours, found.member, given) if given else replace(found.member, id=ours.id)

    def _member_line(self, at: int, found: FoundMember) -> PreviewLine:
        ours = self._namesakes[at]
        is_same = ours is not None and self._updated(ours, found) == ours
        line = _line("character", at, found.member.name, is_new=not is_same)
        if ours and not is_same:
            return {
                **line,
                "detail": "The party has another sheet by this name",
                "sides": side_choices(("theirs", "mine", "both")),
            }
        return line

    def preview(self) -> Preview:
        """What `take` would do."""
        findings = self.findings
        MEMBERS.read([each.member for each in findings.members])
        lines = [self._member_line(at, each) for at, each in enumerate(findings.members)]
        for kind, names, flags in (
            ("scene", [each.name for each in findings.scenes], self.new_scenes),
            ("creature", [each.name for each in findings.creatures], self.new_creatures),
        ):
            lines += [_line(kind, at, name, is_new=flags[at]) for at, name in enumerate(names)]
        party = self.in_use.party.name if self.in_use and findings.members else ""
        return preview_of(findings.source, [self.game_id], lines, findings.skipped, party)

    def take(self, sides: Mapping[str, Side]) -> int:
        """Store what is new, go to it, and return how many things that was."""
        request, findings, game_id = self.request, self.findings, self.game_id
        for creature, is_new in zip(findings.creatures, self.new_creatures, strict=True):
            if is_new:
                record = CreatureRecord(
                    id=request.new_id(), game_id=game_id, name="", creature=creature
                )
                request.workspace.add(record)
        for (name, kind, notes, setup), is_new in zip(
            findings.scenes, self.new_scenes, strict=True
        ):
            if is_new:
                request.workspace.add(
                    SceneRecord(
                        id=request.new_id(),
                        game_id=game_id,
                        name=name,
                        type=kind,
                        notes=notes,
                        setup=setup,
                    )
                )
        members = self._take_members(sides) if findings.members else 0
        settle_in(request, game_id)
        request.go("party" if findings.members else "home" if findings.scenes else "library")
        return sum(self.new_creatures) + sum(self.new_scenes) + members

    def _take_members(self, sides: Mapping[str, Side]) -> int:
        request, taken = self.request, []
        if self.seating is None:
            taken = [
                f._replace(member=replace(f.member, id=request.new_id()))
                for f in self.findings.members
            ]
            table_id = found_party(request, self.game_id, [each.member for each in taken]).id
        else:
            table_id = self.seating.table.id
            named = {each.id for each in self._namesakes if each}
            spare = [each for each in self._plain_heroes(self.seating) if each not in named]
            for at, found in enumerate(self.findings.members):
                line, ours = self._member_line(at, found), self._namesakes[at]
                side = sides.get(line["key"], "theirs")
                if not line["is_taken"] or (ours and side == "mine"):
                    continue
                if ours and side == "theirs":
                    member = self._updated(ours, found)
                else:
                    seat = spare.pop(0) if spare and not found.member.ally else request.new_id()
                    member = replace(found.member, id=seat)
                taken.append(found._replace(member=member))
                seat_newcomer(request, Seating.at(request.workspace, table_id), taken[-1].member)
        for member, holdings in taken:
            has = Seating.at(request.workspace, table_id).holdings(member.id)
            for key in holdings.keys() & has.keys():
                post(request, table_id, Effect(key, holdings[key] - has[key], member.id))
            announce(request.workspace, table_id, member.id)
        use_table(request, table_id)
        return len(taken)

    def _plain_heroes(self, seating: Seating) -> list[str]:
        """A quick party's untouched heroes, whose seats imported ones take first."""
        game = systems.game(self.game_id)
        return [
            hero.id
            for seat, hero in enumerate(seating.roster.heroes, 1)
            if hero
            == replace(
                plain_hero(game, seating.roster, seat, hero.id),
                **{field: getattr(hero, field) for field in game.party_wide},
            )
        ]
