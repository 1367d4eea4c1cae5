"""Builds the static site."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tooling import runtime
from tooling.paths import DIST, RUNTIME
from tooling.shell import run_module, run_script, say


def generate_types() -> None:
    run_module("tooling.typescript")


def bundle(runtime_folder: Path, output: Path, bestiary: Path | None = None) -> None:
    """Bundle web/, the Python runtime in `runtime_folder` and any bestiary into `output`."""
    with TemporaryDirectory() as folder:
        if bestiary:
            run_module("tooling.bestiary", bestiary.resolve(), folder)
        checked = {path.stem: str(path) for path in Path(folder).iterdir()}
        env = {"POCKET_RUNTIME": str(runtime_folder), "POCKET_BESTIARIES": json.dumps(checked)}
        run_script("build", "--outDir", output, env=env)


def build(bestiary: Path | None = None) -> None:
    runtime.build()
    generate_types()
    bundle(RUNTIME, DIST, bestiary)
    say("Built dist/")
