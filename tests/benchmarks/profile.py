"""What the measurements share."""

import contextlib
import tempfile

from tests.e2e.phone import PHONE
from tooling import chromium


@contextlib.contextmanager
def new_profile(playwright):
    """A phone-sized Chromium with its caches on disk, as a user's are."""
    path = chromium.require(playwright)
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        playwright.chromium.launch_persistent_context(
            folder, executable_path=path, **PHONE
        ) as phone,
    ):
        yield phone


def mark_time(page, name):
    """Wait for a performance mark, and return its milliseconds since navigation."""
    return page.evaluate(
        """(name) => new Promise((resolve, reject) => {
          setTimeout(reject, 60_000, new Error(`There was no ${name}`));
          new PerformanceObserver((list) => {
            const [mark] = list.getEntriesByName(name);
            if (mark) resolve(mark.startTime);
          }).observe({ type: "mark", buffered: true });
        })""",
        name,
    )
