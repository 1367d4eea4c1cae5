"""The manual's examples and links, and the package as a user installs it."""

import doctest
import re
import shutil
import subprocess
import sys

import pytest

from tooling.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
WITH_EXAMPLES = [page for page in PAGES if ">>>" in page.read_text(encoding="utf-8")]


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_the_examples_run(page):
    text = page.read_text(encoding="utf-8").replace("\n```\n", "\n\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    results = doctest.DocTestRunner().run(examples)
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_is_there(page):
    text = page.read_text(encoding="utf-8")
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', text)
    assert [each for each in targets if not (page.parent / each).exists()] == []


def test_the_readme_example_runs_on_the_package_installed_elsewhere(tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", tmp_path, ROOT], check=True)
    shutil.copy(ROOT / "README.md", tmp_path)
    script = (
        "import doctest, pathlib, pyrules\n"
        "assert pathlib.Path(pyrules.__file__).parent.samefile('pyrules')\n"
        "print(*doctest.testfile('README.md', module_relative=False, encoding='utf-8'))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert re.fullmatch(r"0 [1-9]\d*\n", printed)
    assert (tmp_path / "pyrules" / "py.typed").exists()
