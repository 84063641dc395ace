"""A process's copy of one table, and the only code that changes it: save, then show."""

from collections.abc import Callable

from twentyone import metrics
from twentyone.refusal import Refused
from twentyone.store.base import Store, Write, version_of
from twentyone.store.retry import MAX_ATTEMPTS, too_busy
from twentyone.tables.live.roster import Roster
from twentyone.tables.storage import Stored, table_key, unpack, write_table
from twentyone.tables.table import Table, no_such_table

Change = Callable[[Table, int], Table]
"""Given the table and the time: the table as it should become, or itself to change nothing."""


class Cache:
    """Nobody owns a table, so the copy may lag. Calls must not overlap."""

    __slots__ = ("_on_reload", "_roster", "_store", "key", "stored")

    def __init__(
        self, store: Store, table_id: str, roster: Roster, on_reload: Callable[[bool], None]
    ) -> None:
        """`on_reload` is called when the copy is replaced; with True if the store went back."""
        self.key = table_key(table_id)
        self.stored: Stored | None = None
        self._store, self._roster, self._on_reload = store, roster, on_reload

    def table(self) -> Table | None:
        return self.stored.table if self.stored else None

    async def refresh(self) -> bool:
        """Catch up with the store. True if the copy was behind."""
        old = self.stored
        document = await self._store.load(self.key)
        if old and document.stamp == old.stamp:
            return False
        new = unpack(document)
        if new and new.table.names_at != self._roster.names_at:
            await self._roster.read(new.table)
        self.stored = new
        self._on_reload(bool(old and new and version_of(new.stamp) <= version_of(old.stamp)))
        return True

    async def change(self, change: Change) -> Write | None:
        """Store a change, trying again if another process got in first. None if it was none."""
        checked = self.stored is None
        if checked:
            await self.refresh()
        for _ in range(MAX_ATTEMPTS):
            if (before := self.stored) is None:
                raise no_such_table()
            try:
                table = change(before.table, self._store.now())
            except Refused:
                # A lagging copy is no ground for a refusal.
                if checked or not await self.refresh():
                    raise
            else:
                if table is before.table:
                    if checked or not await self.refresh():
                        return None
                elif await self._store.commit(write := write_table(before, table)):
                    if table.names_at != self._roster.names_at:
                        await self._roster.read(table)
                    self.stored = Stored(write.new, table)
                    metrics.recent.commits += 1
                    return write
                else:
                    metrics.conflicts.inc()
                    await self.refresh()
            checked = True
        raise too_busy("The table")
