"""One file, one server, and a disk that fills up."""

import resource
import sqlite3
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed

from tests.faults.scenes import dealt, opened, shows, status, until_ready
from tests.harness.waiting import PATIENCE
from twentyone.store.base import ABSENT, Unavailable, Write, stamp_after


def refusal(*flags):
    command = [sys.executable, "-m", "twentyone", "serve", "--port", "0", *map(str, flags)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_several_workers_and_a_second_server_are_refused_with_the_reason(serve, tmp_path):
    server = serve()
    (alias := tmp_path / "alias.db").symlink_to(server.store)

    assert "cannot hear each other" in refusal("--store", tmp_path / "new.db", "--workers", 2)
    assert not (tmp_path / "new.db").exists()
    assert f"Another server is using {server.store}" in refusal("--store", alias)


async def test_a_full_disk_loses_nothing_that_was_acknowledged(serve):
    """A limit on file sizes makes writes fail as a full disk does, and needs no root."""
    server = serve()
    ada, table, socket = await dealt(server, "")
    watcher = await ada.connect(table)

    def room(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    async def fill_up(socket):
        """Play until a move does not fit, and return that move."""
        log = server.folder / "twentyone.db-wal"
        room(log.stat().st_size + 5000)
        while True:
            command = socket.command("stand" if socket.view["phase"] == "playing" else "deal")
            try:
                if (answer := await socket.ask(command)).get("code"):
                    assert answer["code"] == "unavailable"
                    return command
            except ConnectionClosed:
                assert await socket.closed() == 1013
                return command

    command = await fill_up(socket)

    await shows(watcher, "store", up=False)
    assert [await status(server, "/readyz") for _ in range(3)] == [503] * 3
    assert await ada.get(f"/api/tables/{table}") == socket.view

    room(resource.RLIM_INFINITY)

    await watcher.hear("store", up=True)
    await until_ready(server)
    assert "ack" in await watcher.ask(command)

    await fill_up(watcher)
    server.restart()

    assert await ada.get(f"/api/tables/{table}") == watcher.view
    with sqlite3.connect(server.store) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


async def test_a_full_database_is_away_until_it_has_real_room(tmp_path):
    """A limit on pages gives SQLite's own error for a full disk."""
    async with opened(str(tmp_path / "twentyone.db")) as store:

        def write(name, size):
            return store.commit(Write(f"table:{name}", ABSENT, stamp_after(ABSENT), bytes(size)))

        assert await write("a", 10)
        store._db.execute("PRAGMA max_page_count = 1")

        with pytest.raises(Unavailable, match="full"):
            await write("b", 20_000)

        assert not await write("a", 10)
        with pytest.raises(Unavailable, match="full"):
            await store.probe()
        store._db.execute("PRAGMA max_page_count = 1000")
        await store.probe()
        assert [key async for key in store.keys()] == ["table:a"]  # noqa: SIM118
        assert await write("b", 20_000)
