"""A GM at a keyboard, who checks each screen in both colour schemes and at awkward sizes."""

from pathlib import Path

from playwright.sync_api import Page

from tests.e2e.gm import Gm, starting
from tests.e2e.phone import PHONE
from tooling.paths import ROOT

SCRIPTS = [ROOT / "web/node_modules/axe-core/axe.min.js", Path(__file__).with_name("audit.js")]
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
SIZES = {"narrow": {"width": 320, "height": 568}, "landscape": {"width": 740, "height": 360}}


class Auditor(Gm):
    def __init__(self, page: Page):
        super().__init__(page)
        self.findings: dict[str, str] = {}
        self._devtools = page.context.new_cdp_session(page)
        for script in SCRIPTS:
            page.evaluate(f"() => {{ {script.read_text()} }}")

    def tap(self, *names):
        """Press Enter on each. A name that ends in … is the start of one."""
        for name in names:
            self.find(starting(name[:-1]) if str(name).endswith("…") else name).press("Enter")
            self._note(f"after {name}", "whileAny('[data-busy]').then(findLostFocus)")

    def visit(self, *routes: str):
        """Follow each route, such as "Menu > Share", and check where it ends."""
        for route in routes:
            self.tap(*route.split(" > "))
            self.check(route)

    def check(self, place: str):
        self.page.evaluate("unfoldAndWait()")
        self._note(place, f"findViolations({WCAG_22_AA})")
        self.page.emulate_media(color_scheme="dark")
        self._note(f"{place}, dark", "findViolations(['color-contrast', 'link-in-text-block'])")
        self.page.emulate_media(color_scheme="light")
        for name, size in SIZES.items():
            self.page.set_viewport_size(size)
            self._note(f"{place}, {name}", "findCropping()")
        self.page.set_viewport_size(PHONE["viewport"])
        self._set_text_size(32)
        self._note(f"{place}, large text", "findCropping()")
        self._set_text_size(16)

    def _set_text_size(self, pixels: int):
        """The browser's own setting, which media queries follow too."""
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})

    def _note(self, place: str, search: str):
        for finding in self.page.evaluate(search):
            self.findings.setdefault(finding, place)
