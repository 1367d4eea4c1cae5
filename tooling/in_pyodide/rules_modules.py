"""Imports all of the shipped pyrules, using nothing that Pyodide has not already loaded."""

import importlib
import sys
from zipfile import ZipFile

RULES = "/cache/runtime/rules.zip"


def import_rules() -> list[str]:
    """Import every module, since the app imports games lazily, and return their names."""
    sys.path.insert(0, RULES)
    with ZipFile(RULES) as archive:
        files = [name for name in archive.namelist() if name.endswith(".pyc")]
    names = [f.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for f in files]
    for name in names:
        importlib.import_module(name)
    return names
