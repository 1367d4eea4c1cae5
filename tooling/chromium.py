"""Finds the Chromium that the tests use. Run as a module, it gets one if there is none."""

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from tooling.shell import run, run_module, say

SETTING = "CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
PACKAGE_MANAGERS = {
    "apt-get": [["update", "-qq"], ["install", "-qq", "--yes", "chromium"]],
    "dnf": [["install", "--assumeyes", "chromium"]],
    "pacman": [["--sync", "--noconfirm", "chromium"]],
}
ADVICE = f"No Chromium was found. Install one, or set {SETTING} to the path of one."


def find(playwright: Playwright) -> str | None:
    """The browser named by the setting, else one on PATH, else Playwright's own."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen) or sys.exit(f"{SETTING} is {chosen}, which is not a program.")
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def require(playwright: Playwright) -> str:
    if path := find(playwright):
        return path
    raise FileNotFoundError(ADVICE)


def install() -> None:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    say("No Chromium was found; downloading Playwright's")
    with contextlib.suppress(subprocess.CalledProcessError):
        libraries = ["--with-deps"] if is_root else []
        run_module("playwright", "install", "--no-shell", *libraries, "chromium")
        return
    manager = next(filter(shutil.which, PACKAGE_MANAGERS), None)
    if is_root and manager:
        say(f"That failed; installing Chromium with {manager}")
        for arguments in PACKAGE_MANAGERS[manager]:
            run(manager, *arguments, env={"DEBIAN_FRONTEND": "noninteractive"})


def main() -> None:
    with sync_playwright() as playwright:
        if not find(playwright):
            install()
        path = find(playwright)
    if not path:
        sys.exit(ADVICE)
    say(f"Using the browser {path}")


if __name__ == "__main__":
    main()
