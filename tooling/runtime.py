"""Builds the Python that ships, in .cache/runtime/.

library.zip holds the needed parts of the standard library and of pyrules' dependencies, and
rules.zip holds pyrules. They are apart so that a change to the rules is a small download.
"""

import shutil
from pathlib import Path
from zipfile import ZipFile

from tooling import pyodide
from tooling.environment import project
from tooling.paths import CACHE, ROOT, RUNTIME, WEB
from tooling.shell import run, run_module, say
from tooling.stamps import sources, when_changed

MICROPIP = "micropip==0.11.1"
PYODIDE_PYTHON = "3.14"
WHEELS = CACHE / "wheels"


def empty(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def download_wheels(name: str, pins: list[str]) -> None:
    run_module(
        *("pip", "download", "--quiet", "--disable-pip-version-check", "--only-binary=:all:"),
        *("--python-version", PYODIDE_PYTHON, "--platform=any", "--dest", empty(WHEELS / name)),
        *pins,
    )


def copy_licences() -> None:
    """Take each dependency's licence out of its wheel, for notices.txt."""
    folder = empty(RUNTIME / "licences")
    for wheel in (WHEELS / "dependencies").glob("*.whl"):
        name, version, *_ = wheel.name.split("-")
        with ZipFile(wheel) as archive:
            licence = next(path for path in archive.namelist() if "/LICENSE" in path)
            (folder / f"{name}-{version}.txt").write_bytes(archive.read(licence))


def build() -> None:
    dependencies = project()["dependencies"]
    pytest = [pin for pin in project()["optional-dependencies"]["dev"] if "pytest==" in pin]

    def compile_library() -> None:
        say("Compiling Python's library for Pyodide")
        download_wheels("micropip", [MICROPIP])
        download_wheels("dependencies", dependencies)
        download_wheels("pytest", pytest)
        run(*pyodide.command("compile_library.py"))

    def compile_rules() -> None:
        say("Installing pyrules into Pyodide")
        empty(RUNTIME)
        copy_licences()
        run_module("hatchling", "build", "--target=wheel", "--directory", empty(WHEELS / "pyrules"))
        run(*pyodide.command("compile_rules.py", library=CACHE / "async-library.zip"))
        run(*pyodide.command("trim_library.py", library=CACHE / "whole-library.zip"))

    toolchain: list[Path | str] = [
        *dependencies,
        *pytest,
        Path(__file__),
        pyodide.RUNNER,
        WEB / "node_modules" / "pyodide" / "package.json",
        *(pyodide.SCRIPTS / name for name in ("archives.py", "wheels.py", "compile_library.py")),
    ]
    when_changed(CACHE / "whole-library.stamp", toolchain, compile_library)
    rules = [*toolchain, *sources(pyodide.SCRIPTS), *sources(ROOT / "pyrules")]
    when_changed(RUNTIME / ".stamp", rules, compile_rules)
