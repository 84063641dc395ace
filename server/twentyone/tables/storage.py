"""A table in the store: its snapshot, the log of its rounds, and its place in the indexes."""

import asyncio
import logging
from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from twentyone.clock import DAY, SECOND
from twentyone.engine.record import record
from twentyone.engine.state import Frozen, State
from twentyone.store.base import ABSENT, Document, Index, Stamp, Store, Write, stamp_after
from twentyone.store.codec import Codec, Unreadable
from twentyone.store.ids import is_id
from twentyone.tables import shared_rounds
from twentyone.tables.moves import finished_a_round
from twentyone.tables.table import Table, no_such_table, people

log = logging.getLogger(__name__)

ROUNDS_KEPT = 200
TABLE_LIFE = 90 * DAY
HOUSE_TABLE_LIFE = DAY
LISTED_FOR = 120 * SECOND
_LISTING_STEP = 30 * SECOND
_IN_PLAY = ("playing", "settled")


class Played(Frozen, frozen=True):
    """A finished round."""

    at: int
    players: tuple[str | None, ...]
    game: State


TABLE = Codec(Table, 1)
PLAYED = Codec(Played, 1)


class Stored(Struct, frozen=True, gc=False):
    stamp: Stamp
    table: Table


def table_key(table_id: str) -> str:
    if not is_id(table_id):
        raise no_such_table()
    return f"table:{table_id}"


def unpack(document: Document) -> Stored | None:
    return Stored(document.stamp, TABLE.decode(document.body)) if document.stamp else None


async def load_table(store: Store, table_id: str) -> Stored | None:
    return unpack(await store.load(table_key(table_id)))


async def load_readable(store: Store, table_ids: Iterable[str]) -> list[Stored]:
    """For lists, which one damaged table must not spoil."""
    keys = [table_key(table_id) for table_id in table_ids]
    found = []
    for key, document in zip(keys, await asyncio.gather(*map(store.load, keys)), strict=True):
        try:
            if stored := unpack(document):
                found.append(stored)
        except Unreadable as error:
            log.warning("%s: %s", key, error)
    return found


async def load_record(store: Store, table_id: str) -> tuple[Table, dict[str, Any]]:
    return record_from(*await store.load_with_log(table_key(table_id)))


def record_from(document: Document, entries: list[bytes]) -> tuple[Table, dict[str, Any]]:
    """The table, and what anyone may know of its past."""
    if not (stored := unpack(document)):
        raise no_such_table()
    table, rounds = stored.table, [PLAYED.decode(entry) for entry in entries]
    public = record([each.game for each in rounds], table.game, ended=table.game.phase == "over")
    seated = [each.players for each in rounds] + [_players(table, table)]
    for listed, players in zip(public["rounds"], seated, strict=False):
        for seat in listed["seats"]:
            seat["player"] = players[seat["seat"]]
    return table, {"table": table.id, **public}


def write_table(before: Stored | None, table: Table) -> Write:
    changed: list[tuple[Index, int | None]] = []
    if not (before and _marks_stand(before.table, table)):
        old, new = marks(before.table) if before else {}, marks(table)
        changed = [
            (index, new.get(index)) for index in old | new if old.get(index) != new.get(index)
        ]
    entries = []
    if before and finished_a_round(before.table.game, table.game):
        game = replace(table.game, shoe=b"", next_seed=b"")
        entries = [PLAYED.encode(Played(table.changed, _players(before.table, table), game))]
    stamp = before.stamp if before else ABSENT
    key, body = f"table:{table.id}", TABLE.encode(table)
    return Write(key, stamp, stamp_after(stamp), body, changed, entries, ROUNDS_KEPT)


def _players(before: Table, after: Table) -> tuple[str | None, ...]:
    """A seat can be freed by the very change that settles its hand."""
    players: tuple[str | None, ...] = ()
    for index, seated in enumerate(after.sitters):
        sitter = seated or before.sitters[index]
        players += (sitter.guest.id if sitter else None,)
    return players


def marks(table: Table) -> dict[Index, int]:
    """Times are rounded so that most moves leave every index alone."""
    found: dict[Index, int] = {}
    if index := listing(table):
        found[index] = table.played - table.played % _LISTING_STEP + LISTED_FOR
    if table.result_at:
        found["outbox"] = table.result_at
    if when := expires(table):
        found["expiry"] = when
    if table.clocks and (when := shared_rounds.due(table)):
        found["due"] = when
    return found


def _marks_stand(before: Table, after: Table) -> bool:
    """A quick way to know that `marks` is the same for both, which covers most moves in a race."""
    return (
        after.clocks is None
        and before.played // _LISTING_STEP == after.played // _LISTING_STEP
        and (before.private, before.result_at) == (after.private, after.result_at)
        and before.game.phase in _IN_PLAY
        and after.game.phase in _IN_PLAY
    )


def listing(table: Table) -> Index | None:
    """Shared tables have a list of their own, so that solo ones cannot crowd them out."""
    if table.private:
        return None
    if table.clocks:
        return "seats" if people(table) else None
    return "lobby" if table.game.phase in _IN_PLAY and not _is_house(table) else None


def expires(table: Table) -> int | None:
    if table.counted and table.game.phase != "over":
        return None
    life = HOUSE_TABLE_LIFE if _is_house(table) else TABLE_LIFE
    return table.played - table.played % DAY + DAY + life


def _is_house(table: Table) -> bool:
    sitter = table.sitters[0]
    return table.clocks is None and sitter is not None and sitter.guest.house
