"""Runs pytest on the shipped bundle, with what pytest needs kept out of pyrules' reach."""

import codecs
import encodings
import importlib
import os
import sys

import import_guard
from import_guard import TEST_ONLY
from rules_modules import import_rules
from wheels import unpack

SPARE_LIBRARY = f"{TEST_ONLY}/whole-library.zip"


class ForgetCodecs:
    """A pytest plugin. A codec that pytest looked up would be found again with no import."""

    def pytest_runtest_call(self) -> None:
        encodings._cache.clear()
        codecs.unregister(encodings.search_function)
        codecs.register(encodings.search_function)


class SpareLibrary:
    """An import finder of last resort, for the unshipped parts of shipped packages too."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
        folder = "/".join([SPARE_LIBRARY, *name.split(".")[:-1]])
        return importlib.import_module("zipimport").zipimporter(folder).find_spec(name)


def main() -> int:
    # First as on a phone, with nothing else to fall back on.
    import_rules()

    unpack("pytest", f"{TEST_ONLY}/pytest")
    os.symlink("/cache/whole-library.zip", SPARE_LIBRARY)  # noqa: PTH211
    sys.meta_path.append(SpareLibrary())  # type: ignore[arg-type]
    import_guard.install()

    os.chdir("/project")
    # Pyodide cannot duplicate file descriptors, which pytest's defaults rely on.
    options = ["--capture=sys", "-p", "no:faulthandler", "-p", "no:cacheprovider", "--quiet"]
    return int(importlib.import_module("pytest").main([*options, *sys.argv[1:]], [ForgetCodecs()]))
