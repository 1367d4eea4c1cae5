"""Skipping a step whose inputs have not changed."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path


def sources(folder: Path) -> list[Path]:
    """Every file under a folder but Python's own caches, in a stable order."""
    return sorted(p for p in folder.rglob("*") if p.is_file() and "__pycache__" not in p.parts)


def when_changed(stamp: Path, inputs: Iterable[Path | str], step: Callable[[], None]) -> None:
    """Run `step` unless `stamp` shows that it last succeeded on these same files and strings."""
    digest = hashlib.sha256()
    for item in inputs:
        digest.update(f"{item}\0".encode())
        if isinstance(item, Path):
            digest.update(item.read_bytes())
    if stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    stamp.unlink(missing_ok=True)
    step()
    stamp.write_text(digest.hexdigest())
