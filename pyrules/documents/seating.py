"""A table with its party: who is present, what they hold, and how open runs hear of changes."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from pyrules.core.group import Group, Member
from pyrules.core.ledger import LedgerLine, posted, totals
from pyrules.core.play import Joined, Left
from pyrules.core.runs import Run
from pyrules.core.wording import counted
from pyrules.documents.records import Head, PartyRecord, RunRecord, TableRecord, run_shelf
from pyrules.documents.workspace import Workspace


@dataclass(frozen=True)
class Seating:
    """A table and the party that it plays."""

    table: TableRecord
    party: PartyRecord

    @classmethod
    def at(cls, workspace: Workspace, table_id: str) -> Self:
        """The seating of a stored table."""
        table = workspace.get(TableRecord, table_id)
        return cls(table, workspace.get(PartyRecord, table.party))

    @cached_property
    def roster(self) -> Group[Any, Any]:
        """Every member, present or not."""
        members = self.party.members
        ids, allies = [each.id for each in members], [each.id for each in members if each.ally]
        held = totals(self.table.ledger, self.party.game.resources, ids, allies)
        return Group(members, self.party.rules, held)

    @cached_property
    def group(self) -> Group[Any, Any]:
        """The members who are present."""
        present = tuple(each for each in self.party.members if each.id not in self.table.absent)
        return replace(self.roster, members=present)

    @property
    def summary(self) -> str:
        """`4 heroes · level 1 · 2 Victories`."""
        game, group = self.party.game, self.group
        parts = [counted(len(group.heroes), game.nouns["hero"], game.nouns["heroes"])]
        if group.heroes:
            parts.append(game.describe(group))
            parts += [
                resource.counted(amount)
                for resource in game.resources
                if (amount := self.shared_amount(resource.key))
            ]
        return " · ".join(filter(None, parts))

    def shared_amount(self, key: str) -> int:
        """The party's amount, or the heroes' mean (rounded down) where each has their own."""
        group = self.group if self.group.heroes else self.roster
        per_member = self.party.game.resource(key).per_member
        return int(group.mean(key)) if per_member else group.total(key)

    def holdings(self, member_id: str) -> dict[str, int]:
        """What one member holds."""
        is_ally = any(each.id == member_id for each in self.roster.allies)
        resources = [r for r in self.party.game.resources if r.for_allies or not is_ally]
        return {r.key: self.roster.total(r.key, member_id) for r in resources if r.per_member}


def save_run(workspace: Workspace, record: RunRecord) -> None:
    """Store a run, and bring its line of the ledger up to date in the same change."""
    workspace.put(record)
    table = workspace.get(TableRecord, record.table)
    effects = () if record.is_binned else tuple(each for each in record.run.effects if each.amount)
    ledger = posted(table.ledger, LedgerLine(record.id, "run", record.name, effects))
    if ledger != table.ledger:
        workspace.put(replace(table, ledger=ledger))


def _open_runs(workspace: Workspace, table_id: str) -> list[RunRecord]:
    ids = [head["id"] for head in workspace.shelf(run_shelf(table_id, is_finished=False))]
    return workspace.readable(RunRecord, ids)


def tables_of(workspace: Workspace, party_id: str) -> list[Head]:
    """The tables that play a party."""
    return [head for head in workspace.shelf(TableRecord.KIND) if head["card"]["party"] == party_id]


def announce(workspace: Workspace, table_id: str, member_id: str) -> None:
    """Tell the table's open runs that a member has come or gone."""
    seating = Seating.at(workspace, table_id)
    is_present = seating.group.has(member_id)
    for record in _open_runs(workspace, table_id):
        if record.run.play.group.has(member_id) != is_present:
            event = (
                Joined(seating.group.member(member_id), seating.holdings(member_id))
                if is_present
                else Left(member_id)
            )
            save_run(workspace, replace(record, run=record.run.record(event)))


def rename_in_runs(workspace: Workspace, party_id: str, member_id: str, name: str) -> None:
    """Give a member their new name in open runs. Names carry no rules, so no event is needed."""

    def renamed(member: Member) -> Member:
        return replace(member, name=name) if member.id == member_id else member

    tables = tables_of(workspace, party_id)
    for record in [run for table in tables for run in _open_runs(workspace, table["id"])]:
        start = record.run.start
        group = replace(start.group, members=tuple(map(renamed, start.group.members)))
        entries = tuple(
            entry._replace(event=replace(entry.event, member=renamed(entry.event.member)))
            if isinstance(entry.event, Joined)
            else entry
            for entry in record.run.entries
        )
        run = Run.replay(start.start(start.setup, group), entries, record.run.cursor)
        workspace.put(replace(record, run=run))
