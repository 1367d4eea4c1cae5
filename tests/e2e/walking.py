"""What the random walks share."""

from pathlib import Path

CONTROLS = Path(__file__).with_name("controls.js")
WALK = Path(__file__).with_name("walk.js")


def load_walker(page, script):
    """Run a script in the page, with `window.controls` there for it."""
    for each in (CONTROLS, script):
        page.evaluate(f"() => {{ {each.read_text()} }}")


def start_a_scene(gm, leg):
    """Each kind of scene in turn, and then each sample. Every other one is run straight away."""
    gm.page.evaluate("location.hash = '#/home'")
    ways = gm.page.locator(".tile, [aria-label=Samples] button")
    ways.first.wait_for()
    ways.nth(leg % ways.count()).press("Enter")
    gm.settle()
    if gm.find("Surprise me").count():
        gm.tap("Surprise me")
    if leg % 2 == 0 and gm.find("Run").count():
        gm.tap("Run")
