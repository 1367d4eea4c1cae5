"""Compiles the whole standard library and pyrules' dependencies. Slow, but rarely needed."""

from archives import read_zip, to_bytecode, write_zip
from wheels import install


async def main() -> None:
    files = read_zip("/lib/python314.zip") | await install("dependencies")
    # Pyodide reads its own docstrings as it starts; all the others are dead weight.
    own = {name: files.pop(name) for name in list(files) if name.lstrip("_").startswith("pyodide/")}
    compiled = to_bytecode(files, optimize=2) | to_bytecode(own, optimize=0)
    write_zip("/cache/whole-library.zip", compiled)
