"""Routes about players, and their boards."""

from starlette.responses import Response

from twentyone.engine.rules import RULE_SETS
from twentyone.engine.view import View, terms
from twentyone.node import limits
from twentyone.players import account, leaderboards, names, sign_in
from twentyone.players.accuracy import notes_for_download
from twentyone.players.profile import history, profile
from twentyone.refusal import Refused
from twentyone.store.codec import Unreadable
from twentyone.web.records import encoded_record
from twentyone.web.routing import Body, Call, json_response, route

RECORDS_IN_DOWNLOAD = 100


class NewPlayer(Body):
    name: str | None = None
    bot: bool = False


class NewName(Body):
    name: str


class SignIn(Body):
    code: str


async def sign_up(call: Call) -> Response:
    # A cross-site request comes without the cookie, so its answer would replace a valid one.
    call.check_origin()
    body, known = await call.body(NewPlayer), await call.cookie_player()
    call.node.limits.spend(limits.NEW_PLAYERS, call.address)
    player, token = await sign_in.sign_up(
        call.node.store, body.name, body.bot, call.idempotency_key()
    )
    call.cookie = None if known else token
    return json_response({"id": player.id, "name": player.name, "token": token}, 201)


async def me(call: Call) -> View:
    return await profile(call.node.store, await call.player())


async def rename(call: Call) -> View:
    player, body = await call.player(), await call.body(NewName)
    call.node.limits.spend(limits.ACCOUNT_CHANGES, player.id)
    player = await account.rename(call.node.tables, player, body.name)
    return {"id": player.id, "name": player.name}


async def delete(call: Call) -> None:
    await account.delete(call.node.tables, (await call.player()).id)
    call.cookie = call.cookie and ""


async def rules(call: Call) -> View:
    return {"rules": {name: terms(name) for name in RULE_SETS}}


async def session(call: Call) -> View:
    player = await call.player_if_any()
    me = player and await profile(call.node.store, player) | {
        "named": not names.is_friendly(player.name)
    }
    return {"me": me, **await rules(call)}


async def matches(call: Call) -> View:
    return await history(call.node.store, await call.player())


async def issue_code(call: Call) -> View:
    player = await call.player()
    call.node.limits.spend(limits.ACCOUNT_CHANGES, player.id)
    code = await sign_in.issue_code(call.node.store, player.id)
    return {"code": code, "seconds": sign_in.CODE_LIFE // 1000}


async def sign_in_by_code(call: Call) -> View:
    call.check_origin()
    call.node.limits.spend(limits.SIGN_INS, call.address)
    await call.cookie_player()
    player, call.cookie = await sign_in.redeem_code(call.node.store, (await call.body(SignIn)).code)
    return {"id": player.id, "name": player.name}


async def my_data(call: Call) -> Response:
    store, player = call.node.store, await call.player()
    call.node.limits.spend(limits.ACCOUNT_CHANGES, player.id)
    data = await profile(store, player) | await history(store, player)
    latest = [*player.tables, *(match["table"] for match in reversed(data["matches"]))]
    data |= {"created": player.created, "last_seen": player.seen, "records": []}
    data["coach"] = await notes_for_download(store, player.id)
    for table_id in list(dict.fromkeys(latest))[:RECORDS_IN_DOWNLOAD]:
        try:
            data["records"].append(await encoded_record(call.node, table_id))
        except Unreadable:
            continue
        except Refused as refusal:
            if refusal.code != "no_such_table":
                raise
    response = json_response(data)
    response.headers["Content-Disposition"] = 'attachment; filename="twentyone-data.json"'
    return response


async def leaderboard(call: Call) -> View:
    query, viewer = call.request.query_params, await call.player_if_any()
    return await leaderboards.read(
        call.node.store,
        call.path("rules"),
        query.get("by"),
        query.get("period", "all"),
        call.number("offset", 0, 0, 10**9),
        call.number("limit", 50, 1, leaderboards.MAX_PAGE),
        viewer.id if viewer else "",
    )


routes = [
    route("POST", "/api/players", sign_up),
    route("GET", "/api/me", me),
    route("PATCH", "/api/me", rename),
    route("DELETE", "/api/me", delete),
    route("GET", "/api/rules", rules),
    route("GET", "/api/leaderboards/{rules}", leaderboard),
    route("GET", "/api/ui/session", session),
    route("GET", "/api/ui/matches", matches),
    route("POST", "/api/ui/sign-in-code", issue_code),
    route("POST", "/api/ui/sign-in", sign_in_by_code),
    route("GET", "/api/ui/my-data", my_data),
]
