"""Builds the static site."""

from pathlib import Path

from tooling import runtime
from tooling.paths import DIST, RUNTIME
from tooling.shell import run_module, run_script, say


def generate_types() -> None:
    run_module("tooling.typescript")


def bundle(runtime_folder: Path, output: Path) -> None:
    """Bundle web/ and the Python runtime in `runtime_folder` into `output`."""
    run_script("build", "--outDir", output, env={"POCKET_RUNTIME": str(runtime_folder)})


def build() -> None:
    runtime.build()
    generate_types()
    bundle(RUNTIME, DIST)
    say("Built dist/")
