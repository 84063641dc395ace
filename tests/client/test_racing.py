"""The client library at party races and duels."""

import asyncio

import pytest

from twentyone.client import Client, advise_view, book_move

pytestmark = pytest.mark.slow


def best(table):
    playing = table.view["phase"] == "playing"
    return advise_view(table.view, table.seen).best if playing else "deal"


def reckless(table):
    return "hit" if table.view["phase"] == "playing" else "deal"


async def race(client, table_id, choose):
    """The row of this player's seat among the places."""
    async with client.table(table_id) as table:
        seat = table.view["you"]["seat"]
        while await table.my_turn():
            await table.play(choose(table))
        return next(row for row in (await table.summary())["places"] if row["seat"] == seat)


async def test_a_party_race_is_hosted_played_watched_and_played_again(server):
    async with Client(server.url) as host, Client(server.url) as ada, Client(server.url) as bob:
        await asyncio.gather(host.sign_in(), ada.sign_in(), bob.sign_in())
        table_id = await host.open_table("hard", seats=4, sit=False)
        await asyncio.gather(ada.sit(table_id), bob.sit(table_id))

        async def watch():
            async with host.table(table_id) as table:
                await host.start(table_id)
                return [view async for view in table][-1]["summary"]["places"]

        places, coached, careless = await asyncio.gather(
            watch(), race(ada, table_id, best), race(bob, table_id, reckless)
        )
        assert places == [coached, careless]
        assert coached["given_up"] < careless["given_up"]

        again = await ada.rematch(table_id)
        assert await host.rematch(table_id) == again != table_id
        await host.add_bot(again, (await host.request("GET", "/api/duels"))["levels"][0]["level"])
        await host.start(again)
        assert (await host.request("GET", f"/api/tables/{again}"))["round"] >= 1


async def test_two_bots_meet_in_a_duel_and_both_seed_it(server):
    async with Client(server.url) as ada, Client(server.url) as bob:
        await asyncio.gather(ada.sign_in(), bob.sign_in())
        table_id = await ada.duel()
        assert await bob.duel() == table_id
        rows = await asyncio.gather(
            race(ada, table_id, lambda table: book_move(table.view)), race(bob, table_id, reckless)
        )
        assert [row["place"] for row in rows] == [1, 2]
        record = await ada.request("GET", f"/api/tables/{table_id}/record")
        assert all(record["shoes"][0]["seeds"])


async def test_being_ready_too_late_is_no_error(server):
    server.stack("TS 9H 6D 5C")
    async with Client(server.url) as host:
        await host.sign_in()
        table_id = await host.open_table("normal", seats=2)
        await host.add_bot(table_id)
        async with host.table(table_id) as table:
            waiting = table.view
            await host.start(table_id)
            dealt = await table.until(lambda view: view["round"])
            table.view = dealt | {"you": waiting["you"]}
            assert (await table.play("deal"))["round"] == 1
