"""Runs tests/browsers/ in WebKit or Firefox, which come from the system's own packages."""

import shutil
import sys

from tooling.paths import PYTHON
from tooling.shell import run

# What each engine needs on PATH, and how to get it.
PROGRAMS = {
    "webkit": {
        "WebKitWebDriver": "apt-get install webkit2gtk-driver",
        "xvfb-run": "apt-get install xvfb xauth",
    },
    "firefox": {
        "firefox": "apt-get install firefox-esr",
        "geckodriver": "conda install -c conda-forge geckodriver, or Mozilla's own release",
    },
}


def require(engines: list[str]) -> None:
    missing = [
        f"  {program}: {advice}"
        for engine in engines
        for program, advice in PROGRAMS[engine].items()
        if not shutil.which(program)
    ]
    if missing:
        sys.exit("\n".join(["These programs are not on PATH. On Debian, get them with:", *missing]))


def run_tests(engine: str, arguments: list[str]) -> None:
    # WebKitGTK has no headless mode.
    display = ["xvfb-run", "--auto-servernum"] if engine == "webkit" else []
    run(*display, PYTHON, "-m", "pytest", "tests/browsers", f"--engine={engine}", *arguments)
