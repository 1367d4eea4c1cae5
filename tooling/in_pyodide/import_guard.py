"""Hides the modules that only pytest has from pyrules, even once pytest has imported them."""

import builtins
import importlib
import sys
from types import FrameType, ModuleType
from typing import Any

TEST_ONLY = "/test-only"


def called_by_rules() -> bool:
    """Whether pyrules is at work, directly or through a library."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_globals.get("__name__", "").partition(".")[0] == "pyrules":
            return True
        frame = frame.f_back
    return False


def refuse_if_unshipped(module: object) -> None:
    if not isinstance(module, ModuleType):
        return
    if (vars(module).get("__file__") or "").startswith(TEST_ONLY) and called_by_rules():
        name = module.__name__
        raise ModuleNotFoundError(f"No module named {name!r} in the shipped bundle", name=name)


def install() -> None:
    real_import, real_import_module = builtins.__import__, importlib.import_module

    def guarded_import(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        module = real_import(name, globals, locals, fromlist, level)
        # `import a.b` returns a; `from a import b` may name a module too.
        refuse_if_unshipped(module if fromlist else sys.modules.get(name))
        for item in fromlist or ():
            refuse_if_unshipped(sys.modules.get(f"{module.__name__}.{item}"))
        return module

    def guarded_import_module(name: str, package: str | None = None) -> ModuleType:
        module = real_import_module(name, package)
        refuse_if_unshipped(module)
        return module

    builtins.__import__ = guarded_import
    importlib.import_module = guarded_import_module
