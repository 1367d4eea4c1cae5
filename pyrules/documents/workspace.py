"""The stored records as one request sees them.

Python does no I/O. When it needs a record or a list that it has not been given, it raises
`MissingError`; the caller fetches it and repeats the request.
"""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from pyrules.core.errors import RulesError
from pyrules.documents.codec import to_json
from pyrules.documents.loader import UnreadableError, dump, load
from pyrules.documents.records import EVERYTHING, Head, Record

R = TypeVar("R", bound=Record)


class MissingError(Exception):
    """These records and shelves must be supplied first."""

    def __init__(self, records: Iterable[str] = (), shelves: Iterable[str] = ()) -> None:
        self.records, self.shelves = list(records), list(shelves)


class GoneError(RulesError):
    """The record has been deleted, or never existed."""

    code = "gone"


class Cache:
    """What storage has supplied. It is disposable: storage is the truth."""

    def __init__(self) -> None:
        self.records: dict[str, Record | UnreadableError | str | None] = {}
        """A record stays as its text until something reads it."""
        self.shelves: dict[str, dict[str, Head]] = {}
        self.derived: dict[str, Any] = {}
        """Values worked out from a shelf, by its name, and dropped when it changes."""

    def commit(self, changes: dict[str, Record | None]) -> None:
        """Take in a request's changes."""
        self.records.update(changes)
        for record_id, record in changes.items():
            head = json.loads(to_json(record.head)) if record else None
            for name, heads in self.shelves.items():
                if heads.pop(record_id, None):
                    self.derived.pop(name, None)
                if head and name in (head["shelf"], EVERYTHING):
                    heads[record_id] = head
                    self.derived.pop(name, None)


class Workspace:
    """The cache, with one request's changes laid over it. A change to `None` is an erasure."""

    def __init__(self, cache: Cache, now: int = 0, nonce: str = "", device: str = "") -> None:
        self.cache, self.now, self.device = cache, now, device
        self._ids = (f"{nonce}{serial:x}" for serial in count())
        self.changes: dict[str, Record | None] = {}
        self._disowned: set[str] = set()
        self.seen: dict[str, int] = {}
        """The revision of each record that has been read."""

    def new_id(self) -> str:
        """An id that no other request makes, and the same one when this request is repeated."""
        return next(self._ids)

    def want(self, records: Iterable[str] = (), shelves: Iterable[str] = ()) -> None:
        """Ask for several things in one trip to storage."""
        missing = MissingError(
            (
                each
                for each in records
                if each not in self.cache.records and each not in self.changes
            ),
            (each for each in shelves if each not in self.cache.shelves),
        )
        if missing.records or missing.shelves:
            raise missing

    def stored(self, record_id: str) -> Record | None:
        """A record as it was before this request."""
        if record_id in self._disowned:
            return None
        if record_id not in self.cache.records:
            raise MissingError([record_id])
        found = self.cache.records[record_id]
        if isinstance(found, str):
            text = found
            try:
                found = load(text)
            except UnreadableError as error:
                error.text, found = text, error
            self.cache.records[record_id] = found
        if isinstance(found, UnreadableError):
            raise found.with_traceback(None)
        return found

    def find(self, record_id: str) -> Record | None:
        """A record as it is now, even in the bin."""
        found = self.changes[record_id] if record_id in self.changes else self.stored(record_id)
        if found:
            self.seen[record_id] = found.revision
        return found

    def get(self, shape: type[R], record_id: str) -> R:
        """A record that must be there, and not in the bin."""
        found = self.find(record_id)
        if not isinstance(found, shape) or found.is_binned:
            raise GoneError("This has been deleted.")
        return found

    def readable(self, shape: type[R], record_ids: list[str]) -> list[R]:
        """Those of these records that are there and can be read."""
        self.want(record_ids)
        records = []
        for record_id in record_ids:
            with suppress(GoneError, UnreadableError):
                records.append(self.get(shape, record_id))
        return records

    def shelf(self, name: str) -> list[Head]:
        """The heads on a shelf, the most recently changed first."""
        self.want(shelves=[name])
        heads = [
            head for head in self.cache.shelves[name].values() if head["id"] not in self.changes
        ]
        changed = [record.head for record in self.changes.values() if record]
        heads += [head for head in changed if name in (head["shelf"], EVERYTHING)]
        return sorted(heads, key=lambda head: (-head["updated"], head["id"]))

    def add(self, record: R) -> R:
        """Store a record with a fresh id."""
        self.cache.records.setdefault(record.id, None)
        return self.put(record)

    def put(self, record: R) -> R:
        """Store a record as a change made on this device."""
        before = self.stored(record.id)
        edits = merged_edits(before.edits if before else {}, record.edits)
        edits[self.device] = edits.get(self.device, 0) + 1
        return self.adopt(replace(record, edits=edits, updated=self.now))

    def adopt(self, record: R) -> R:
        """Store a record as it came from elsewhere, under the next revision."""
        before = self.stored(record.id)
        record = replace(record, revision=before.revision + 1 if before else 1)
        self.changes[record.id] = record
        self.seen[record.id] = record.revision
        return record

    def disown(self, record_id: str) -> None:
        """Treat an unreadable record as absent, so that this request can replace it."""
        self._disowned.add(record_id)

    def text(self, record_id: str) -> str | None:
        """A record as it is stored, readable or not."""
        self.want([record_id])
        found = self.cache.records[record_id]
        if isinstance(found, Record):
            return dump(found)
        return found.text if isinstance(found, UnreadableError) else found

    def erase(self, record_id: str) -> None:
        """Remove a record for good."""
        self.changes[record_id] = None


def merged_edits(ours: Mapping[str, int], theirs: Mapping[str, int]) -> dict[str, int]:
    """The edits of a copy that has seen all of both."""
    return {key: max(ours.get(key, 0), theirs.get(key, 0)) for key in {**ours, **theirs}}
