"""Runs the measurements named on the command line, or all of them.

A measurement is a file `bench_NAME.py` here, with a function `measure(playwright)` that prints.
"""

import gc
import importlib
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

known = sorted(
    path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
)
if unknown := set(sys.argv[1:]) - set(known):
    sys.exit(f"No measurement is named {', '.join(sorted(unknown))}. There are: {', '.join(known)}")

with sync_playwright() as playwright:
    for name in sys.argv[1:] or known:
        module = importlib.import_module(f"tests.benchmarks.bench_{name}")
        print(f"\n{name}: {module.__doc__.splitlines()[0]}", flush=True)
        # As in the page, the collector need not go through what was there before.
        gc.freeze()
        module.measure(playwright)
