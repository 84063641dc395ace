"""Two server processes on one Redis, and on one cluster."""

import asyncio
import contextlib
import time

import pytest

from tests.faults.rigged import Rigged
from tests.faults.scenes import (
    LOW_CARDS,
    NO_BLACKJACKS,
    channel,
    dealt,
    hand,
    match_point,
    metrics,
    moves_made,
    own_row,
    set_clocks,
    shared,
    shows,
)
from tests.harness import Player, RedisServer, eventually
from tests.harness.cluster import RedisCluster

QUICK = 0.1


@pytest.fixture(scope="module", params=[RedisServer, RedisCluster])
def store(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("store")) as running:
        yield running


@pytest.fixture(scope="module")
def nodes(store, tmp_path_factory):
    flags = ("--no-rate-limits", "--bet-seconds", QUICK, "--turn-seconds", QUICK)
    folder = tmp_path_factory.mktemp("nodes")
    # Without inspections, whatever one node learns of the other has come by a notice.
    pair = [Rigged(folder, store.url, *flags, rigs=["no_rounds"]) for _ in range(2)]
    with contextlib.ExitStack() as stack:
        for node in pair:
            stack.callback(node.start(wait=False).kill)
        yield [node.wait_until_ready() for node in pair]
    for node in pair:
        node.check_log()


def stack(nodes, cards):
    for node in nodes:
        node.stack(cards)


async def test_five_bets_in_the_same_instant_each_land_once(nodes):
    stack(nodes, NO_BLACKJACKS)
    players = [await Player.new(nodes[number % 2].url) for number in range(5)]

    async def conflicts():
        return sum([(await metrics(node))["conflicts_total"] for node in nodes])

    async def bets_collided():
        table, sockets = await shared(*players)
        before = await conflicts()
        await asyncio.gather(*(s.move("bet", amount=10 + n) for n, s in enumerate(sockets)))
        views = [await socket.until(lambda view: view["round"] == 1) for socket in sockets]
        seats = [(s["hands"][0]["stake"], s["chips"]) for s in views[0]["seats"][:5]]
        assert seats == [(10, 990), (11, 989), (12, 988), (13, 987), (14, 986)]
        stored = await Player(nodes[1].url).get(f"/api/tables/{table}")
        assert all(view | {"you": None, "hosting": False} == stored for view in views)
        return await conflicts() > before

    for _ in range(3):
        await eventually(bets_collided)


@pytest.mark.parametrize("second", [0, 1], ids=["same node", "other node"])
async def test_the_same_click_in_two_tabs_acts_once(nodes, second):
    ada, table, one = await dealt(nodes[0])
    two = await ada.at(nodes[second].url).connect(table)

    answers = await asyncio.gather(*(tab.ask(tab.command("hit")) for tab in (one, two)))

    assert sorted(answer.get("code", "ack") for answer in answers) == ["ack", "stale"]
    assert hand(one.view) == hand(two.view) == "2S 3S 2H"
    await two.move("hit")
    assert await one.until(lambda view: hand(view) == "2S 3S 2H 2D") == two.view


@pytest.mark.parametrize("second", [0, 1], ids=["same node", "other node"])
async def test_a_new_socket_plays_while_the_old_one_is_still_held(nodes, second):
    ada, table, old = await dealt(nodes[0])
    old.websocket.transport.pause_reading()

    new = await ada.at(nodes[second].url).connect(table)
    await new.move("hit")
    old.drop()

    watcher = await Player(nodes[0].url).connect(table)
    await shows(watcher, "presence", connected=[0], watchers=1)
    assert hand(await new.move("hit")) == "2S 3S 2H 2D"


@pytest.mark.parametrize("stored", [False, True], ids=["before the move", "before the ack"])
async def test_a_move_sent_again_to_another_node_draws_one_card(nodes, stored):
    ada, table, socket = await dealt(nodes[0])
    watcher, hit = await Player(nodes[1].url).connect(table), socket.command("hit")
    socket.websocket.transport.pause_reading()
    if stored:
        await socket.send(hit)
        await watcher.until(lambda view: hand(view) == "2S 3S 2H")
    else:
        socket.websocket.transport.write(b"\x82\xb0half a frame")
    socket.drop()

    again = await ada.at(nodes[1].url).connect(table)

    assert (await again.ask(hit))["ack"] == hit["id"]
    assert hand(again.view) == "2S 3S 2H"
    assert await moves_made(ada, table) == [(0, "hit")]


async def test_a_player_who_drops_as_the_race_ends_finds_the_win_once(nodes):
    ada, table, socket = await match_point(nodes[0])
    watcher, stand = await Player(nodes[1].url).connect(table), socket.command("stand")
    socket.websocket.transport.pause_reading()
    await socket.send(stand)
    await watcher.until(lambda view: view["phase"] == "over")
    socket.drop()

    ada = ada.at(nodes[1].url)
    again = await ada.connect(table)

    assert again.view["summary"]["winner"] == "player"
    assert await again.ask(stand) == {"type": "ack", "ack": stand["id"]}
    assert (await own_row(ada))["value"] == 1
    assert (await ada.get("/api/me"))["stats"]["normal"]["wins"] == 1


async def test_at_the_deadline_either_the_move_or_the_timeout_applies(nodes):
    stack(nodes, LOW_CARDS)
    ada = await Player.new(nodes[0].url)

    async def double(turn_seconds, early):
        """Sent to the other node, `early` seconds before the deadline, or after the timeout."""
        table = await ada.open("casino", seats=2, private=True)
        await set_clocks(ada, table, turn_seconds=turn_seconds)
        here, there = await ada.connect(table), await ada.at(nodes[1].url).connect(table)
        view = await here.move("bet", amount=10)
        command = here.command("double")
        if early is None:
            await here.until(lambda view: view["phase"] == "settled")
        else:
            await asyncio.sleep(view["deadline"]["at"] / 1000 - early - time.time())
        answer = (await there.ask(command)).get("code", "ack")
        view = await here.until(lambda view: view["phase"] == "settled")
        found = (await moves_made(ada, table), view["seats"][0]["chips"])
        assert found == {"ack": ([(0, "double")], 980), "stale": ([(0, "timeout")], 990)}[answer]
        return answer

    assert await double(300, early=300) == "ack"
    assert await double(QUICK, early=None) == "stale"
    # Each attempt aims nearer to the instant at which the outcome flips. Either one is right.
    early = 0.004
    for _ in range(10):
        in_time = await double(QUICK, early) == "ack"
        early = early / 2 - 0.001 if in_time else abs(early) * 1.5 + 0.001


async def test_deadlines_fire_once_however_many_nodes_host_the_table(nodes):
    stack(nodes, NO_BLACKJACKS)
    players = [await Player.new(nodes[number % 2].url) for number in range(4)]
    table, sockets = await shared(*players)
    for socket in sockets[:3]:
        await socket.move("bet", amount=10)
    before = sockets[2].version

    await set_clocks(players[0], table, bet_seconds=QUICK, turn_seconds=QUICK)

    for socket in sockets:
        await socket.until(lambda view: view["phase"] == "settled")
        # The new clocks, the deal and three timeouts.
        assert (socket.version - before, socket.view["round"]) == (5, 1)
    assert await moves_made(players[0], table) == [(0, "timeout"), (1, "timeout"), (2, "timeout")]


async def test_the_clock_moves_play_on_when_everyone_is_off_watching(nodes):
    _, elsewhere, _ = await dealt(nodes[1])
    stack(nodes, NO_BLACKJACKS)
    ada, bob = await Player.new(nodes[0].url), await Player.new(nodes[1].url)
    table, sockets = await shared(ada, bob)
    for socket in sockets:
        await socket.move("bet", amount=10)
        await socket.close()
    await ada.connect(elsewhere)

    await set_clocks(ada, table, turn_seconds=QUICK)

    async def settled():
        return (await bob.get(f"/api/tables/{table}"))["phase"] == "settled"

    await eventually(settled)
    assert await moves_made(ada, table) == [(0, "timeout"), (1, "timeout")]


async def test_presence_watchers_and_reactions_agree(nodes):
    ada, bob = await Player.new(nodes[0].url), await Player.new(nodes[1].url)
    table, (hers, his) = await shared(ada, bob)
    watchers = [await Player(nodes[number].url).connect(table) for number in (0, 1, 1)]
    for socket in (hers, his, *watchers):
        await shows(socket, "presence", connected=[0, 1], watchers=3)

    await hers.send({"type": "react", "reaction": "luck"})
    await his.hear("reaction", seat=0, reaction="luck")
    await his.send({"type": "react", "reaction": "thanks"})
    for socket in (hers, *watchers):
        await socket.hear("reaction", seat=1)
        reactions = [each["reaction"] for each in socket.heard if each["type"] == "reaction"]
        assert reactions == ["luck", "thanks"]

    await bob.at(nodes[0].url).json("DELETE", f"/api/tables/{table}/seat")
    await shows(hers, "presence", connected=[0], watchers=4)
    for socket in (his, *watchers[1:]):
        socket.drop()
    await shows(hers, "presence", connected=[0], watchers=1)


async def test_the_lobby_agrees(nodes):
    ada, solo, _ = await dealt(nodes[0])
    table = await ada.open("casino", seats=3)
    await (await Player.new(nodes[1].url)).sit(table)

    async def listed(node):
        rows = (await Player(node.url).get("/api/tables"))["tables"]
        return {row["id"]: row for row in rows if row["id"] in (solo, table)}

    here, there = await listed(nodes[0]), await listed(nodes[1])
    assert here == there
    assert (there[solo]["round"], there[table]["free_seats"]) == (1, 1)
    await ada.json("PATCH", f"/api/tables/{table}", {"private": True})
    assert [*await listed(nodes[1])] == [solo]


async def test_tied_players_have_the_listed_rank_on_every_page_and_node(nodes):
    stack(nodes, "TS 9S TH 9H")
    players = [await Player.new(nodes[number % 2].url) for number in range(5)]
    for player, bet in zip(players, (30, 20, 20, 20, 10), strict=True):
        socket = await player.play("classic")
        await socket.move("bet", amount=bet)
        await socket.move("stand")
    own = {player.id: player for player in players}
    for player in players:
        await own_row(player, "classic")

    listed = []
    for offset in (0, 2, 4):
        path = f"/api/leaderboards/classic?offset={offset}&limit=2"
        listed += (await Player(nodes[offset // 2 % 2].url).get(path))["rows"]

    assert [(r["rank"], r["value"]) for r in listed] == [(1, 30), *[(2, 20)] * 3, (5, 10)]
    for row in listed:
        player = own.pop(row["player"])
        for node in nodes:
            assert await own_row(player.at(node.url), "classic", "limit=1") == row


async def test_a_node_hears_only_about_tables_that_it_hosts(store, nodes):
    _, table, socket = await dealt(nodes[0])
    clustered = isinstance(store, RedisCluster)
    redis = (store.master_of(table[0]) if clustered else store).client

    def listeners():
        command = "SHARDNUMSUB" if clustered else "NUMSUB"
        return redis.execute_command("PUBSUB", command, channel(table))[1]

    await eventually(lambda: listeners() == 1)
    watcher = await Player(nodes[1].url).connect(table)
    await eventually(lambda: listeners() == 2)
    await watcher.close()
    await eventually(lambda: listeners() == 1)
    await socket.close()
    await eventually(lambda: listeners() == 0)
    assert redis.pubsub_numpat() == 0
