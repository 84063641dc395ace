"""Draws the home-screen icons from web_client/art/icon.svg: python -m scripts.icons"""

import asyncio
from pathlib import Path

from playwright.async_api import async_playwright

from tests.browser.visitor import launch

ART = Path(__file__).resolve().parent.parent / "web_client" / "art"


async def main() -> None:
    # Phones cut their own shape out of the icon, so its colour runs to the corners.
    picture = f'<body style="margin:0;background:#0f5a3e">{(ART / "icon.svg").read_text()}'
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        for size in (192, 512):
            page = await browser.new_page(viewport={"width": size, "height": size})
            await page.set_content(picture)
            await page.screenshot(path=ART / f"icon-{size}.png")


if __name__ == "__main__":
    asyncio.run(main())
