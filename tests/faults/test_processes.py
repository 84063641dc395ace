"""Workers, their metrics, and stopping: by SIGTERM, and one node after another."""

import asyncio
import os
import signal
from pathlib import Path

from tests.faults.checker import check
from tests.faults.crowd import Cast, Crowd
from tests.faults.ledger import Ledger
from tests.faults.mischief import frozen
from tests.faults.run import everyone_moves, playing
from tests.faults.scenes import dealt, hand, metrics, until_metrics
from tests.harness import Player, Server, eventually
from tests.harness.waiting import PATIENCE


def workers(server):
    children = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children").read_text()
    commands = {int(pid): Path(f"/proc/{pid}/cmdline").read_text() for pid in children.split()}
    return [pid for pid, command in commands.items() if "spawn_main" in command]


async def on_worker(server, pid, connect):
    """Connect while every other worker is stopped, so that this one takes the socket."""
    others = [other for other in workers(server) if other != pid]
    for other in others:
        os.kill(other, signal.SIGSTOP)
    try:
        return await connect()
    finally:
        for other in others:
            os.kill(other, signal.SIGCONT)


async def test_workers_share_tables_and_metrics_and_outlive_each_other(serve, redis):
    server = serve(redis.url, "--workers", 2)
    first, second = await eventually(lambda: len(found := workers(server)) == 2 and found)
    ada, table, one = await on_worker(server, first, lambda: dealt(server))
    two = await on_worker(server, second, lambda: ada.connect(table))
    await two.move("hit")
    await one.until(lambda view: hand(view) == "2S 3S 2H")
    await one.move("hit")

    right = {"sockets": 2, "actors": 2, "commits_total": 3, "move_seconds_count": 3, "store_up": 1}
    await until_metrics(server, **right)
    for pid in (first, second):
        figures = await on_worker(server, pid, lambda: metrics(server))
        assert right.items() <= figures.items()

    async def lag_is_measured():
        return (await metrics(server))["loop_lag_seconds_count"]

    await eventually(lag_is_measured)

    os.kill(first, signal.SIGKILL)

    await until_metrics(server, **right | {"sockets": 1, "actors": 1})
    await two.until(lambda view: hand(view) == "2S 3S 2H 2D")
    await two.move("stand")
    (third,) = await eventually(lambda: set(workers(server)) - {first, second})
    await on_worker(server, third, lambda: ada.connect(table))

    os.kill(third, signal.SIGSTOP)

    assert server.terminate() == 0
    assert await two.closed() == 1012
    assert not Path(f"/proc/{third}").exists()  # noqa: ASYNC240


async def test_workers_do_not_outlive_a_killed_server(serve, redis):
    server = serve(redis.url, "--workers", 2)
    _, _, socket = await dealt(server)

    server.process.kill()

    assert await socket.closed() == 1012
    await eventually(lambda: not server.answers())


def test_a_worker_that_cannot_start_is_a_failure(redis, tmp_path):
    with Server(tmp_path, redis.url, "--workers", 2) as server:
        redis.kill()
        os.kill(workers(server)[0], signal.SIGKILL)

        assert server.process.wait(PATIENCE) == 1
        assert "A worker could not start" in server.log.read_text()


async def test_sigterm_waits_for_neither_a_frozen_store_nor_a_stalled_request(redis, tmp_path):
    with Server(tmp_path, redis.url) as server:
        _, _, socket = await dealt(server)
        _, slow = await asyncio.open_connection("127.0.0.1", server.port)
        slow.write(b"POST /api/players HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
        await Player(server.url).get("/healthz")

        with frozen(redis):
            await socket.send(socket.command("hit"))
            assert server.terminate() == 0

        assert await socket.closed() == 1012
        assert "Stopping without waiting" in server.log.read_text()
        server.check_log()
        slow.close()


async def test_a_rolling_restart_under_load_costs_one_reconnect_and_no_move(serve, redis):
    flags = ("--no-rate-limits", "--bet-seconds", 600, "--turn-seconds", 600)
    old = [serve(redis.url, *flags) for _ in range(2)]
    ledger = Ledger()
    crowd = Crowd(ledger, [node.url for node in old], 1, Cast(6, 2), silence=PATIENCE, rough=False)

    async with playing(crowd):
        await everyone_moves(crowd)
        new = [await asyncio.to_thread(serve, redis.url, *flags) for _ in old]
        crowd.urls = [node.url for node in new]
        for node in old:
            assert await asyncio.to_thread(node.terminate) == 0
            await everyone_moves(crowd)

    assert set(ledger.reconnects.values()) == {1}
    assert ledger.refusals == 0
    assert await check(ledger, new[0].url) == []
