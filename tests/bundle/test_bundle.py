"""Runs the rules' own tests inside the bundle that phones get, under Node."""

import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest

from tooling import pyodide
from tooling.paths import ROOT, RUNTIME

LIBRARY = RUNTIME / "library.zip"


def run_in_bundle(*arguments, library=LIBRARY, **mounts):
    command = pyodide.command(
        "run_tests.py",
        library=library,
        mounts={"/project": ROOT} | {f"/{name}": path for name, path in mounts.items()},
        arguments=arguments,
    )
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def test_the_rules_tests_pass_in_the_bundle():
    # Hypothesis is left to the host.
    result = run_in_bundle("tests/rules", "--ignore-glob=*_properties.py")
    assert result.returncode == 0, result.stdout


def test_the_reference_cases_pass_in_the_bundle(request):
    cases = Path(request.config.getoption("--cases")).resolve()
    if not cases.is_dir():
        pytest.skip(f"There are no reference cases in {cases}")
    result = run_in_bundle("tests/reference", "--cases=/cases", cases=cases)
    assert result.returncode == 0, result.stdout


# Each runs first as a test's own code, which loads the module, and then as if it were in pyrules.
LATE_IMPORTS = {
    "encodings.utf_16": "import codecs; codecs.lookup('utf-16')",
    "encodings.cp1252": "b'a'.decode('cp1252')",
    "_pylong": "import importlib; importlib.import_module('_pylong')",
}
PROBE = """
import pytest

@pytest.mark.parametrize("name", ["a_test", "pyrules.probe"])
@pytest.mark.parametrize("code", {codes!r}, ids={names!r})
def test_probe(name, code):
    exec(code, {{"__name__": name}})
"""


def test_pytest_cannot_mask_a_module_missing_from_the_bundle(tmp_path):
    probe = PROBE.format(codes=list(LATE_IMPORTS.values()), names=list(LATE_IMPORTS))
    (tmp_path / "test_probe.py").write_text(probe)
    whole = run_in_bundle("/probe", probe=tmp_path)
    assert whole.returncode == 0, whole.stdout

    removed = {name.replace(".", "/") + ".pyc" for name in LATE_IMPORTS}
    with ZipFile(LIBRARY) as source, ZipFile(tmp_path / "library.zip", "w") as library:
        for name in set(source.namelist()) - removed:
            library.writestr(name, source.read(name))
    output = run_in_bundle("/probe", library=tmp_path / "library.zip", probe=tmp_path).stdout
    assert "3 failed, 3 passed" in output
    for name in LATE_IMPORTS:
        assert f"test_probe[{name}-pyrules.probe] -" in output
