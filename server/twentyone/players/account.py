"""Renaming and removing a player, wherever their name and data have gone."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterable

from msgspec.structs import replace

from twentyone.players import leaderboards, names
from twentyone.players.player import (
    Player,
    expires,
    load_matches,
    load_player,
    player_key,
    update_player,
)
from twentyone.players.settlement import credit
from twentyone.players.table_list import all_tables
from twentyone.refusal import Refused
from twentyone.store.base import Store, deletion
from twentyone.store.codec import Unreadable
from twentyone.store.ids import id_in, is_id
from twentyone.tables import seating
from twentyone.tables.live.registry import Tables
from twentyone.tables.storage import load_readable, load_table, table_key
from twentyone.tables.table import Table, with_new_names

AT_ONCE = 50
BELONGINGS = ("accuracy", "tables", "training")
"""The kinds of document that are keyed by a player's id, and go when the player does."""


async def known_as(store: Store, who: str) -> list[Player]:
    """The player with this id, then the one with this name. A name can spell another's id."""
    who = who.encode(errors="replace").decode()  # A command line can hold bytes that are no text.
    by_id = await load_player(store, who) if is_id(who) else None
    holder = await names.holder(store, who)
    by_name = await load_player(store, holder) if holder and holder != who else None
    if by_name and names.name_key(by_name.player.name) != names.name_key(who):
        by_name = None  # A claim that was never taken up.
    return [found.player for found in (by_id, by_name) if found]


async def rename(tables: Tables, player: Player, text: str) -> Player:
    store = tables.store
    name = await names.claim_first(store, [names.tidy(text)], player.id)
    # Claimed afresh, the old name is freed in time even if this process dies on the next line.
    other = names.name_key(name) != names.name_key(player.name)
    old = await names.claim(store, player.name, player.id) if other else None
    player = await update_player(store, player.id, lambda current: replace(current, name=name))
    await names.release(store, old)
    await _show_new_name(tables, player)
    return player


async def _show_new_name(tables: Tables, player: Player) -> None:
    """Tables look names up when they are read, so only those that may be open need telling."""
    last_race = [match.table for match in (await load_matches(tables.store, player.id))[-1:]]

    async def tell(table_id: str) -> None:
        await tables.change(table_id, with_new_names)

    await _at_each([*player.tables, *last_race], tell)


async def rename_at_random(tables: Tables, player: Player) -> Player:
    name = await names.claim_first(tables.store, names.friendly_names(), player.id)
    return await rename(tables, player, name)


async def delete(tables: Tables, player_id: str) -> None:
    """The player is gone after the first write. If the rest fails, `expire` finishes it."""
    await update_player(tables.store, player_id, lambda player: replace(player, deleted=True))
    await _clear(tables, player_id)


async def expire(tables: Tables, key: str, marked: int) -> None:
    store, player_id = tables.store, id_in(key)
    loaded = await load_player(store, player_id, even_deleted=True)
    if loaded is None:
        await store.unmark("expiry", key, marked)
        return

    def if_still_due(player: Player) -> Player:
        when = expires(player)
        return replace(player, deleted=when is not None and when <= store.now())

    player = loaded.player
    if not player.deleted:
        # A result that is still on its way makes this a player to keep.
        for stored in await load_readable(store, player.own_tables.values()):
            await credit(store, stored.table, player_id)
        player = await update_player(store, player_id, if_still_due)
    if player.deleted:
        await _clear(tables, player_id)
    elif when := expires(player):
        await store.mark("expiry", key, when)
    else:
        await store.unmark("expiry", key, marked)


async def _clear(tables: Tables, player_id: str) -> None:
    store = tables.store
    if (loaded := await load_player(store, player_id, even_deleted=True)) is None:
        return
    player = loaded.player

    def leave(table: Table, now: int) -> Table:
        return seating.leave(with_new_names(table, now), tables.shuffler, player_id, now)

    async def at(table_id: str) -> None:
        while stored := await load_table(store, table_id):
            if stored.table.traits.shared:
                await tables.change(table_id, leave)
                return
            if await store.commit(deletion(table_key(table_id), stored.stamp)):
                tables.written(table_id)

    await _at_each(await all_tables(store, player), at)
    await asyncio.gather(
        *(leaderboards.publish(store, player, rules) for rules in player.standings)
    )
    await names.release(store, await names.claim(store, player.name, player_id))
    keys = [f"{kind}:{player_id}" for kind in BELONGINGS]
    stamps = await asyncio.gather(*map(store.stamp, keys))
    await store.commit(*map(deletion, keys, stamps), deletion(player_key(player_id), loaded.stamp))


async def _at_each(table_ids: Iterable[str], visit: Callable[[str], Awaitable[None]]) -> None:
    places = asyncio.Semaphore(AT_ONCE)

    async def politely(table_id: str) -> None:
        async with places:
            # A table that has expired or is damaged shows nobody the name.
            with contextlib.suppress(Refused, Unreadable):
                await visit(table_id)

    await asyncio.gather(*map(politely, table_ids))
