from pathlib import Path

DEFAULT_CASES = Path(__file__).parent.parent.parent / "shared" / "cases"


def pytest_addoption(parser):
    parser.addoption("--cases", default=str(DEFAULT_CASES), help="the folder of reference cases")
