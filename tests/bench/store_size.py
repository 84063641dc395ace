"""How much each store grows with play: python -m tests.bench.store_size [--matches 10000]"""

import asyncio
import contextlib
import secrets
import sqlite3
import tempfile
import time
from pathlib import Path

import click

from tests.backup.world import twentyone, world_on
from tests.harness import RedisServer
from twentyone.engine.shuffle import Shuffler

MATCHES_EACH = 10
AT_ONCE = 100


async def play(world, matches):
    """Normal races by the book, with a seed sent with each move. Returns how many rounds."""
    waiting, rounds = iter(range(0, matches, MATCHES_EACH)), []

    async def one_player_after_another():
        for first in waiting:
            player = await world.player()
            for _ in range(min(MATCHES_EACH, matches - first)):
                rounds.append((await world.tables.current(await world.race(player))).game.rounds)

    await asyncio.gather(*(one_player_after_another() for _ in range(AT_ONCE)))
    await world.deliver()
    return sum(rounds)


async def timed(*command):
    began = time.monotonic()
    result = await twentyone(*command)
    assert result.exit_code == 0, result.output
    return time.monotonic() - began


async def measure(name, where, size, matches, folder):
    empty = size()
    async with world_on(where, Shuffler()) as world:
        world.seed = secrets.token_hex(16)  # As long as a browser's.
        rounds = await play(world, matches)
    print(f"{name}: {matches:,} matches, {rounds:,} rounds: {(size() - empty) / 1e6:.1f} MB")

    backup, copy = folder / "backup", folder / f"copy of {name}.db"
    exporting = await timed("export", "--store", where, backup)
    importing = await timed("import", "--store", copy, backup)
    print(
        f"  backup: {backup.stat().st_size / 1e6:.1f} MB, exported in {exporting:.1f} s,"
        f" imported into SQLite in {importing:.1f} s"
    )

    async with world_on(where) as world:
        world.wait(days=92)
        await world.sweeps.expire()
        assert not await world.keys("table:")
    print(f"  once the tables have expired: {(size() - empty) / 1e6:.1f} MB")


def pages_in_use(path):
    """SQLite keeps freed pages for reuse, so its file never shrinks."""
    if not path.exists():
        return 0
    with contextlib.closing(sqlite3.connect(path)) as db:
        pragmas = ("page_count", "freelist_count", "page_size")
        pages, free, size = (db.execute(f"PRAGMA {each}").fetchone()[0] for each in pragmas)
    return (pages - free) * size


@click.command()
@click.option("--matches", default=10_000, type=click.IntRange(1, 1_000_000), show_default=True)
def main(matches):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        path = folder / "store.db"
        asyncio.run(measure("SQLite", path, lambda: pages_in_use(path), matches, folder))
        with RedisServer(folder) as redis:

            def memory():
                return redis.client.info("memory")["used_memory"]

            name = f"Redis {redis.client.info('server')['redis_version']}"
            asyncio.run(measure(name, redis.url, memory, matches, folder))


if __name__ == "__main__":
    main()
