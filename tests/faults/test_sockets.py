"""Clients that stop reading or vanish, and a server under a path prefix."""

import asyncio
import socket as sockets

import msgpack
import pytest

from tests.faults.scenes import dealt, hand, metrics, until_metrics
from tests.harness import Player


async def stalled(server, table):
    """A spectator with a small window, who never reads again."""
    link = sockets.socket()
    link.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 2048)
    link.connect(("127.0.0.1", server.port))
    spectator = await Player(server.url).connect(table, sock=link, ping_interval=None)
    spectator.websocket.transport.pause_reading()
    return spectator


async def play(socket, size):
    """Play on until about this many bytes have been sent to each viewer."""
    while size > 0:
        moves = socket.view["you"]["moves"]
        move = next(move for move in ("rebuy", "bet", "stand") if move in moves)
        await socket.move(move, **({"amount": 1} if move == "bet" else {}))
        ops = [op for op in socket.heard.pop()["ops"] if not op["path"].startswith("/you")]
        size -= len(msgpack.packb(ops))


async def test_a_spectator_who_stops_reading_holds_up_nothing(rigged):
    server = rigged(None, "--no-rate-limits", rigs=["endless_patience"])
    ada = await Player.new(server.url)
    table = await ada.open("classic")
    socket, first = await ada.connect(table), await stalled(server, table)

    unread = 0
    while not (await metrics(server))["slow_readers_total"]:
        await play(socket, 10_000)
        unread += 10_000
        assert unread < 300_000, "The server and its kernel hold about 128 KiB each."

    await until_metrics(server, slow_readers_total=1, sockets=1)
    second = await stalled(server, table)
    await play(socket, unread * 2 // 3)
    await until_metrics(server, slow_readers_total=1, sockets=2)
    assert server.terminate() == 0
    assert await socket.closed() == 1012
    first.drop()
    second.drop()


async def test_a_socket_that_looks_open_but_is_dead_is_freed(rigged):
    server = rigged(None, rigs=["quick_pings"])
    ada, table, socket = await dealt(server)
    before = socket.view

    socket.websocket.transport.pause_reading()

    await until_metrics(server, sockets=0, actors=0, slow_readers_total=0)
    assert (await ada.connect(table)).view == before
    socket.drop()


async def test_a_socket_that_keeps_talking_is_kept_until_it_falls_silent(rigged):
    server = rigged(None, rigs=["quick_pings"])
    _, _, socket = await dealt(server)
    for _ in range(40):
        await socket.send({"type": "ping"})
        await socket.hear("pong")
        await asyncio.sleep(0.05)

    socket.websocket.transport.pause_reading()

    await until_metrics(server, sockets=0, actors=0)
    socket.drop()


@pytest.mark.parametrize("passed_on", ["/games/21", ""], ids=["prefix kept", "prefix taken off"])
async def test_api_cookie_socket_and_links_work_under_a_prefix(serve, passed_on):
    server = serve(None, "--root-path", "/games/21", "--public-url", "https://example.org/games/21")
    server.stack("2S TH 3S 9H")
    browser = Player(server.url + passed_on)

    cookie, *attributes = (
        (await browser.request("POST", "/api/players", {})).headers["set-cookie"].split("; ")
    )

    assert "Path=/games/21" in attributes
    browser.headers = {"Cookie": cookie, "Origin": "https://example.org"}
    table = await browser.open("normal")
    assert hand(await (await browser.connect(table)).move("deal")) == "2S 3S"
    invite = await browser.get(f"/api/ui/tables/{table}/invite")
    assert invite["url"] == f"https://example.org/games/21/t/{table}"


async def test_races_and_sockets_leave_nothing_for_the_cycle_collector(rigged, where):
    server = rigged(where, "--no-rate-limits", rigs=["count_garbage"])
    ada = await Player.new(server.url)

    async def garbage_after(races):
        for _ in range(races):
            socket = await ada.play()
            assert await socket.refusal("stand") == "illegal_move"
            await socket.finish()
            await socket.close()
        return (await metrics(server))["garbage"]

    await garbage_after(2)
    assert await garbage_after(20) < 20
