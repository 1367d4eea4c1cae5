"""A GM at a keyboard, who checks each screen in both colour schemes and at awkward sizes."""

from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page

from tests.e2e.gm import Gm, starting
from tooling.paths import ROOT

SCRIPTS = [ROOT / "web/node_modules/axe-core/axe.min.js", Path(__file__).with_name("audit.js")]


class Look(NamedTuple):
    name: str
    width: int
    height: int
    scheme: str
    text_size: int
    search: str


LOOKS = [
    Look("narrow", 320, 568, "light", 16, "findViolations"),
    Look("dark, in landscape", 740, 360, "dark", 16, "findColourViolations"),
    Look("large text", 360, 740, "dark", 32, "() => []"),
]


class Auditor(Gm):
    def __init__(self, page: Page, findings: dict[str, str] | None = None):
        super().__init__(page)
        self.findings = {} if findings is None else findings
        self._devtools = page.context.new_cdp_session(page)
        self._look: Look | None = None

    def tap(self, *names):
        """Press Enter on each. A name that ends in … is the start of one."""
        self._load_scripts()
        for name in names:
            self.find(starting(name[:-1]) if str(name).endswith("…") else name).press("Enter")
            self._note(f"after {name}", "whileAny('[data-busy]').then(findLostFocus)")

    def visit(self, *routes: str):
        """Follow each route, such as "Menu > Share", and check where it ends."""
        for route in routes:
            self.tap(*route.split(" > "))
            self.check(route)

    def check(self, place: str):
        """It starts in the look that the last check ended in, since each change is a redraw."""
        self._load_scripts()
        self.page.evaluate("beginCheck()")
        for look in reversed(LOOKS) if self._look == LOOKS[-1] else LOOKS:
            self._take_on(look)
            wanted = f"{look.width} {look.scheme} {look.text_size}px"
            self._note(f"{place}, {look.name}", f"audit({wanted!r}, {look.search})")
        self.page.evaluate("endCheck()")

    def _take_on(self, look: Look):
        last, self._look = self._look, look
        if not last or last.scheme != look.scheme:
            self.page.emulate_media(color_scheme=look.scheme)
        if not last or last.text_size != look.text_size:
            # The browser's own setting, which media queries follow too.
            self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": look.text_size}})
        if last != look:
            # Playwright's own call resizes the window as well, at several times the cost.
            size = {"width": look.width, "height": look.height, "deviceScaleFactor": 0.5}
            self._devtools.send("Emulation.setDeviceMetricsOverride", size | {"mobile": True})

    def _load_scripts(self):
        if not self.page.evaluate("'audit' in window"):
            for script in SCRIPTS:
                self.page.evaluate(f"() => {{ {script.read_text()} }}")

    def _note(self, place: str, search: str):
        for finding in self.page.evaluate(search):
            self.findings.setdefault(finding, place)
