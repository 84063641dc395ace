"""Keeping a table in the lobby while its players are connected, and not for long after."""

import contextlib

from twentyone.background import spawn
from twentyone.clock import SECOND
from twentyone.store.base import Index, Store, StoreError
from twentyone.tables.storage import listing
from twentyone.tables.table import Table

WHILE_CONNECTED = 60 * SECOND
AFTER_LEAVING = 8 * SECOND
"""Long enough for a reload."""
AFTER_LEAVING_SEATS = 60 * SECOND
"""Someone who waits for company may be reading the rules meanwhile."""


class Listing:
    """Commits list a table for two minutes. This covers players who come or go without a move."""

    __slots__ = ("_key", "_store", "_until")

    def __init__(self, store: Store, key: str) -> None:
        self._store, self._key = store, key
        self._until = 0

    def update(self, table: Table, connected: set[str]) -> None:
        index, now = listing(table), self._store.now()
        if index is None:
            self._until = now + WHILE_CONNECTED
        elif connected and self._until - now < WHILE_CONNECTED // 2:
            self._until = now + WHILE_CONNECTED
            spawn(self._mark(index, self._until))
        elif not connected and self._until:
            self._until = 0
            linger = AFTER_LEAVING_SEATS if index in ("seats", "races") else AFTER_LEAVING
            spawn(self._mark(index, now + linger))

    async def _mark(self, index: Index, until: int) -> None:
        with contextlib.suppress(StoreError):
            await self._store.mark(index, self._key, until)
