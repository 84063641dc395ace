"""Carrying results from tables to their players' records, and on to the boards.

The commit that makes a result also puts its table in the outbox. Every step from there can be
repeated without harm, and the table leaves the outbox last, so a crash anywhere loses nothing.
"""

import asyncio
import contextlib

from msgspec.structs import replace

from twentyone.clock import DAY
from twentyone.players import leaderboards
from twentyone.players.player import (
    MAX_ATTEMPTS,
    RACE,
    Match,
    Player,
    load_player,
    too_busy,
    write_player,
)
from twentyone.players.stats import Standing, with_match, with_takings
from twentyone.store.base import Store, StoreError
from twentyone.store.codec import Unreadable
from twentyone.store.ids import id_in
from twentyone.tables.storage import load_table, table_key
from twentyone.tables.table import Table


def with_result(player: Player, table: Table) -> tuple[Player, list[Match]]:
    """Count whatever the table owes this player. A race stops being theirs once it is counted."""
    game, race = table.game, table.game.race
    if table.result_at is None or table.id not in player.own_tables.values():
        return player, []
    standing = player.standings.get(game.rules_name, Standing())
    matches = []
    if race:
        at, won, score = table.result_at, race.winner == "player", (race.player, race.dealer)
        standing = with_match(standing, at // DAY, won)
        matches = [Match(table.id, game.rules_name, at, won, score, game.rounds, race.forfeit)]
        player = replace(
            player, own_tables={k: v for k, v in player.own_tables.items() if k != RACE}
        )
    for takings in table.takings:
        standing = with_takings(standing, table.id, takings)
    return replace(player, standings=player.standings | {game.rules_name: standing}), matches


async def credit(store: Store, table: Table) -> Player | None:
    """Bring the owner's record up to date with the table, and return it."""
    for _ in range(MAX_ATTEMPTS):
        if (before := await load_player(store, table.owner)) is None:
            return None
        player, matches = with_result(before.player, table)
        if player == before.player:
            return player
        player, write = write_player(before, player, store.now(), matches)
        if await store.commit(write):
            return player
    raise too_busy()


async def deliver(store: Store, key: str, marked: int = 0) -> None:
    if (stored := await load_table(store, id_in(key))) and stored.table.result_at:
        if player := await credit(store, stored.table):
            await leaderboards.publish(store, player, stored.table.game.rules_name)
        marked = stored.table.result_at
    await store.unmark("outbox", key, marked)


class Courier:
    """Delivers this process's own results promptly. The outbox's sweep is for the rest."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._owed: set[str] = set()

    def owe(self, table_id: str) -> None:
        self._owed.add(table_id)

    async def deliver_owed(self) -> None:
        owed, self._owed = self._owed, set()
        await asyncio.gather(*map(self._try, owed))

    async def _try(self, table_id: str) -> None:
        with contextlib.suppress(StoreError, Unreadable):
            await deliver(self._store, table_key(table_id))
