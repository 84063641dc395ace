"""Takes the README's picture again: python -m scripts.screenshot

Both halves are the real page on a real server. Only the deck is stacked, by the test launcher.
"""

import asyncio
import base64
import tempfile
from pathlib import Path

from playwright.async_api import Browser, async_playwright

from tests.browser import deals
from tests.browser.visitor import Visitor, launch
from tests.harness import Player, Server

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "screenshot.png"
HEIGHT = 800


async def race(browser: Browser, server: Server) -> Visitor:
    server.stack(f"{deals.HIT_AND_STAND}  9S KS 9D QH  AH 4H KH 5H  AS QD 6D 7C")
    visitor = await Visitor.arrive(browser, server.url, size=(1040, HEIGHT), color_scheme="light")
    await visitor.play("Easy")
    await visitor.press("Hit", "Stand", "Deal", "Stand", "Deal", "Deal")
    return visitor


async def shared_table(browser: Browser, server: Server) -> Visitor:
    server.stack("KS 9H AS JH 8C 5D TC 6D  QD 9C KD 7S 4H 6C 3S TD")
    players = [await Player.new(server.url) for _ in range(7)]
    table = await players[0].open("casino", seats=7)
    for player in players:
        await player.sit(table)
    visitor = await Visitor.arrive(
        browser, server.url, size=(380, HEIGHT), player=players[0], color_scheme="dark"
    )
    await visitor.open(f"/t/{table}")
    for player, bet in zip(players[1:], (25, 50, 10, 100, 5, 30), strict=True):
        await (await player.connect(table)).move("bet", amount=bet)
    await visitor.press("Add 25", "Bet")
    await visitor.sees("Your turn")
    return visitor


async def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, None, "--no-rate-limits") as server,
    ):
        async with async_playwright() as playwright:
            browser, halves = await launch(playwright), ""
            for scene in (race, shared_table):
                page = (await scene(browser, server)).page
                await page.mouse.move(0, 0)
                await page.evaluate("document.activeElement.blur()")
                shot = base64.b64encode(await page.screenshot()).decode()
                halves += f'<img style="border-radius:16px" src="data:image/png;base64,{shot}">'
            sheet = await browser.new_page(viewport={"width": 1440, "height": HEIGHT})
            await sheet.set_content(f'<body style="margin:0;display:flex;gap:20px">{halves}')
            await sheet.screenshot(path=PICTURE, omit_background=True)


if __name__ == "__main__":
    asyncio.run(main())
