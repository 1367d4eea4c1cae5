"""Installs wheels from /cache/wheels/ with micropip."""

import importlib
import sys
from pathlib import Path
from zipfile import ZipFile

WHEELS = Path("/cache/wheels")


def unpack(group: str, target: str) -> None:
    """Put a group of wheels on the path without installing them."""
    for wheel in (WHEELS / group).glob("*.whl"):
        with ZipFile(wheel) as archive:
            archive.extractall(target)
    sys.path.append(target)


async def install(group: str) -> dict[str, bytes]:
    """Install a group of wheels, and return the files of their packages."""
    unpack("micropip", "/micropip")
    micropip = importlib.import_module("micropip")
    site = Path(importlib.import_module("site").getsitepackages()[0])
    before = set(site.rglob("*"))
    await micropip.install([f"emfs:{wheel}" for wheel in sorted((WHEELS / group).glob("*.whl"))])
    return {
        str(path.relative_to(site)): path.read_bytes()
        for path in set(site.rglob("*")) - before
        if path.is_file() and ".dist-info" not in str(path)
    }
