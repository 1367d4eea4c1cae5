"""Redraws the PNG icons from icon.svg: `.venv/bin/python -m tooling.icons`."""

from playwright.sync_api import sync_playwright

from tooling import chromium
from tooling.paths import WEB

FOLDER = WEB / "public" / "icons"
INK = "#1b1a24"

# Name, size and background. Phones cut their own shape from the ones that fill the square.
ICONS = [
    ("icon-192.png", 192, "none"),
    ("icon-512.png", 512, "none"),
    ("maskable-512.png", 512, INK),
    ("apple-touch-icon.png", 180, INK),
]


def main() -> None:
    drawing = (FOLDER / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium.require(playwright)).new_page()
        for name, size, background in ICONS:
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(
                f'<body style="margin:0;display:grid;background:{background}">{drawing}'
            )
            page.screenshot(path=FOLDER / name, omit_background=True)


if __name__ == "__main__":
    main()
