"""Taking a seat at someone else's table. The player and the table may be in different shards."""

from twentyone.players import table_list
from twentyone.players.player import Player
from twentyone.refusal import Refused
from twentyone.tables import seating
from twentyone.tables.live.registry import Tables
from twentyone.tables.table import Table


async def join(tables: Tables, player: Player, table_id: str, seat: int | None = None) -> Table:
    table = await tables.change(table_id, lambda t, now: seating.sit(t, player.guest, now, seat))
    if table.traits.shared and not table.counted:
        await keep_or_leave(tables, player.id, table_id)
    return table


async def keep_or_leave(tables: Tables, player_id: str, table_id: str) -> None:
    """Put a new seat on its player's record. A deletion that came first could not free it."""
    try:
        await table_list.remember(tables.store, player_id, table_id)
    except Refused:
        await leave(tables, player_id, table_id)
        raise


async def leave(tables: Tables, player_id: str, table_id: str) -> None:
    await tables.change(table_id, lambda t, now: seating.leave(t, tables.shuffler, player_id, now))
