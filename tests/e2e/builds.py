"""Other builds of the app, for tests of updating."""

import shutil
from pathlib import Path
from zipfile import ZipFile

from tooling import site
from tooling.paths import RUNTIME


def make_second_build(folder: Path) -> Path:
    """Build the site again in `folder`, as after a change to the rules, and return its root."""
    runtime = shutil.copytree(RUNTIME, folder / "runtime")
    with ZipFile(runtime / "rules.zip", "a") as rules:
        rules.writestr("pyrules/second-build.txt", "")
    site.bundle(runtime, folder / "dist")
    return folder / "dist"
