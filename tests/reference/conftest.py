"""`@pytest.mark.cases("NAME")` runs a test once for each case in `NAME.json` under `--cases`."""

import json
from pathlib import Path

import pytest


def pytest_generate_tests(metafunc):
    name = metafunc.definition.get_closest_marker("cases").args[0]
    path = Path(metafunc.config.getoption("--cases")) / f"{name}.json"
    if path.is_file():
        cases = [
            pytest.param(case["given"], case["expect"], id=f"{name}-{number}")
            for number, case in enumerate(json.loads(path.read_text(encoding="utf-8")))
        ]
    else:
        skip = pytest.mark.skip(reason=f"There are no reference cases at {path}")
        cases = [pytest.param(None, None, id=name, marks=skip)]
    metafunc.parametrize(("given", "expect"), cases)
