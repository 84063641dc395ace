"""Routes about who sits at a table."""

from functools import partial

from twentyone.engine.view import View
from twentyone.node import limits
from twentyone.players.joining import join
from twentyone.tables import seating
from twentyone.tables.table import Table, seat_of
from twentyone.web.routes.tables import change_table, spend_on_table
from twentyone.web.routing import Body, Call, route


class WantedSeat(Body):
    seat: int | None = None


class NewBot(WantedSeat):
    level: str | None = None


async def sit(call: Call) -> View:
    player, body = await call.player(), await call.body(WantedSeat)
    call.node.limits.spend(limits.TABLE_CHANGES, player.id)
    table = await join(call.node.tables, player, call.path("id"), body.seat)
    return {"seat": seat_of(table, player.id)}


async def leave(call: Call) -> None:
    player, shuffler = await call.player(), call.node.tables.shuffler
    await change_table(call, player, lambda t, now: seating.leave(t, shuffler, player.id, now))


async def seat_bot(call: Call) -> View:
    player, body = await call.player(), await call.body(NewBot)
    seat, level = body.seat, body.level and seating.check_level(body.level)

    def change(table: Table, now: int) -> Table:
        nonlocal seat
        after = seating.seat_bot(table, player.id, now, body.seat, level)
        seat = table.sitters.index(None) if body.seat is None else body.seat
        return after

    await change_table(call, player, change)
    return {"seat": seat}


async def remove(call: Call) -> None:
    player, shuffler = await call.player(), call.node.tables.shuffler
    shown = call.request.query_params.get("player")

    def change(table: Table, now: int) -> Table:
        seats = {str(index): index for index in range(len(table.sitters))}
        seat = seats.get(call.path("seat"), -1)
        return seating.remove(table, shuffler, player.id, seat, now, shown)

    await change_table(call, player, change)


async def readmit(call: Call) -> None:
    player, removed = await call.player(), call.path("player")
    await change_table(call, player, lambda t, now: seating.readmit(t, player.id, removed, now))


async def quick_join(call: Call) -> View:
    player = await call.player()
    call.node.limits.spend(limits.TABLE_CHANGES, player.id)
    return {"id": await call.node.quick_join.seat(player, partial(spend_on_table, call, player))}


routes = [
    route("POST", "/api/tables/{id}/seat", sit),
    route("DELETE", "/api/tables/{id}/seat", leave),
    route("POST", "/api/tables/{id}/bots", seat_bot),
    route("DELETE", "/api/tables/{id}/seats/{seat}", remove),
    route("DELETE", "/api/ui/tables/{id}/removed/{player}", readmit),
    route("POST", "/api/quick-join", quick_join),
]
