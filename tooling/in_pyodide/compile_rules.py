"""Installs the pyrules wheel, as any Pyodide user would, and compiles what was installed."""

from archives import to_bytecode, write_zip
from wheels import install


async def main() -> None:
    await install("dependencies")
    # Docstrings stay: a dataclass without one spends start-up time on making one up.
    write_zip("/cache/runtime/rules.zip", to_bytecode(await install("pyrules"), optimize=0))
