"""Set-ups and questions that several fault tests share."""

import contextlib

from prometheus_client.parser import text_string_to_metric_families

from tests.harness import Player, eventually
from twentyone.store import open_store

LOW_CARDS = "2S TH 3S 9H 2H 2D 2C"
"""One seat's 5 against 19, with three twos to come."""
NO_BLACKJACKS = "5S 6S 7S 8S 9S 5H 6H 7H 8H 9H 5D 6D 7D 8D 9D"
BLACKJACKS = "AS 5S KS 5H AH 6S KH 6H AD 7S KD 7H AC 8S KC 8H"
"""Eight points in four deals."""
ONE_HAND_FROM_WINNING = f"{BLACKJACKS} TS 9S TH 9H TD 9D TC 9C"
"""Then 20 against 18, twice."""


def hand(view, seat=0):
    return " ".join(view["seats"][seat]["hands"][0]["cards"])


def channel(table):
    """Also the table's key in Redis."""
    return f"21:{{{table[0]}}}:table:{table}"


async def dealt(node, cards=LOW_CARDS):
    """A new player, their race and its socket, after the first deal."""
    node.stack(cards)
    player = await Player.new(node.url)
    table = await player.open("normal")
    socket = await player.connect(table)
    await socket.move("deal")
    return player, table, socket


async def match_point(node):
    """As `dealt`, but standing now wins the race."""
    player, table, socket = await dealt(node, ONE_HAND_FROM_WINNING)
    for move in ("deal", "deal", "deal", "deal", "stand", "deal"):
        await socket.move(move)
    assert socket.view["seats"][0]["score"] == {"player": 9, "dealer": 0}
    return player, table, socket


async def set_clocks(host, table, **seconds):
    return await host.json("PATCH", f"/api/tables/{table}", seconds)


async def shared(*players):
    """A private table with its clocks off, and each player's socket at it."""
    table = await players[0].open("casino", seats=7, private=True)
    await set_clocks(players[0], table, bet_seconds=0, turn_seconds=0)
    for player in players[1:]:
        await player.sit(table)
    return table, [await player.connect(table) for player in players]


async def moves_made(player, table):
    """In the latest round, as (seat, move)."""
    played = (await player.get(f"/api/tables/{table}/record"))["rounds"][-1]
    return [(made["seat"], made["move"]) for made in played["moves"]]


async def shows(socket, kind, **fields):
    """Wait until the latest message of this type has these fields."""
    latest = [message for message in socket.heard if message["type"] == kind][-1:]
    if not (latest and fields.items() <= latest[0].items()):
        await socket.hear(kind, **fields)


async def insist(socket, command):
    """The ack of a move, which is sent again while the store is away."""

    async def acknowledged():
        answer = await socket.ask(command)
        assert "ack" in answer or answer["code"] == "unavailable", answer
        return "ack" in answer and answer

    return await eventually(acknowledged)


async def status(node, path):
    return (await Player(node.url).request("GET", path)).status_code


async def until_ready(node):
    async def ready():
        return await status(node, "/readyz") == 200

    await eventually(ready)


async def own_row(player, rules="normal", query=""):
    async def row():
        return (await player.get(f"/api/leaderboards/{rules}?{query}"))["you"]

    return await eventually(row)


async def metrics(node):
    """The samples that have no labels, without their `twentyone_`."""
    text = (await Player(node.url).request("GET", "/metrics")).text
    return {
        sample.name.removeprefix("twentyone_"): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if not sample.labels
    }


async def until_metrics(node, **wanted):
    async def reached():
        return wanted.items() <= (await metrics(node)).items()

    await eventually(reached)


@contextlib.asynccontextmanager
async def opened(where):
    store = await open_store(where)
    try:
        yield store
    finally:
        await store.close()


async def outbox_empties(where):
    async with opened(where) as store:

        async def empty():
            return not await store.earliest("outbox", 2**50, 1)

        await eventually(empty)
