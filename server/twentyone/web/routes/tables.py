"""Routes about tables."""

import contextlib
from typing import Any

from starlette.responses import Response

from twentyone.engine.rules import CASINO, MAX_SEATS, changes_from
from twentyone.engine.view import View
from twentyone.node import limits
from twentyone.players.open_table import Order, open_for
from twentyone.players.player import Player, update_player, with_other_table
from twentyone.refusal import Refused
from twentyone.tables import seating
from twentyone.tables.live.cache import Change
from twentyone.tables.table import Table, seat_of
from twentyone.tables.view import view_for
from twentyone.web.invite import invitation
from twentyone.web.records import encoded_record
from twentyone.web.routing import Body, Call, json_response, route


class NewTable(Body):
    rules: str
    seats: int = 1
    private: bool | None = None
    forfeit: bool = False
    practice: bool = False
    options: dict[str, Any] | None = None


class TableSettings(Body):
    private: bool | None = None
    bet_seconds: float | None = None
    turn_seconds: float | None = None


async def open_table(call: Call) -> Response:
    player, body = await call.player(), await call.body(NewTable)
    order = Order(
        rules=body.rules,
        clocks=call.node.settings.clocks,
        changes=changes_from(body.rules, body.options),
        seats=body.seats,
        private=bool(body.private),
        practice=body.practice,
        forfeit=body.forfeit,
        key=call.idempotency_key(),
    )
    table_id, new = await _open(call, player, order)
    if not new and body.private is not None:
        await _configure(call, table_id, player, TableSettings(private=body.private))
    return json_response({"id": table_id}, 201 if new else 200)


async def _open(call: Call, player: Player, order: Order) -> tuple[str, bool]:
    call.node.limits.spend(limits.TABLES_BY_PLAYER, player.id)
    call.node.limits.spend(limits.TABLES_BY_ADDRESS, call.address)
    return await open_for(call.node.tables, player.id, order)


async def _change(call: Call, table_id: str, player: Player, change: Change) -> Table:
    call.node.limits.spend(limits.TABLE_CHANGES, player.id)
    return await call.node.tables.change(table_id, change)


async def lobby(call: Call) -> View:
    return {"tables": await call.node.lobby.tables()}


async def cached_lobby(call: Call) -> View:
    return {"tables": await call.node.lobby.cached()}


async def view(call: Call) -> View:
    player = await call.player_if_any()
    return view_for(await call.node.tables.current(call.path("id")), player.id if player else None)


async def record(call: Call) -> object:
    call.node.limits.spend(limits.REVIEWS, call.address)
    return await encoded_record(call.node, call.path("id"))


async def configure(call: Call) -> View:
    player, body = await call.player(), await call.body(TableSettings)
    return view_for(await _configure(call, call.path("id"), player, body), player.id)


async def _configure(call: Call, table_id: str, player: Player, body: TableSettings) -> Table:
    def change(table: Table, now: int) -> Table:
        return seating.configure(
            table,
            call.node.tables.shuffler,
            player.id,
            call.node.settings.clocks,
            now,
            private=body.private,
            bet_seconds=body.bet_seconds,
            turn_seconds=body.turn_seconds,
        )

    return await _change(call, table_id, player, change)


async def sit(call: Call) -> View:
    return {"seat": await _sit(call, call.path("id"), await call.player())}


async def _sit(call: Call, table_id: str, player: Player) -> int | None:
    table = await _change(call, table_id, player, lambda t, now: seating.sit(t, player.guest, now))
    if table.clocks:
        await update_player(call.node.store, player.id, lambda p: with_other_table(p, table_id))
    return seat_of(table, player.id)


async def leave(call: Call) -> None:
    player, shuffler = await call.player(), call.node.tables.shuffler
    await _change(
        call, call.path("id"), player, lambda t, now: seating.leave(t, shuffler, player.id, now)
    )


async def seat_bot(call: Call) -> View:
    player, seat = await call.player(), 0

    def change(table: Table, now: int) -> Table:
        nonlocal seat
        after = seating.seat_bot(table, player.id, now)
        seat = table.sitters.index(None)
        return after

    await _change(call, call.path("id"), player, change)
    return {"seat": seat}


async def remove(call: Call) -> None:
    player, shuffler = await call.player(), call.node.tables.shuffler
    seats = {str(index): index for index in range(MAX_SEATS)}
    seat = seats.get(call.path("seat"), -1)
    await _change(
        call,
        call.path("id"),
        player,
        lambda t, now: seating.remove(t, shuffler, player.id, seat, now),
    )


async def quick_join(call: Call) -> View:
    player, tables = await call.player(), await call.node.lobby.to_join()
    for table in tables:
        if seat_of(table, player.id) is not None:
            return {"id": table.id}
    for table in [table for table in tables if None in table.sitters][:5]:
        # Someone else may have just taken the seat.
        with contextlib.suppress(Refused):
            await _sit(call, table.id, player)
            return {"id": table.id}
    order = Order(rules=CASINO.name, clocks=call.node.settings.clocks, seats=MAX_SEATS)
    return {"id": (await _open(call, player, order))[0]}


async def invite(call: Call) -> View:
    table = await call.node.tables.current(call.path("id"))
    call.node.limits.spend(limits.REVIEWS, call.address)
    return invitation(call.node.settings, call.request.url, f"/t/{table.id}")


routes = [
    route("POST", "/api/tables", open_table),
    route("GET", "/api/tables", lobby),
    route("GET", "/api/tables/{id}", view),
    route("PATCH", "/api/tables/{id}", configure),
    route("GET", "/api/tables/{id}/record", record),
    route("POST", "/api/tables/{id}/seat", sit),
    route("DELETE", "/api/tables/{id}/seat", leave),
    route("POST", "/api/tables/{id}/bots", seat_bot),
    route("DELETE", "/api/tables/{id}/seats/{seat}", remove),
    route("POST", "/api/quick-join", quick_join),
    route("GET", "/api/ui/lobby", cached_lobby),
    route("GET", "/api/ui/tables/{id}/invite", invite),
]
