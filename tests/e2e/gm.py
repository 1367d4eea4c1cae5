"""Using the app as a GM does: by what things are called, in whatever is on top."""

import re

from playwright.sync_api import Locator, Page, expect

from tests.e2e.phone import forget_http_cache, wait_for_rules, wait_until_ready_offline


def starting(text: str) -> re.Pattern:
    return re.compile("^" + re.escape(text).replace("/", r"\/"))


class Gm:
    def __init__(self, page: Page):
        self.page = page
        self.taps = 0

    @property
    def top(self) -> Locator:
        """The topmost sheet, or the screen when none is open."""
        return self.page.locator("#app, dialog[open]").last

    def find(self, name, role=None) -> Locator:
        """A control by its exact name, or by a pattern."""
        roles = [role] if role else ["button", "link", "switch"]
        found = [self.top.get_by_role(each, name=name, exact=True) for each in roles]
        for other in found[1:]:
            found[0] = found[0].or_(other)
        return found[0].first

    def tap(self, *names):
        """Tap each in turn, and wait for what it set off to be drawn."""
        for name in names:
            self.find(name).tap()
            self.taps += 1
            self.settle()

    def settle(self):
        self.page.wait_for_function("() => !document.querySelector('[data-busy], [data-history]')")

    def unfold(self, title):
        self.top.locator("summary").filter(has_text=title).first.tap()

    def field(self, label) -> Locator:
        return self.top.get_by_label(label, exact=True)

    def type(self, label, text):
        self.field(label).fill(str(text))
        self.field(label).press("Enter")
        self.settle()

    def choose(self, label, option):
        self.top.get_by_role("combobox", name=label).select_option(label=option)
        self.settle()

    def sees(self, *texts):
        for text in texts:
            expect(self.top).to_contain_text(text)

    def does_not_see(self, text):
        expect(self.top).not_to_contain_text(text)

    def sees_at_field(self, label, message):
        expect(self.field(label)).to_have_accessible_description(re.compile(re.escape(message)))

    def start_party(self, game="MCDM RPG playtest", heads=4):
        if game:
            self.tap(starting(game))
        self.tap("1 hero" if heads == 1 else f"{heads} heroes")

    def reload(self):
        self.page.reload()
        wait_for_rules(self.page)

    def go_offline(self, server):
        """Stop the server and start the app again, from the welcome or home screen."""
        wait_until_ready_offline(self.page)
        server.stop()
        forget_http_cache(self.page)
        self.reload()
