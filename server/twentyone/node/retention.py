"""Expiring tables after `--keep-days`.

A table is filed in the index of expiry at the standard `TABLE_LIFE`, whatever the setting. So a new
setting applies to every table already stored, whichever release or setting stored it.

- With a shorter life, tables that have reached it are brought forward in that index once a day.
- With a longer one, a table moves on to the index `kept`, which is swept that much later.
"""

import asyncio

from twentyone.clock import DAY
from twentyone.players.settlement import settle
from twentyone.store.base import Index, deletion
from twentyone.store.ids import id_in
from twentyone.tables.live.registry import Tables
from twentyone.tables.storage import TABLE_LIFE, expires, load_table


class Retention:
    def __init__(self, tables: Tables, keep_days: int) -> None:
        self._tables, self._store = tables, tables.store
        self.extra = keep_days * DAY - TABLE_LIFE
        """How much longer than the standard a table is kept. It may be negative."""
        self._brought_forward_on: int | None = None

    async def bring_forward(self) -> bool:
        """Whether it looked. Tables' lives end at midnight, so one look a day finds them all."""
        now = self._store.now()
        if self.extra >= 0 or self._brought_forward_on == now // DAY:
            return False
        async for batch in self._store.filed("expiry", "table:", now - self.extra):
            await asyncio.gather(*(self._store.mark("expiry", key, now) for key in batch))
        self._brought_forward_on = now // DAY
        return True

    async def expire(self, index: Index, key: str, marked: int) -> None:
        """Delete a table that has come up in `expiry` or `kept`, or file it where it belongs."""
        store, now = self._store, self._store.now()
        stored = await load_table(store, id_in(key))
        if stored is None or (standard := expires(stored.table)) is None:
            await store.unmark(index, key, marked)
        elif standard + (0 if stored.table.traits.life else self.extra) <= now:
            # After a long stop, its result may still be in the outbox.
            await settle(store, stored.table)
            if await store.commit(deletion(key, stored.stamp)):
                self._tables.written(stored.table.id)
        else:
            home: Index = "expiry" if standard > now else "kept"
            await store.mark(home, key, standard)
            if home != index:
                await store.unmark(index, key, marked)
