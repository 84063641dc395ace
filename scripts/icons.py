"""Draws the home-screen icons from web_client/art/icon.svg."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ART = Path(__file__).resolve().parent.parent / "web_client" / "art"


def main() -> None:
    # Phones cut their own shape out of the icon, so its colour runs to the corners.
    picture = f'<body style="margin:0;background:#0f5a3e">{(ART / "icon.svg").read_text()}'
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(picture)
            page.screenshot(path=ART / f"icon-{size}.png")


if __name__ == "__main__":
    main()
