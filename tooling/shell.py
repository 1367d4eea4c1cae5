"""Running other programs."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tooling.paths import PYTHON, ROOT, WEB


def say(message: str) -> None:
    print(f"==> {message}", flush=True)


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    """Run a command, raising CalledProcessError if it fails."""
    subprocess.run(command, cwd=cwd, env={**os.environ, **(env or {})}, check=True)


def run_module(*arguments: str | Path) -> None:
    """Run `python -m` in the project's virtual environment."""
    run(PYTHON, "-m", *arguments)


def node_program(name: str) -> str:
    """The full path of `node` or `npm`. Windows does not find npm by its bare name."""
    return shutil.which(name) or sys.exit(f"{name} was not found. Install Node 20.19 or newer.")


def run_script(name: str, *arguments: str | Path, env: Mapping[str, str] | None = None) -> None:
    """Run one of the scripts in web/package.json."""
    run(node_program("npm"), "run", "--silent", name, "--", *arguments, cwd=WEB, env=env)


def together(*steps: Callable[[], None]) -> None:
    """Run steps at the same time, and raise the error of the first that fails."""
    with ThreadPoolExecutor() as pool:
        for running in [pool.submit(step) for step in steps]:
            running.result()
