"""Installs the pyrules wheel, as any Pyodide user would, and compiles what was installed."""

import ast

from archives import to_bytecode, write_zip
from wheels import install


def without_prose(source: bytes) -> bytes:
    """Docstrings shrink to a dot: a dataclass with none spends start-up time on making one up."""
    lines = source.splitlines(keepends=True)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            text = node.body[0]
            # Line for line, so that a traceback still points into the source.
            blanks = [b"\n"] * ((text.end_lineno or text.lineno) - text.lineno)
            lines[text.lineno - 1 : text.end_lineno] = [b" " * text.col_offset + b'"."\n', *blanks]
    return b"".join(lines)


async def main() -> None:
    await install("dependencies")
    files = await install("pyrules")
    del files["pyrules/__main__.py"]  # A phone has no terminal, and it would bring argparse.
    bare = {n: without_prose(data) if n.endswith(".py") else data for n, data in files.items()}
    write_zip("/cache/runtime/rules.zip", to_bytecode(bare, optimize=0))
