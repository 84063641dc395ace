"""Origins, forwarded headers, secrets, and whose seat a move is for."""

import hashlib

import pytest
from websockets import InvalidStatus

from tests.harness import Player
from tests.web.plain import Plain, shared_server
from twentyone.node import limits
from twentyone.web.routes import players, seats, tables

FOREIGN = [
    "https://elsewhere.example",
    "null",
    "",
    "http://127.0.0.1:1",
    "http://127.0.0.1:{port}.elsewhere.example",
    "http://elsewhere.example/http://127.0.0.1:{port}",
    "http://game.example",
    "https://game.example.elsewhere.example",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = ("--public-url", "https://game.example", "--no-rate-limits")
    with shared_server(tmp_path_factory, *flags) as server:
        yield server


def browser_of(server, player, **headers):
    return Plain(server, Cookie=f"twentyone={player.token}", **headers)


@pytest.mark.parametrize("origin", FOREIGN)
async def test_another_site_cannot_use_the_cookie(server, origin):
    ada, origin = await Player.new(server.url), origin.format(port=server.port)
    table = await ada.open("casino", seats=2)
    browser, before = browser_of(server, ada, Origin=origin), await ada.get("/api/me")

    for route in [*players.routes, *tables.routes, *seats.routes]:
        method = min(route.methods)
        if method != "GET" or route.path in ("/api/me", "/api/ui/my-data", "/api/tables/{id}"):
            answer = browser.ask(method, route.path.format(id=table, seat=0, player=ada.id))
            assert answer.refusal == (403, "bad_origin"), route
            assert "Set-Cookie" not in answer.headers
    with pytest.raises(InvalidStatus, match="403"):
        await ada.dial(table, additional_headers=browser.headers)
    assert await ada.get("/api/me") == before


async def test_another_site_cannot_replace_the_cookie(server):
    page = Plain(server, Origin="https://elsewhere.example")
    assert page.ask("POST", "/api/players").refusal == (403, "bad_origin")
    assert page.ask("POST", "/api/ui/sign-in", {"code": "x"}).refusal == (403, "bad_origin")


async def test_the_games_own_pages_use_the_cookie_and_anyone_may_watch_or_bear_a_token(server):
    ada = await Player.new(server.url)
    table = await ada.open()
    for origin in (server.url, "https://game.example"):
        browser = browser_of(server, ada, Origin=origin)
        assert browser.ask("GET", "/api/me").body["id"] == ada.id
        assert (await ada.connect(table, additional_headers=browser.headers)).view["you"]
    elsewhere = {"origin": "https://elsewhere.example"}
    assert (await ada.connect(table, **elsewhere)).view["you"]
    assert (await Player(server.url).connect(table, **elsewhere)).view["you"] is None


async def test_under_an_https_address_the_cookie_is_for_https_alone(server):
    browser = browser_of(server, await Player.new(server.url), Host="game.example")
    cookie = browser.ask("GET", "/api/me").headers["Set-Cookie"].lower()
    assert {"secure", "httponly", "samesite=lax"} <= set(cookie.split("; "))
    plain_page = browser.but(Origin="http://game.example")
    assert plain_page.ask("GET", "/api/me").refusal == (403, "bad_origin")


@pytest.mark.parametrize(
    ("flags", "believed"),
    [
        ([], False),
        (["--trusted-proxies", "127.0.0.2,::1"], False),
        (["--trusted-proxies", "127.0.0.0/24"], True),
    ],
)
def test_forwarded_headers_count_only_from_a_configured_proxy(serve, flags, believed):
    server = serve(None, *flags)

    def limited(forwarded):
        visitors = [
            Plain(server, X_Forwarded_For=forwarded.format(number))
            for number in range(limits.SIGN_INS.burst + 20)
        ]
        return any(each.ask("POST", "/api/ui/sign-in").status == 429 for each in visitors)

    assert limited("192.0.2.{}") != believed
    # What comes before the proxy's own entry is the visitor's word.
    assert limited("192.0.2.{}, 198.51.100.1")
    answer = Plain(server, X_Forwarded_Proto="https").ask("POST", "/api/players")
    assert ("Secure" in answer.headers["Set-Cookie"]) == believed


async def test_secrets_reach_neither_the_log_nor_the_store(serve, redis):
    redis.client.config_set("requirepass", "redis-password")
    server = serve(redis.url.replace("//", "//:redis-password@"))
    key = "an-idempotency-key-0123456789"
    made = Plain(server, Idempotency_Key=key).ask("POST", "/api/players").body
    ada = Player(server.url, **made)
    code = (await ada.json("POST", "/api/ui/sign-in-code"))["code"]
    table = await ada.play(private=True)
    await table.move("deal")
    await table.websocket.send(ada.token)
    await table.hear("error")
    assert await ada.refusal("GET", f"/api/nowhere?token={ada.token}") == (404, "not_found")
    assert await (await Player(server.url, f"{ada.token}x").dial(table.view["id"])).closed() == 4401
    with pytest.raises(InvalidStatus):
        await ada.dial("x", additional_headers=browser_of(server, ada, Origin="null").headers)
    redis.kill()
    assert (await ada.refusal("GET", "/api/me"))[0] == 503
    server.terminate()

    secrets = [ada.token.partition(".")[2], key, code, code.replace("-", ""), "redis-password"]
    log = server.log.read_text()
    assert [secret for secret in [*secrets, table.view["id"]] if secret in log] == []
    stored = b"".join(path.read_bytes() for path in redis.folder.rglob("*.aof"))
    assert hashlib.sha256(ada.token.encode()).digest() in stored
    assert [secret for secret in secrets if secret.encode() in stored] == []


async def test_a_token_in_an_address_or_under_another_id_is_nobody(server):
    ada, bob, visitor = (
        await Player.new(server.url),
        await Player.new(server.url),
        Player(server.url),
    )
    table = await ada.open()
    assert await visitor.refusal("GET", f"/api/me?token={ada.token}") == (401, "not_signed_in")
    assert (await visitor.connect(f"{table}?token={ada.token}")).view["you"] is None
    for token in (ada.id, f"{ada.id}.", bob.token.replace(bob.id, ada.id), "house-1"):
        assert await Player(server.url, token).refusal("GET", "/api/me") == (401, "bad_token")


async def test_nobody_moves_for_another_seat(server):
    server.stack("2S 3S 9H 4S 5S 8H")
    ada, bob, eve = [await Player.new(server.url) for _ in range(3)]
    table = await ada.open("casino", seats=3, private=True)
    await ada.json("PATCH", f"/api/tables/{table}", {"bet_seconds": 0, "turn_seconds": 0})
    await bob.sit(table)
    adas, bobs = await ada.connect(table), await bob.connect(table)
    await adas.ask(bet := adas.command("bet", amount=5))
    await bobs.move("bet", amount=5)
    before = await adas.until(lambda view: "hit" in view["you"]["moves"])
    hit = adas.command("hit") | {"seat": 0, "player": ada.id}

    assert (await bobs.ask(hit))["code"] in ("illegal_move", "stale")
    assert await bobs.refusal("hit", seat=0) == "illegal_move"
    for other in (eve, Player(server.url)):
        watching = await other.connect(table)
        assert (await watching.ask(hit))["code"] == "not_seated"
        assert (await watching.ask(bet))["code"] == "not_seated"
    for other in (bob, eve):
        for method, path in [("DELETE", "/seats/0"), ("POST", "/bots"), ("PATCH", "")]:
            assert await other.refusal(method, f"/api/tables/{table}{path}") == (403, "not_host")
    await eve.json("DELETE", f"/api/tables/{table}/seat")
    assert await eve.refusal("POST", f"/api/tables/{await ada.open()}/seat") == (409, "table_full")

    assert await ada.get(f"/api/tables/{table}") == before
    assert "ack" in await adas.ask(hit)
