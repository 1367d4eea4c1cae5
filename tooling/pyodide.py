"""Runs the scripts in tooling/in_pyodide/ under Node."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from tooling.paths import CACHE, ROOT, WEB
from tooling.shell import node_program

SCRIPTS = ROOT / "tooling" / "in_pyodide"
RUNNER = WEB / "tooling" / "run-python.js"


def command(
    script: str,
    *,
    library: Path | None = None,
    mounts: Mapping[str, Path] | None = None,
    arguments: Sequence[str] = (),
) -> list[str]:
    """The command line that runs a script in a fresh interpreter.

    `library` replaces Pyodide's standard library. The script sees its own folder at /scripts,
    .cache/ at /cache, and each of `mounts`.
    """
    job = {
        "script": script,
        "library": library,
        "mounts": {"/scripts": SCRIPTS, "/cache": CACHE, **(mounts or {})},
        "arguments": arguments,
    }
    return [node_program("node"), str(RUNNER), json.dumps(job, default=str)]
