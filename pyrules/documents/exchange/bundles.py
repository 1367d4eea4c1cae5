"""Our own file: `{"pocket_director": 1, "is_backup": ..., "records": [...]}`."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from pyrules.core.errors import InvalidInputError, RulesError
from pyrules.core.wording import quoted
from pyrules.documents.loader import NewerFormatError, UnreadableError, load
from pyrules.documents.records import Desk, Record, RunRecord

VERSION = 1
MARK = "pocket_director"


class Bundle(NamedTuple):
    """The records in a file, and why any others were left out."""

    records: list[Record]
    is_backup: bool
    skipped: list[str]

    @property
    def source(self) -> str:
        """What kind of file it is."""
        return "A backup" if self.is_backup else "Shared from Pocket Director"


def write_bundle(texts: Iterable[str], *, is_backup: bool = False) -> str:
    """A file of records as they are stored. One that is not even JSON goes in as a string."""
    records = ",\n".join(map(_as_json, texts))
    return f'{{"{MARK}":{VERSION},"is_backup":{json.dumps(is_backup)},"records":[\n{records}\n]}}\n'


def _as_json(text: str) -> str:
    try:
        json.loads(text)
    except ValueError:
        return json.dumps(text)
    return text


def read_bundle(data: dict[str, Any]) -> Bundle:
    """The records of a parsed file. A damaged one is skipped; a newer one refuses the file."""
    version, entries = data[MARK], data.get("records")
    if type(version) is int and version > VERSION:
        raise NewerFormatError("A newer version of Pocket Director made this. Update to open it.")
    if type(version) is not int or version < 1:
        raise InvalidInputError("This Pocket Director file is damaged: it has no version number.")
    if not isinstance(entries, list):
        raise InvalidInputError("This Pocket Director file is damaged: it has no list of records.")
    records: dict[str, Record] = {}
    skipped = []
    for place, entry in enumerate(entries, 1):
        name = entry.get("name") if isinstance(entry, dict) else None
        label = quoted(name) if isinstance(name, str) else f"Record {place}"
        try:
            record = _vetted(load(entry))
        except NewerFormatError:
            raise
        except RulesError as error:
            skipped.append(f"{label}: {error.message}")
            continue
        if record.id in records:
            skipped.append(f"{label}: it has the same id as another record in the file.")
        elif not isinstance(record, Desk) and record.id != Desk.ID:
            records[record.id] = record
    return Bundle(list(records.values()), data.get("is_backup") is True, skipped)


def _vetted(record: Record) -> Record:
    """A run from elsewhere must also make sense as a story, to the end of its redo."""
    if isinstance(record, RunRecord):
        run = record.run
        try:
            for each in (run, run.replay(run.start, run.entries, len(run.entries))):
                _ = [step.text for step in each.steps], each.play.status, each.effects
        except (ValueError, LookupError, TypeError, AttributeError, StopIteration) as error:
            raise UnreadableError("Its log does not add up.") from error
    return record
