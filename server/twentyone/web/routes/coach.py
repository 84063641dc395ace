"""The coach's routes. None of them speaks of a live hand, except at Easy and practice tables."""

from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from starlette.responses import Response
from starlette.routing import Route

from twentyone.coach.book import UPCARDS, chart, label
from twentyone.engine.rules import OPTIONS, changes_from, rules_for
from twentyone.engine.state import State
from twentyone.node import limits
from twentyone.node.parts import Node
from twentyone.players import accuracy
from twentyone.refusal import Refused
from twentyone.store.base import Store
from twentyone.tables.storage import table_key
from twentyone.tables.table import Table, seat_of
from twentyone.web.routing import Call, json_response, route

ADVICE = limits.Rate("questions for the coach", 60, 5)


async def strategy_chart(call: Call) -> dict[str, Any]:
    name, query = call.path("rules"), call.request.query_params
    options = {option: _value(query[option]) for option in OPTIONS if query.get(option)}
    rows = chart(rules_for(name, changes_from(name, options)))
    # Hard 4 and soft 12 are pairs, which have rows of their own.
    return {
        "upcards": [*map(label, UPCARDS)],
        "hard": {row: cells for row, cells in rows["hard"].items() if row != "4"},
        "soft": {row: cells for row, cells in rows["soft"].items() if row != "12"},
        "pair": rows.get("pair", {}),
    }


def _value(text: str) -> object:
    if text.isascii() and text.isdigit() and len(text) == 1:
        return int(text)
    return {"true": True, "false": False}.get(text, text)


async def review(call: Call) -> Response:
    call.node.limits.spend(limits.REVIEWS, call.address)
    viewer, table = await call.player_if_any(), await call.node.tables.current(call.path("id"))
    if table.game.race and table.game.phase != "over":
        raise Refused("not_over", "A race can be reviewed once it is over.")
    player = call.request.query_params.get("player") or None
    viewer_id = viewer.id if viewer and table.clocks and not player else ""
    key = ("review", table.id, _progress(table), player, viewer_id)
    arguments = _history(call.node.store, table.id, player, viewer_id)
    return _json(await call.node.workers.review.answer(key, "coach_jobs.review", arguments))


async def record_json(node: Node, table_id: str) -> bytes:
    """A table's record, put together away from the event loop."""
    key = ("record", table_id, await node.store.stamp(table_key(table_id)))
    return await node.workers.review.answer(
        key, "coach_jobs.record", _history(node.store, table_id)
    )


async def advice(call: Call) -> Response:
    table = await _coached_table(call)
    if table.game.phase != "playing":
        raise Refused("illegal_move", "There is no decision to make now.")
    return await _about_game(call, "coach_jobs.advice", table)


async def correction(call: Call) -> Response:
    table = await _coached_table(call)
    if not table.practice:
        raise Refused("forbidden", "Only a practice table corrects moves and counts cards.")
    return await _about_game(call, "coach_jobs.correction", table)


async def my_accuracy(call: Call) -> dict[str, Any]:
    call.node.limits.spend(limits.REVIEWS, call.address)
    store, player = call.node.store, await call.player()

    async def mark(table: Table, numbers: range) -> list[accuracy.Sitting]:
        key = ("accuracy", table.id, player.id, numbers)
        arguments = _history(store, table.id, player.id, numbers)
        answer = await call.node.workers.review.answer(key, "coach_jobs.accuracy", arguments)
        return msgspec.json.decode(answer, type=list[accuracy.Sitting])

    return await accuracy.brought_up_to_date(store, player, mark)


async def _coached_table(call: Call) -> Table:
    player = await call.player()
    call.node.limits.spend(ADVICE, player.id)
    table = await call.node.tables.current(call.path("id"))
    index = seat_of(table, player.id)
    if index is None or (sitter := table.sitters[index]) is None:
        raise Refused("not_seated", "The coach speaks only to the player at the table.")
    if not (table.practice or table.game.rules.hint):
        raise Refused("forbidden", "The coach advises during play only on Easy and in practice.")
    if call.request.query_params.get("turn", str(sitter.turn)) != str(sitter.turn):
        raise Refused("stale", "The table has moved on since you asked.")
    return table


async def _about_game(call: Call, job: str, table: Table) -> Response:
    async def arguments() -> tuple[State]:
        return (table.game,)

    return _json(
        await call.node.workers.advice.answer((job, table.id, table.changed), job, arguments)
    )


def _progress(table: Table) -> tuple[object, ...]:
    """Changes when a round is finished or a name changes, and not with every move."""
    names = tuple(sitter and sitter.guest.name for sitter in table.sitters)
    return table.game.rounds - (table.game.phase == "playing"), names


def _history(
    store: Store, table_id: str, *more: object
) -> Callable[[], Awaitable[tuple[Any, ...]]]:
    async def arguments() -> tuple[Any, ...]:
        return (*await store.load_with_log(table_key(table_id)), *more)

    return arguments


def _json(answer: bytes) -> Response:
    return json_response(msgspec.Raw(answer))


routes: list[Route] = [
    route("GET", "/api/tables/{id}/review", review),
    route("GET", "/api/ui/chart/{rules}", strategy_chart),
    route("GET", "/api/ui/tables/{id}/advice", advice),
    route("GET", "/api/ui/tables/{id}/correction", correction),
    route("GET", "/api/ui/me/accuracy", my_accuracy),
]
