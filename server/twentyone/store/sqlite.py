"""The store in one SQLite file, for one server process."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from twentyone.store.base import (
    LAYOUT,
    NO_DOCUMENT,
    CannotOpen,
    Document,
    Index,
    Listener,
    Page,
    Placing,
    Row,
    Stamp,
    Store,
    Unavailable,
    UnknownOutcome,
    Write,
    ranked,
)
from twentyone.store.batch import Batcher

T = TypeVar("T")

_APPLICATION_ID = int.from_bytes(b"TW21")
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS documents (key TEXT PRIMARY KEY, stamp BLOB, body BLOB);
CREATE TABLE IF NOT EXISTS logs (key TEXT, n INTEGER, entry BLOB NOT NULL, PRIMARY KEY (key, n))
    WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS marks (name TEXT, key TEXT, time INTEGER, PRIMARY KEY (name, key))
    WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS marks_by_time ON marks (name, time);
CREATE TABLE IF NOT EXISTS scores (
    board TEXT, member TEXT, score REAL, expires INTEGER, PRIMARY KEY (board, member)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS scores_by_score ON scores (board, score, member);
CREATE INDEX IF NOT EXISTS scores_by_expiry ON scores (expires) WHERE expires IS NOT NULL;
CREATE TABLE IF NOT EXISTS orders (grp TEXT, member TEXT, n INTEGER, PRIMARY KEY (grp, member))
    WITHOUT ROWID;
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {LAYOUT};
COMMIT;
"""
# More than a commit writes, or it would fit in the room that the failed one left.
_TAKE_ROOM = "REPLACE INTO orders VALUES ('', '', randomblob(65536))"
_GIVE_ROOM_BACK = "DELETE FROM orders WHERE grp = ''"


class SqliteStore(Store):
    """One thread does all the work, so that the event loop never waits for the disk."""

    def __init__(self, db: sqlite3.Connection, lock: sqlite3.Connection | None) -> None:
        self._db, self._lock = db, lock
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._writes: Batcher[Callable[[], Any], Any] = Batcher(self._in_thread(self._transact))
        self._reads: Batcher[Callable[[], Any], Any] = Batcher(self._in_thread(self._read_all))
        self._failing = False

    @classmethod
    async def open(cls, path: Path, *, serving: bool) -> "SqliteStore":
        try:
            return cls(*await asyncio.to_thread(_connect, path, serving))
        except (sqlite3.Error, OSError) as error:
            raise CannotOpen(f"Cannot open the store {path}: {error}") from error

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    async def probe(self) -> None:
        if not self._failing:
            await self._reads.add(lambda: self._one("SELECT 1 FROM documents LIMIT 1"))
            return
        # A full disk still reads, so only a write shows that it has room again.
        try:
            await self._writes.add(lambda: self._db.execute(_TAKE_ROOM))
            await self._writes.add(lambda: self._db.execute(_GIVE_ROOM_BACK))
        except UnknownOutcome as error:
            raise Unavailable(str(error)) from error
        self._failing = False

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._db.close)
        if self._lock:
            self._lock.close()

    def commit(self, *writes: Write) -> Awaitable[bool]:
        return self._writes.add(lambda: self._commit(writes))

    def load(self, key: str) -> Awaitable[Document]:
        return self._reads.add(lambda: self._document(key))

    def stamp(self, key: str) -> Awaitable[Stamp]:
        return self._reads.add(lambda: self._stamp(key))

    async def load_with_log(self, key: str) -> tuple[Document, list[bytes]]:
        def read() -> tuple[Document, list[bytes]]:
            rows = self._db.execute("SELECT entry FROM logs WHERE key = ? ORDER BY n", (key,))
            return self._document(key), [entry for (entry,) in rows]

        return await self._read(read)

    async def keys(self) -> AsyncIterator[str]:
        query, last = "SELECT key FROM documents WHERE key > ? ORDER BY key LIMIT 1000", ""
        while rows := await self._rows(query, last):
            for (last,) in rows:
                yield last

    async def mark(self, index: Index, key: str, time: int) -> None:
        await self._writes.add(lambda: self._mark(index, key, time))

    async def unmark(self, index: Index, key: str, time: int) -> None:
        query = "DELETE FROM marks WHERE name = ? AND key = ? AND time = ?"
        await self._writes.add(lambda: self._db.execute(query, (index, key, time)))

    async def earliest(self, index: Index, until: int, limit: int) -> list[tuple[str, int]]:
        query = "SELECT key, time FROM marks WHERE name = ? AND time <= ? ORDER BY time LIMIT ?"
        return await self._rows(query, index, until, limit)

    async def latest(self, index: Index, since: int, limit: int) -> list[tuple[str, int]]:
        query = (
            "SELECT key, time FROM marks WHERE name = ? AND time >= ? ORDER BY time DESC LIMIT ?"
        )
        return await self._rows(query, index, since, limit)

    async def place(self, group: str, member: str, order: int, placings: Sequence[Placing]) -> None:
        await self._writes.add(lambda: self._place(group, member, order, placings))

    async def page(self, group: str, board: str, offset: int, limit: int, member: str) -> Page:
        return await self._read(lambda: self._page(f"{group}:{board}", offset, limit, member))

    def listen(self, key: str, listener: Listener) -> None:
        """No other server shares the file, so there is nothing to hear or tell."""

    def unlisten(self, key: str) -> None:
        pass

    def notify(self, key: str, notice: bytes) -> None:
        pass

    def _read(self, read: Callable[[], T]) -> Awaitable[T]:
        return self._reads.add(read)

    def _rows(self, query: str, *values: object) -> Awaitable[list[Any]]:
        return self._reads.add(lambda: self._db.execute(query, values).fetchall())

    def _in_thread(
        self, work: Callable[[list[Callable[[], Any]]], list[Any]]
    ) -> Callable[[list[Callable[[], Any]]], Awaitable[list[Any]]]:
        return lambda jobs: asyncio.get_running_loop().run_in_executor(self._thread, work, jobs)

    # The rest runs in the store's thread.

    def _read_all(self, reads: list[Callable[[], Any]]) -> list[Any]:
        try:
            with self._db:
                self._db.execute("BEGIN")
                return [read() for read in reads]
        except sqlite3.Error as error:
            raise Unavailable(f"SQLite: {error}") from error

    def _transact(self, writes: list[Callable[[], Any]]) -> list[Any]:
        committing = False
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                results = [write() for write in writes]
                committing = True
        except sqlite3.Error as error:
            self._failing = True
            # A failed sync can leave a whole commit in the log, to be found after a restart.
            doubt = committing and error.sqlite_errorcode != sqlite3.SQLITE_FULL
            raise (UnknownOutcome if doubt else Unavailable)(f"SQLite: {error}") from error
        return results

    def _one(self, query: str, *values: object) -> Any:
        row = self._db.execute(query, values).fetchone()
        return row and row[0]

    def _document(self, key: str) -> Document:
        row = self._db.execute("SELECT stamp, body FROM documents WHERE key = ?", (key,)).fetchone()
        return Document(*row) if row else NO_DOCUMENT

    def _stamp(self, key: str) -> Stamp:
        return self._one("SELECT stamp FROM documents WHERE key = ?", key) or b""

    def _commit(self, writes: Sequence[Write]) -> bool:
        if any(self._stamp(write.key) != write.old for write in writes):
            return False
        run = self._db.execute
        for write in writes:
            key = write.key
            if not write.new:
                run("DELETE FROM documents WHERE key = ?", (key,))
                run("DELETE FROM logs WHERE key = ?", (key,))
            elif write.old:
                query = "UPDATE documents SET stamp = ?, body = ? WHERE key = ?"
                run(query, (write.new, write.body, key))
            else:
                run("INSERT INTO documents VALUES (?, ?, ?)", (key, write.new, write.body))
            if write.log:
                last = self._one("SELECT max(n) FROM logs WHERE key = ?", key) or 0
                for n, entry in enumerate(write.log, last + 1):
                    run("INSERT INTO logs VALUES (?, ?, ?)", (key, n, entry))
                surplus = last + len(write.log) - write.log_limit
                run("DELETE FROM logs WHERE key = ? AND n <= ?", (key, surplus))
            for index, when in write.marks:
                self._mark(index, key, when)
        return True

    def _mark(self, index: Index, key: str, time: int | None) -> None:
        if time is None:
            self._db.execute("DELETE FROM marks WHERE name = ? AND key = ?", (index, key))
        else:
            self._db.execute("REPLACE INTO marks VALUES (?, ?, ?)", (index, key, time))

    def _place(self, group: str, member: str, order: int, placings: Sequence[Placing]) -> None:
        last = self._one("SELECT n FROM orders WHERE grp = ? AND member = ?", group, member)
        if order < (last or 0):
            return
        run = self._db.execute
        run("REPLACE INTO orders VALUES (?, ?, ?)", (group, member, order))
        for board, score, expires in placings:
            row = (f"{group}:{board}", member)
            if score is None:
                run("DELETE FROM scores WHERE board = ? AND member = ?", row)
            else:
                run("REPLACE INTO scores VALUES (?, ?, ?, ?)", (*row, score, expires))
        run("DELETE FROM scores WHERE expires <= ?", (self.now(),))

    def _page(self, board: str, offset: int, limit: int, member: str) -> Page:
        def rank(score: float) -> int:
            query = "SELECT count(*) FROM scores WHERE board = ? AND score > ?"
            return int(self._one(query, board, score)) + 1

        scores = self._db.execute(
            "SELECT member, score FROM scores WHERE board = ?"
            " ORDER BY score DESC, member DESC LIMIT ? OFFSET ?",
            (board, limit, offset),
        ).fetchall()
        own = self._one("SELECT score FROM scores WHERE board = ? AND member = ?", board, member)
        return Page(
            ranked(scores, offset, rank(scores[0][1])) if scores else [],
            None if own is None else Row(rank(own), member, own),
            self._one("SELECT count(*) FROM scores WHERE board = ?", board),
        )


def _connect(path: Path, serving: bool) -> tuple[sqlite3.Connection, sqlite3.Connection | None]:
    path = path.expanduser().resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # It holds live seeds, which would tell another user of the machine the cards.
        path.touch(mode=0o600)
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        new = _is_new(db, path)
        lock = _lock(path) if serving else None
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        if new:
            db.executescript(_SCHEMA)
    except BaseException:
        db.close()
        raise
    return db, lock


def _is_new(db: sqlite3.Connection, path: Path) -> bool:
    if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
        return True
    if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise CannotOpen(f"{path} is another program's database.")
    if db.execute("PRAGMA user_version").fetchone()[0] > LAYOUT:
        raise CannotOpen(f"{path} was written by a newer release. Upgrade to open it.")
    return False


def _lock(path: Path) -> sqlite3.Connection:
    """SQLite's own lock on a second file works on every system, and ends with the process."""
    lock = sqlite3.connect(f"{path}.lock", timeout=0.5, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise CannotOpen(
            f"Another server is using {path}. Servers cannot hear each other's moves through"
            " SQLite: stop that one, or give both a Redis."
        ) from error
    return lock
