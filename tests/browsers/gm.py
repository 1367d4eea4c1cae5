"""The GM of tests/e2e/gm.py, over WebDriver, which both engines speak."""

import re
from pathlib import Path

from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browsers.engines import WIDTH

PROBE = (Path(__file__).parent / "page.js").read_text()
TIMEOUT = 60
LAUNCH_TIMEOUT = 120
CONTROLS = "button, a[href], summary"
REDRAWN = (ElementClickInterceptedException, StaleElementReferenceException)


def exactly(name: str | re.Pattern) -> str:
    return name.pattern if isinstance(name, re.Pattern) else f"^{re.escape(name)}$"


class Gm:
    """Every step fails on a page error or a sideways scroll. `sees` leaves a screenshot."""

    def __init__(self, driver, server, screenshots: Path):
        self.driver = driver
        self.server = server
        self.screenshots = screenshots
        self.shots = 0

    def js(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def wait(self, condition, what, timeout=TIMEOUT):
        waiting = WebDriverWait(self.driver, timeout, 0.1, ignored_exceptions=REDRAWN)
        return waiting.until(lambda _: condition(), f"Waited in vain for {what}")

    def until(self, expression, timeout=TIMEOUT):
        return self.wait(lambda: self.js(expression), expression, timeout)

    def find(self, name, among=CONTROLS):
        """An element of the topmost sheet or the screen, by its exact name or a pattern."""
        return self.wait(lambda: self.js("probe.find(...arguments)", among, exactly(name)), name)

    def field(self, label):
        return self.find(label, "input, textarea")

    def settle(self):
        self.until("!probe.isBusy()", LAUNCH_TIMEOUT)  # A tap may wait for a new worker.
        problems = self.js("[...probe.problems, ...probe.sidewaysScroll()]")
        assert not problems, problems

    def tap(self, *names):
        for name in names:
            self.wait(lambda name=name: self.find(name).click() or True, f"a tap on {name}")
            self.settle()

    def type(self, label, text):
        field = self.field(label)
        field.send_keys(Keys.CONTROL, "a")
        field.send_keys(str(text), Keys.ENTER)
        self.settle()

    def sees(self, *texts):
        """Each text or pattern is in the words on top, or in a picture's description."""
        for text in texts:
            pattern = text if isinstance(text, re.Pattern) else re.escape(text)
            self.wait(lambda pattern=pattern: re.search(pattern, self.js("probe.text()")), text)
        self.settle()
        self.screenshot()

    def screenshot(self):
        self.shots += 1
        self.driver.save_screenshot(f"{self.screenshots}-{self.shots:02}.png")

    def start_party(self, game, heads=4):
        self.tap(re.compile(f"^{game}"), f"{heads} heroes")

    def open(self):
        self.driver.fit_to_phone()
        self.until(f"innerWidth === {WIDTH}")
        self.driver.get(self.server.url)
        self.driver.execute_script(PROBE)

    def wait_for_rules(self):
        self.until("document.documentElement.dataset.rules", LAUNCH_TIMEOUT)
        self.settle()

    def reload(self):
        self.driver.refresh()
        self.driver.execute_script(PROBE)
        self.wait_for_rules()

    def reopen(self):
        """Close the app's window, and open the app's bare address in a new one."""
        old = self.driver.current_window_handle
        self.driver.switch_to.new_window("window")
        new = self.driver.current_window_handle
        self.driver.switch_to.window(old)
        self.driver.close()
        self.driver.switch_to.window(new)
        self.open()

    def restart_offline(self):
        self.server.stop()
        self.reopen()
        self.wait_for_rules()
