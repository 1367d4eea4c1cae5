"""Installs the pinned Python and npm packages. Runs before they exist, so it imports none."""

import sys
import tomllib
from typing import Any

from tooling.paths import PYTHON, ROOT, VENV, WEB
from tooling.shell import node_program, run, run_module, say, together
from tooling.stamps import when_changed


def project() -> dict[str, Any]:
    """The [project] table of pyproject.toml."""
    with (ROOT / "pyproject.toml").open("rb") as file:
        return dict(tomllib.load(file)["project"])


def pip_install(pins: list[str]) -> None:
    run_module("pip", "install", "--quiet", "--disable-pip-version-check", *pins)


def add_extra(name: str) -> None:
    """Install the optional dependencies that only one command needs."""
    pins = project()["optional-dependencies"][name]
    when_changed(VENV / f".{name}.stamp", pins, lambda: pip_install(pins))


def set_up() -> None:
    # pyrules itself is not installed: the tools and tests import it from the checkout.
    pins = project()["dependencies"] + project()["optional-dependencies"]["dev"]

    def install_python() -> None:
        say("Installing Python packages into .venv")
        if not PYTHON.exists():
            run(sys.executable, "-m", "venv", VENV)
        pip_install(pins)

    def install_npm() -> None:
        say("Installing npm packages into web/node_modules")
        run(node_program("npm"), "ci", "--include=dev", "--loglevel=error", cwd=WEB)

    lock = WEB / "package-lock.json"
    together(
        lambda: when_changed(VENV / ".stamp", pins, install_python),
        lambda: when_changed(WEB / "node_modules" / ".stamp", [lock], install_npm),
    )
