"""The list of public tables where someone is playing now."""

import asyncio
import time

from twentyone.engine.view import View
from twentyone.store.base import Index, Store
from twentyone.store.ids import id_in
from twentyone.tables.live.demo_bots import DemoBots
from twentyone.tables.storage import listing, load_readable
from twentyone.tables.table import Table
from twentyone.tables.view import summary

LISTED = 50
LISTS: tuple[Index, ...] = ("seats", "lobby")
CACHE_SECONDS = 1


class Lobby:
    def __init__(self, store: Store, demo_bots: DemoBots) -> None:
        self._store, self._demo_bots = store, demo_bots
        self._cached: list[View] = []
        self._cached_at = float("-inf")
        self._refreshing = asyncio.Lock()

    async def tables(self) -> list[View]:
        lists = await asyncio.gather(*map(self._listed, LISTS), self._demo_bots.look())
        return [summary(table) for tables in lists for table in tables]

    async def cached(self) -> list[View]:
        """For pages that poll: however many they are, the store is asked once a second."""
        async with self._refreshing:
            if time.monotonic() - self._cached_at > CACHE_SECONDS:
                self._cached, self._cached_at = await self.tables(), time.monotonic()
        return self._cached

    async def to_join(self) -> list[Table]:
        """Shared tables with the standard rules, fullest first."""
        tables = [table for table in await self._listed("seats") if not table.game.changes]
        return sorted(tables, key=lambda table: table.sitters.count(None) - len(table.sitters))

    async def _listed(self, index: Index) -> list[Table]:
        marked = await self._store.latest(index, self._store.now(), LISTED)
        # By id, so that rows keep their places while play goes on.
        found = await load_readable(self._store, sorted(id_in(key) for key, _ in marked))
        return [stored.table for stored in found if listing(stored.table)]
