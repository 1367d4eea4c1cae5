"""Where the focus goes, and what is put in the live region for a screen reader to say."""

import re

from playwright.sync_api import expect

from tests.e2e.audit import Auditor

LISTEN = """() => {
  window.heard = [];
  new MutationObserver(() => {
    const text = document.querySelector(".announcement")?.textContent;
    if (text && text !== heard.at(-1)) heard.push(text);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
IS_UNCOVERED = """() => {
  const { x, y, width, height } = document.activeElement.getBoundingClientRect();
  return document.activeElement.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def hears(page, pattern):
    page.wait_for_function("pattern => heard.join(' ').match(pattern)", arg=pattern)
    return page.evaluate("heard.splice(0)")


def test_a_test_is_prepared_and_run_by_keyboard_and_by_ear(wiped_page):
    page, gm = wiped_page, Auditor(wiped_page)
    page.evaluate(LISTEN)
    gm.tap("MCDM RPG playtest…", "4 heroes", "New Group Test")
    expect(page.get_by_role("heading", name="Group Test 1")).to_be_focused()
    expect(page.get_by_role("img", name="Sum of the results")).to_have_accessible_name(
        re.compile(r"most often \d+\. Near miss 27, Success 36")
    )
    for _ in range(25):
        page.keyboard.press("Tab")
        assert page.evaluate(IS_UNCOVERED)
    assert page.evaluate("heard") == []

    gm.tap("Hard 12")
    assert len(hears(page, r"^Success \d+%\. Near miss \d+%\. Failure")) == 1
    gm.tap("Run", "Total")
    assert gm.top.evaluate("sheet => getComputedStyle(sheet).animationDuration") == "0s"
    page.keyboard.press("Escape")
    expect(gm.find("Total")).to_be_focused()
    gm.tap("Total", "9")
    hears(page, r"Hero 1 \w+ 9")
    gm.tap("Undo")
    expect(gm.find("Undo")).to_be_disabled()
    expect(gm.find("Undo")).to_be_focused()
    gm.tap("Roll all")
    expect(page.locator(".dock .button:focus")).to_have_count(1)

    gm.tap("Scenes", "New Encounter", "Add", "Solo, level 3,…")
    expect(gm.top.locator(".announcement")).to_contain_text("Extreme.")
    assert gm.findings == {}
