"""Reading a store while servers write to it.

A store has no snapshot of the whole, and needs none. A result moves only from a table to a player
whose `own_tables` names it, and counting it again changes nothing. So it is enough that each table
is read after its players: whatever it still owes their copies, an import counts.
"""

import contextlib
from typing import IO

from twentyone.backup.contents import Census, for_each, value_of
from twentyone.backup.file import Entry, Writer
from twentyone.backup.unfinished import require_whole
from twentyone.clock import DAY
from twentyone.players.player import MATCH, Player, player_key
from twentyone.store.base import Store
from twentyone.store.codec import Unreadable
from twentyone.tables.storage import table_key
from twentyone.tables.table import Table

MAX_PASSES = 10
"""New players may never stop coming, so the last pass takes tables as they are."""


async def capture(store: Store, file: IO[bytes]) -> Census:
    await require_whole(store)
    keys = sorted(await _keys(store))
    copy = _Copy(store, Writer(file))
    await copy.players_and_tables(keys)
    others = (key for key in keys if not key.startswith(("player:", "table:")))
    await for_each(others, copy.document)
    copy.writer.finish()
    return copy.census


async def _keys(store: Store) -> set[str]:
    return {key async for key in store.keys()}  # noqa: SIM118 - not a dict


class _Copy:
    def __init__(self, store: Store, writer: Writer) -> None:
        self.writer, self.census = writer, Census()
        self._store, self._began = store, store.now()
        self._done: set[str] = set()
        self._next_players: set[str] = set()
        self._next_tables: set[str] = set()
        self._last_pass = False

    async def players_and_tables(self, keys: list[str]) -> None:
        """Each pass can turn up players and tables that are newer than the list of keys."""
        self._next_players = {key for key in keys if key.startswith("player:")}
        self._next_tables = {key for key in keys if key.startswith("table:")}
        listed = set(keys)
        for number in range(1, MAX_PASSES + 1):
            self._last_pass = number == MAX_PASSES
            if self._next_players:
                await self._copy_next_players()
                new = await _keys(self._store) - listed
                await for_each((key for key in new if key.startswith("table:")), self._note_duel)
                listed |= new
            tables, self._next_tables = self._next_tables - self._done, set()
            await for_each(sorted(tables), self._table)
        await self._copy_next_players()

    async def document(self, key: str) -> None:
        self._take(key, await self._read(key))

    async def _copy_next_players(self) -> None:
        players, self._next_players = self._next_players, set()
        await for_each(sorted(players), self._player)

    async def _player(self, key: str) -> None:
        self._take(key, entry := await self._read(key))
        if not (entry and isinstance(player := value_of(entry), Player)):
            return
        self._next_tables.update(map(table_key, [*player.tables, *self._recent_races(entry)]))
        # Their solo tables need wait for nobody else, and are best read at nearly the same time.
        for own in map(table_key, player.own_tables.values()):
            found = await self._read(own)
            table = found and value_of(found)
            if isinstance(table, Table) and not table.traits.shared:
                self._take(own, found)

    async def _note_duel(self, key: str) -> None:
        """Neither copy names a duel if one player was read before it, and the other after."""
        entry = await self._read(key)
        table = entry and value_of(entry)
        if isinstance(table, Table) and table.contest and table.counted:
            self._next_tables.add(key)

    async def _table(self, key: str) -> None:
        entry = await self._read(key)
        table = entry and value_of(entry)
        people = {table.owner, *table.players} if isinstance(table, Table) else ()
        newcomers = set(map(player_key, people)) - self._done
        self._next_players |= newcomers
        if newcomers and not self._last_pass:
            self._next_tables.add(key)
        else:
            self._take(key, entry)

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

    def _take(self, key: str, entry: Entry | None) -> None:
        if entry and key not in self._done:
            self.writer.add(entry)
            self.census.count(entry)
        self._done.add(key)
