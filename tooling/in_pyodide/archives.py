"""Zips of bytecode that are the same, byte for byte, on every build."""

import importlib.util
import marshal
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# Flags, time and size in a .pyc header. zipimport checks them only against a source file.
NO_SOURCE = bytes(12)


def read_zip(path: str | Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write_zip(path: str | Path, files: Mapping[str, bytes]) -> None:
    """Uncompressed: it travels gzipped, and then no launch has to inflate it."""
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])


def to_bytecode(files: Mapping[str, bytes], *, optimize: int) -> dict[str, bytes]:
    """The same files, with a .pyc in place of each .py."""
    result = {}
    for name, data in sorted(files.items()):
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
            result[f"{name}c"] = importlib.util.MAGIC_NUMBER + NO_SOURCE + marshal.dumps(code)
        else:
            result[name] = data
    return result
