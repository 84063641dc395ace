"""Strangers find each other, and hosting follows who is there, on one node or several."""

import asyncio
from collections import Counter

from tests.faults.rigged import Rigged
from tests.harness import Player


async def quick_join(player):
    return (await player.json("POST", "/api/quick-join"))["id"]


async def test_a_crowd_fills_tables(serve, where):
    nodes = [serve(where) for _ in range(2 if where.startswith("redis") else 1)]
    crowd = [await Player.new(nodes[number % len(nodes)].url) for number in range(30)]

    first, again = await asyncio.gather(
        asyncio.gather(*map(quick_join, crowd)), asyncio.gather(*map(quick_join, crowd))
    )

    assert first == again
    assert sorted(Counter(first).values()) == [2, 7, 7, 7, 7]


async def test_quick_join_finds_someone_who_stepped_away_and_my_own_seat_and_stack(tmp_path):
    with Rigged(tmp_path, None, rigs=["clock"]) as server:
        server.stack("TS 7D 6S TD")
        ada, bob = await Player.new(server.url), await Player.new(server.url)
        table = await quick_join(ada)
        socket = await ada.connect(table)
        await socket.move("bet", amount=10)
        await socket.move("stand")
        await socket.close()

        server.shift_clock(11_000)
        assert await quick_join(bob) == table
        await bob.json("DELETE", f"/api/tables/{table}/seat")
        server.shift_clock(10 * 60_000)
        assert await quick_join(ada) == table
        await ada.json("DELETE", f"/api/tables/{table}/seat")
        assert await quick_join(ada) == table
        assert (await ada.get(f"/api/tables/{table}"))["seats"][0]["chips"] == 990


async def test_hosting_passes_when_the_host_closes_the_page_on_another_node(redis, tmp_path):
    with (
        Rigged(tmp_path, redis.url, rigs=["quick_rounds"]) as one,
        Rigged(tmp_path, redis.url, rigs=["quick_rounds"]) as two,
    ):
        ada, absent = await Player.new(one.url), await Player.new(one.url)
        bob = await Player.new(two.url)
        host = await ada.play("casino", seats=4, private=True)
        table = host.view["id"]
        await absent.sit(table)
        assert await bob.json("POST", f"/api/tables/{table}/seat", {"seat": 3}) == {"seat": 3}
        guest = await bob.connect(table)
        await guest.hear("presence", connected=[0, 3])
        assert guest.view["host"] == 0

        host.drop()
        await guest.until(lambda view: view["hosting"] and view["host"] == 3)
        await bob.json("PATCH", f"/api/tables/{table}", {"turn_seconds": 30})

        await ada.connect(table)
        await guest.until(lambda view: view["host"] == 0)


async def test_a_watcher_sees_a_new_name(server):
    ada = await Player.new(server.url)
    race = await ada.play()
    await race.finish()
    await ada.open()
    await ada.json("PATCH", "/api/me", {"name": (name := f"Renamed {ada.id}")})
    await race.until(lambda view: view["seats"][0]["name"] == name)
