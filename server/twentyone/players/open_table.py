"""Opening tables. A player's record and tables share a shard, so each opening is one commit."""

from dataclasses import dataclass

from msgspec.structs import replace

from twentyone.engine.rules import Changes, check_seats, rules_for
from twentyone.players.player import (
    MAX_ATTEMPTS,
    RACE,
    Match,
    Player,
    load_player,
    too_busy,
    unknown_player,
    with_other_table,
    write_player,
)
from twentyone.players.settlement import with_result
from twentyone.refusal import Refused
from twentyone.store.base import Write, deletion
from twentyone.store.ids import id_from, new_id
from twentyone.tables import moves, seating
from twentyone.tables.live.registry import Tables
from twentyone.tables.storage import Stored, load_readable, table_key, write_table
from twentyone.tables.table import Clocks, Table


@dataclass(frozen=True, kw_only=True)
class Order:
    """The table that a player asks for."""

    rules: str
    clocks: Clocks
    changes: Changes = ()
    seats: int = 1
    private: bool = False
    practice: bool = False
    forfeit: bool = False
    key: str | None = None
    """The same key asks for the same table."""

    @property
    def slot(self) -> str | None:
        """Its place among the player's tables that count, if it is one."""
        if self.seats > 1 or self.practice or self.changes:
            return None
        return RACE if rules_for(self.rules).race else self.rules


async def open_for(tables: Tables, player_id: str, order: Order) -> tuple[str, bool]:
    """The table's id, and whether it is new."""
    check_seats(rules_for(order.rules, order.changes), order.seats)
    if order.practice and order.seats > 1:
        raise Refused("bad_request", "A practice table has one seat.")
    store, slot = tables.store, order.slot
    table_id = id_from(f"{player_id} {order.key}", player_id) if order.key else new_id(player_id)
    for _ in range(MAX_ATTEMPTS):
        if (before := await load_player(store, player_id)) is None:
            raise unknown_player()
        if order.key and await store.stamp(table_key(table_id)):
            return table_id, False
        player, now = before.player, store.now()
        # An unreadable table stays as it is, and must not stop its player from starting another.
        found = await load_readable(
            store, [player.own_tables[slot]] if slot in player.own_tables else []
        )
        if found and slot != RACE:
            return found[0].table.id, False
        player, matches, writes = (
            _end_race(player, found[0], order, now) if found else (player, [], [])
        )
        if slot:
            player = replace(player, own_tables=player.own_tables | {slot: table_id})
        else:
            player = with_other_table(player, table_id)
        table = _new_table(tables, table_id, player, order, now)
        writes += [write_table(None, table), write_player(before, player, now, matches)[1]]
        if await store.commit(*writes):
            for old in found:
                tables.written(old.table.id)
                if matches:
                    tables.on_result(old.table.id)
            return table_id, True
    raise too_busy()


def _end_race(
    player: Player, old: Stored, order: Order, now: int
) -> tuple[Player, list[Match], list[Write]]:
    """Counting its result here, before the next race begins, keeps results in order."""
    table = old.table
    if table.game.phase == "ready":
        return player, [], [deletion(table_key(table.id), old.stamp)]
    if table.game.phase == "over":
        return *with_result(player, table), []
    if not order.forfeit:
        message = "You have an unfinished race. Carry on with it, or forfeit it."
        raise Refused("unfinished_race", message, table=table.id)
    table = moves.forfeit(table, now)
    return *with_result(player, table), [write_table(old, table)]


def _new_table(tables: Tables, table_id: str, player: Player, order: Order, now: int) -> Table:
    table = moves.open_table(
        table_id,
        player.guest,
        order.rules,
        tables.shuffler,
        now,
        changes=order.changes,
        seats=order.seats,
    )
    counted = order.slot is not None
    table = replace(table, private=order.private, practice=order.practice, counted=counted)
    return seating.share(table, order.clocks) if order.seats > 1 else table
