"""`python -m pyrules read FILE`: print what a file holds as JSON, by the app's own reader."""

import argparse
import json
import sys
from pathlib import Path

from pyrules import RulesError, systems
from pyrules.documents.codec import to_json
from pyrules.documents.exchange.bundles import Bundle
from pyrules.documents.exchange.limits import check_size
from pyrules.documents.exchange.reading import Foreign, read, text_of
from pyrules.documents.loader import dump


def _described(found: Bundle | Foreign) -> dict[str, object]:
    if isinstance(found, Bundle):
        records = [json.loads(dump(record)) for record in found.records]
        return {"source": found.source, "records": records, "skipped": found.skipped}
    findings = found.findings
    return {
        "source": findings.source,
        "game": found.game_id,
        "creatures": findings.creatures,
        "members": [each._asdict() for each in findings.members],
        "scenes": [each._asdict() for each in findings.scenes],
        "skipped": findings.skipped,
    }


def main() -> None:
    """Exit with 1, and the cause on standard error, when the file cannot be read."""
    parser = argparse.ArgumentParser(prog="python -m pyrules")
    reading = parser.add_subparsers(required=True).add_parser("read", help="print a file as JSON")
    reading.add_argument("file", type=Path)
    reading.add_argument("--game", choices=systems.GAMES, help="for a list that suits several")
    reading.add_argument("--list", choices=("creatures", "party"), help="likewise")
    options = parser.parse_args()
    try:
        check_size(options.file.stat().st_size)
        found = read(text_of(options.file.read_bytes()), options.game or "", options.list)
    except (RulesError, OSError) as error:
        sys.exit(f"{options.file}: {error}")
    print(json.dumps(json.loads(to_json(_described(found))), indent=2))


if __name__ == "__main__":
    main()
