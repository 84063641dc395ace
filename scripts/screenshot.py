"""Takes the README's picture again: python -m scripts.screenshot

Both halves are the real page on a real server. Only the deck is stacked, by the test launcher.
"""

import asyncio
import base64
import tempfile
from pathlib import Path

from playwright.async_api import Browser, async_playwright

from tests.browser.visitor import Visitor, launch
from tests.harness import Player, Server, Socket

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "screenshot.png"
HEIGHT = 720

# A blackjack, a hard 11 against a 6, and then a hard 12 against a 3.
DECK = "AS 9H KS 7D  6S 6H 5D TC 9S 2H  QH 3C 2D KD 4H"
ELEVENS = ("double", "double", "stand", "double", "stand", "double", "double", "stand")
TWELVES = ("hit", "stand", "hit", "hit", "stand", "double", "hit", "stand")


async def everyone(sockets: list[Socket], moves: tuple[str, ...]) -> None:
    for socket, move in zip(sockets, moves, strict=True):
        while move not in socket.view["you"]["moves"]:
            await socket.receive()
        await socket.ask(socket.command(move))


async def party_race(browser: Browser, server: Server) -> list[Visitor]:
    """A big screen and a phone, just after a step's choices have been shown."""
    server.stack(DECK)
    host = await Player.new(server.url)
    table = await host.open("normal", seats=len(TWELVES), sit=False)
    players = [await Player.new(server.url) for _ in TWELVES]
    for player in players:
        await player.sit(table)
    sockets = [await player.connect(table) for player in players]
    screen = await Visitor.arrive(browser, server.url, size=(1200, HEIGHT), player=host)
    phone = await Visitor.arrive(browser, server.url, size=(380, HEIGHT), player=players[0])
    await screen.open(f"/t/{table}/screen")
    await phone.open(f"/t/{table}")
    await host.json("POST", f"/api/tables/{table}/start")
    deals = ("deal",) * len(players)
    for moves in (deals, ELEVENS, deals, TWELVES):
        await everyone(sockets, moves)
    await screen.sees("Doubled")
    await phone.ready("playing")
    return [screen, phone]


async def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, None, "--no-rate-limits") as server,
    ):
        async with async_playwright() as playwright:
            browser, halves = await launch(playwright), ""
            for visitor in await party_race(browser, server):
                await visitor.page.evaluate("document.activeElement.blur()")
                shot = base64.b64encode(await visitor.page.screenshot()).decode()
                halves += f'<img style="border-radius:16px" src="data:image/png;base64,{shot}">'
            sheet = await browser.new_page(viewport={"width": 1600, "height": HEIGHT})
            await sheet.set_content(f'<body style="margin:0;display:flex;gap:20px">{halves}')
            await sheet.screenshot(path=PICTURE, omit_background=True)


if __name__ == "__main__":
    asyncio.run(main())
