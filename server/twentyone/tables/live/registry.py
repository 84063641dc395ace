"""The actors of one process. Each lives while it has a socket or a command, and no longer."""

import asyncio
import time
from collections.abc import Callable

from twentyone import metrics
from twentyone.engine.shuffle import Shuffler
from twentyone.refusal import Refused
from twentyone.store.base import Store, deletion
from twentyone.store.ids import id_in
from twentyone.tables import shared_rounds
from twentyone.tables.live.actor import Actor
from twentyone.tables.live.cache import Change
from twentyone.tables.storage import expires, load_table
from twentyone.tables.table import Table, no_such_table

INSPECTION_SECONDS = 5
"""A round of inspection is spread evenly over this long, so that it never holds up play."""


class Tables:
    def __init__(self, store: Store, shuffler: Shuffler) -> None:
        self.store, self.shuffler = store, shuffler
        self.result_listener: Callable[[str], None] | None = None
        self.store_up = True
        self._back_at = -1
        self._actors: dict[str, Actor] = {}
        self._uninspected: list[Actor] = []
        self._round_size, self._round_ends = 0, 0.0

    def actor(self, table_id: str) -> Actor:
        """Give it a socket or a command at once, or it will never be dropped."""
        if table_id not in self._actors:
            self._actors[table_id] = Actor(self, table_id)
            metrics.actors.inc()
        return self._actors[table_id]

    async def current(self, table_id: str) -> Table:
        if stored := await load_table(self.store, table_id):
            return stored.table
        raise no_such_table()

    async def change(self, table_id: str, change: Change) -> Table:
        return await self.actor(table_id).change(change)

    def written(self, table_id: str) -> None:
        """This process has changed the table without its actor, and gets no notice of that."""
        if actor := self._actors.get(table_id):
            actor.check()

    def is_watched(self, table_id: str) -> bool:
        return table_id in self._actors and bool(self._actors[table_id].audience.viewers)

    def on_result(self, table_id: str) -> None:
        if self.result_listener:
            self.result_listener(table_id)

    def on_idle(self, actor: Actor) -> None:
        if self._actors.get(actor.id) is actor:
            del self._actors[actor.id]
            metrics.actors.dec()

    def announce_store(self, up: bool) -> None:
        self.store_up, self._back_at = up, self.store.now()
        for actor in self._actors.values():
            actor.audience.tell({"type": "store", "up": up})

    async def inspect_some(self) -> None:
        now = time.monotonic()
        if now >= self._round_ends and not self._uninspected:
            self._uninspected = list(self._actors.values())
            self._round_size, self._round_ends = len(self._actors), now + INSPECTION_SECONDS
        can_wait = int(self._round_size * max(0, self._round_ends - now) / INSPECTION_SECONDS)
        count = len(self._uninspected) - can_wait
        actors = [actor for _ in range(count) if not (actor := self._uninspected.pop()).idle]
        stamps = await asyncio.gather(
            *(self.store.stamp(actor.key) for actor in actors), return_exceptions=True
        )
        for actor, stamp in zip(actors, stamps, strict=True):
            if isinstance(stamp, bytes):
                actor.inspect(stamp)

    async def fire(self, key: str, marked: int) -> None:
        """Act on a deadline from the index of due times."""
        try:
            await self.change(id_in(key), self.run_clocks)
        except Refused as refusal:
            if refusal.code == "no_such_table":
                await self.store.unmark("due", key, marked)

    def run_clocks(self, table: Table, now: int) -> Table:
        return shared_rounds.fire(
            table, self.shuffler, now, self._back_at if self.store_up else now
        )

    async def expire(self, key: str, marked: int) -> None:
        stored = await load_table(self.store, id_in(key))
        if stored is None or (when := expires(stored.table)) is None:
            await self.store.unmark("expiry", key, marked)
        elif when > self.store.now():
            await self.store.mark("expiry", key, when)
        elif await self.store.commit(deletion(key, stored.stamp)):
            self.written(stored.table.id)
