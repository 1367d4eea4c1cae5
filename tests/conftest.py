from pathlib import Path

DEFAULT_CASES = Path(__file__).parent.parent.parent / "shared" / "cases"

# These run only when named, as `python build.py browsers` does.
collect_ignore = ["browsers"]


def pytest_addoption(parser):
    parser.addoption("--cases", default=str(DEFAULT_CASES), help="the folder of reference cases")
