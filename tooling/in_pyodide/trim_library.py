"""Writes library.zip: the part of the whole library that Pyodide and pyrules use."""

import dis
import importlib
import sys
from collections.abc import Iterator
from types import CodeType, ModuleType

from archives import read_zip, write_zip
from rules_modules import import_rules

LIBRARY = "/lib/python314.zip"

# What the standard library imports only at the moment of need, so that no trace of imports sees it.
IMPORTED_LATE = [
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "unicode_escape")),
    *(f"encodings.utf_{name}" for name in ("8_sig", "16", "16_be", "16_le")),
    "_ast_unparse",  # annotations as strings
    "_pylong",  # arithmetic on the very large integers of exact odds
    "copy",  # collections.UserDict.copy
    "heapq",  # collections.Counter.most_common
    "traceback",
    "warnings",
]


def imports_in(code: CodeType) -> Iterator[str]:
    """The modules named by import statements, those inside functions included."""
    for instruction in dis.get_instructions(code):
        if instruction.opname == "IMPORT_NAME":
            yield instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from imports_in(constant)


def main() -> None:
    library = read_zip(LIBRARY)
    wanted = set(IMPORTED_LATE)
    for name in import_rules():
        wanted.update(imports_in(sys.modules[name].__loader__.get_code(name)))  # type: ignore[union-attr]
    for name in sorted(wanted):
        path = name.replace(".", "/")
        if f"{path}.pyc" in library or f"{path}/__init__.pyc" in library:
            importlib.import_module(name)

    specs = [vars(m).get("__spec__") for m in sys.modules.values() if type(m) is ModuleType]
    origins = {spec.origin for spec in specs if spec}
    used = {name: data for name, data in library.items() if f"{LIBRARY}/{name}" in origins}
    write_zip("/cache/runtime/library.zip", used)
