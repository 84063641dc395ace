"""Reading a store while servers write to it.

A store has no snapshot of the whole, and needs none: a result moves only from a table to its
owner's record. So each player is taken at one instant with the tables that can still owe them one.
"""

import contextlib
from typing import IO

from twentyone.backup.contents import Census, for_each, value_of
from twentyone.backup.file import BackupError, Entry, Writer
from twentyone.backup.unfinished import require_whole
from twentyone.clock import DAY
from twentyone.players.player import MATCH, Player
from twentyone.store.base import Store
from twentyone.store.codec import Unreadable
from twentyone.tables.storage import table_key
from twentyone.tables.table import Table

MAX_ATTEMPTS = 200


async def capture(store: Store, file: IO[bytes]) -> Census:
    await require_whole(store)
    copy = _Copy(store, Writer(file))
    # Tables come before players, so that everyone seated at one is found by the second scan.
    keys = await _keys(store)
    await for_each((key for key in keys if key.startswith("table:")), copy.table_owing_no_more)
    await for_each((key for key in await _keys(store) if key.startswith("player:")), copy.player)
    await for_each(keys, copy.document)
    copy.writer.finish()
    return copy.census


async def _keys(store: Store) -> list[str]:
    return sorted({key async for key in store.keys()})  # noqa: SIM118 - not a dict


class _Copy:
    def __init__(self, store: Store, writer: Writer) -> None:
        self.writer, self.census = writer, Census()
        self._store, self._began = store, store.now()
        self._taken: set[str] = set()

    async def document(self, key: str) -> None:
        if key not in self._taken:
            self._take(await self._read(key))

    async def table_owing_no_more(self, key: str) -> None:
        """A table that may yet make a result waits for its owner."""
        entry = await self._read(key)
        table = entry and value_of(entry)
        if isinstance(table, Table) and (not table.counted or table.game.phase == "over"):
            self._take(entry)

    async def player(self, key: str) -> None:
        for _ in range(MAX_ATTEMPTS):
            entry = await self._read(key)
            player = entry and value_of(entry)
            if entry is None or not isinstance(player, Player):
                self._take(entry)
                return
            tables = [await self._read(table_key(each)) for each in player.own_tables.values()]
            if await self._store.stamp(key) == entry.stamp:
                break
        else:
            raise BackupError(f"{key} never held still long enough to be read. Try again.")
        for each in (entry, *tables):
            self._take(each)
        # These may have been opened since the first scan.
        for table_id in (*player.other_tables, *self._recent_races(entry)):
            await self.document(table_key(table_id))

    def _recent_races(self, player: Entry) -> list[str]:
        found = []
        for data in player.log:
            with contextlib.suppress(Unreadable):
                if (match := MATCH.decode(data)).at > self._began - DAY:
                    found.append(match.table)
        return found

    async def _read(self, key: str) -> Entry | None:
        (stamp, body), log = await self._store.load_with_log(key)
        return Entry(key, stamp, body, log) if stamp else None

    def _take(self, entry: Entry | None) -> None:
        if entry and entry.key not in self._taken:
            self._taken.add(entry.key)
            self.writer.add(entry)
            self.census.count(entry)
