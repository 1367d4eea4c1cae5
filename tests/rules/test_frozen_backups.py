"""A backup from each released format must always open. Never regenerate one of these files."""

import json
from pathlib import Path

import pytest

from pyrules.documents.loader import FORMAT
from tests.rules.app import App

FIXTURES = Path(__file__).parent.parent / "fixtures"
KINDS = {"party", "table", "scene", "run", "creature", "pack", "adventure"}


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_frozen_backup_opens_whole(version):
    text = (FIXTURES / f"backup-format-{version}.json").read_text(encoding="utf-8")
    expected = json.loads((FIXTURES / f"backup-format-{version}.expected.json").read_bytes())
    records, app = json.loads(text)["records"], App()
    assert {record["kind"] for record in records} >= KINDS
    assert app.ask("preview", parcel={"text": text})["skipped"] == []
    app.act("take_import", parcel={"text": text})
    assert set(app.storage) - {"desk"} == {record["id"] for record in records}

    found = {}
    for record in records:
        kind, key = record["kind"], record["id"]
        if kind == "table":
            app.act("use_table", table=key)
            found[key] = app.view["shell"]["party_summary"]
        elif kind == "run" and not record["is_binned"]:
            run = app.go("run", key)
            found[key] = [run["cursor"], run["outcome"], run["is_finished"], run["can_redo"]]
        elif kind in ("scene", "adventure", "creature") and not record["is_binned"]:
            app.go(kind, key)
            assert app.view["screen"] == kind
    assert found == expected
