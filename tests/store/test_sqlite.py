"""SQLite's boards, and what may wait for what."""

import asyncio
import contextlib
import random
import shutil
import sqlite3
import threading

import pytest

from tests.harness.processes import ROOT
from tests.harness.waiting import PATIENCE
from twentyone.store import open_store
from twentyone.store.base import ABSENT, DEPARTED_FOR, Placing, Row, Write, stamp_after


@pytest.fixture
async def store(tmp_path):
    store = await open_store(str(tmp_path / "twentyone.db"))
    yield store
    await store.close()


async def agrees(store, scores):
    """Pages all over the board, against a plain sort."""
    order = sorted(scores, key=lambda member: (scores[member], member), reverse=True)
    ranks = {scores[member]: place for place, member in reversed([*enumerate(order, 1)])}
    rows = [Row(ranks[scores[member]], member, scores[member]) for member in order]
    for offset in [*range(0, len(rows), 97), max(0, len(rows) - 1)]:
        own = rows[-offset] if rows else None
        page = await store.page("easy", "wins", offset, 100, own.member if own else "")
        assert page == (rows[offset : offset + 100], own, len(rows))


@pytest.mark.slow
@pytest.mark.parametrize("values", [3, 10**6], ids=["ties", "distinct"])
async def test_ranks_stay_true_as_a_large_board_grows_churns_and_empties(store, values):
    chance, scores = random.Random(values), {}

    async def put(changes):
        await asyncio.gather(
            *(store.place("easy", who, 1, [Placing("wins", s)]) for who, s in changes.items())
        )
        scores.update(changes)
        await agrees(store, {who: score for who, score in scores.items() if score is not None})
        sizes = [size for (size,) in store._db.execute("SELECT size FROM spans")]
        assert all(256 <= size <= 2048 for size in sizes[1:])
        return len(sizes)

    assert await put({f"p{n}": chance.randrange(values) - 1 for n in range(6000)}) > 2
    await put({who: scores[who] + values // 2 for who in chance.sample([*scores], 5000)})
    await put(dict.fromkeys(chance.sample([*scores], 5200)))
    assert await put(dict.fromkeys(scores)) == 0


async def test_a_file_from_the_first_release_opens_whole_and_that_release_can_still_write(tmp_path):
    path = shutil.copy(ROOT / "tests/formats/1/store.db", tmp_path)
    chance, scores = random.Random(1), {}

    def as_the_first_release_writes(count):
        changes = {f"p{chance.randrange(5000)}": chance.randrange(50) for _ in range(count)}
        scores.update(changes)
        with contextlib.closing(sqlite3.connect(path)) as db, db:
            db.executemany("REPLACE INTO scores VALUES ('easy:wins', ?, ?, NULL)", changes.items())
            db.execute("REPLACE INTO orders VALUES ('easy', 'deleted', 1)")
            assert db.execute("PRAGMA user_version").fetchone() == (1,)

    as_the_first_release_writes(4000)
    store = await open_store(str(path))
    await agrees(store, scores)
    assert store._db.execute("SELECT member FROM departed").fetchall() == [("deleted",)]
    as_the_first_release_writes(4000)
    await agrees(store, scores)
    await store.close()


async def test_old_boards_and_departed_members_leave_no_trace(store):
    now = store.now()
    await asyncio.gather(
        *(store.place("easy", f"p{n}", 1, [Placing("day", n, now + 10**6)]) for n in range(250)),
        *(store.place("easy", who, 2, [Placing("wins", None)]) for who in ("ada", "bea")),
        store.place("easy", "bea", 3, [Placing("wins", 1)]),
    )
    await store.tidy()
    assert (await store.page("easy", "day", 0, 5, "")).total == 250

    store.now = lambda: now + 2 * DEPARTED_FOR
    await store.tidy()

    dump = "\n".join(store._db.iterdump())
    assert ("'ada'" in dump, "easy:day" in dump) == (False, False)
    await store.place("easy", "bea", 2, [Placing("wins", None)])
    assert (await store.page("easy", "wins", 0, 5, "")).rows == [Row(1, "bea", 1)]


async def test_a_commit_lands_while_a_page_is_being_read(store):
    reading, committed = threading.Event(), threading.Event()

    def stall(statement):
        if "FROM scores" in statement:
            reading.set()
            committed.wait(PATIENCE)

    store._reader.set_trace_callback(stall)
    page = asyncio.create_task(store.page("easy", "wins", 0, 5, ""))
    assert await asyncio.to_thread(reading.wait, PATIENCE)
    assert await store.commit(Write("table:a1", ABSENT, stamp_after(ABSENT)))
    assert not page.done()
    committed.set()
    await page


async def test_commits_are_synced_through_the_disks_cache(store):
    settings = [
        store._db.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")
    ]
    assert settings == [(2,), (1,)]


async def test_the_size_follows_what_is_stored(store):
    before = await store.size()
    await store.commit(Write("table:a1", ABSENT, stamp_after(ABSENT), bytes(10**6)))
    assert await store.size() - before == pytest.approx(10**6, rel=0.05)
