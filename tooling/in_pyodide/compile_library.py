"""Compiles the whole standard library and pyrules' dependencies. Slow, but rarely needed."""

from archives import read_zip, to_bytecode, write_zip
from wheels import install

# Pyodide sets up an event loop as it starts, which would be a quarter of the shipped library.
# The rules are synchronous, so these two modules ship empty.
NO_EVENT_LOOP = {
    "asyncio/__init__.py": b"",
    # A memory snapshot expects the references to JavaScript that this import makes.
    "pyodide/webloop.py": b"from pyodide_js._api import scheduleCallback\n"
    b"def _initialize_event_loop(): pass",
}


async def main() -> None:
    files = read_zip("/lib/python314.zip") | await install("dependencies")
    # Pyodide reads its own docstrings as it starts; all the others are dead weight.
    own = {name: files.pop(name) for name in list(files) if name.startswith("_pyodide/")}
    compiled = to_bytecode(files, optimize=2) | to_bytecode(own, optimize=0)
    # micropip does need the loop.
    write_zip("/cache/async-library.zip", compiled)
    write_zip("/cache/whole-library.zip", compiled | to_bytecode(NO_EVENT_LOOP, optimize=2))
