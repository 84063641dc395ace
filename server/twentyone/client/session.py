"""The HTTP side of the client."""

import secrets
from typing import Any, Self
from urllib.parse import quote

import httpx

from twentyone.client.retry import Patience
from twentyone.client.table import ANSWER_SECONDS, Table
from twentyone.refusal import Refused

_WORTH_REPEATING = (429, 502, 503, 504)


class Client:
    """One player, or a visitor, at one server. Use it with `async with`.

    A refusal raises `Refused`. A server that is away or busy is tried for `patience` seconds, and
    then `ConnectionError` or the last `Refused` is raised.
    """

    def __init__(self, url: str, token: str | None = None, *, patience: float = 60) -> None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"A server's address begins with http:// or https://, unlike {url!r}.")
        self.token = token
        self._url, self._patience = url.rstrip("/"), patience
        # Loading certificates is slow, and plain HTTP has no use for them.
        self._http = httpx.AsyncClient(timeout=ANSWER_SECONDS, verify=url.startswith("https"))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._http.aclose()

    async def sign_in(self, name: str | None = None, *, bot: bool = True) -> dict[str, Any]:
        """Make a player unless there is a token already, and return `GET /api/me`."""
        if self.token is None:
            made = await self.request("POST", "/api/players", {"name": name, "bot": bot})
            self.token = made["token"]
            self._http.cookies.clear()
        me: dict[str, Any] = await self.request("GET", "/api/me")
        return me

    async def open_table(self, rules: str = "normal", **settings: object) -> str:
        """The table's id. `settings` are the other fields of `POST /api/tables`."""
        return str((await self.request("POST", "/api/tables", {"rules": rules, **settings}))["id"])

    async def sit(self, table_id: str) -> int:
        return int((await self.request("POST", f"/api/tables/{quote(table_id)}/seat"))["seat"])

    async def leave(self, table_id: str) -> None:
        await self.request("DELETE", f"/api/tables/{quote(table_id)}/seat")

    async def add_bot(self, table_id: str, level: str | None = None) -> None:
        """As the host, seat a house bot. `GET /api/duels` lists the levels for a race."""
        body = {} if level is None else {"level": level}
        await self.request("POST", f"/api/tables/{quote(table_id)}/bots", body)

    async def start(self, table_id: str) -> None:
        """As the host, start a party race."""
        await self.request("POST", f"/api/tables/{quote(table_id)}/start")

    async def duel(self, bot: str | None = None) -> str:
        """The id of a duel in which you are seated: against whoever comes, or a house bot."""
        body = {} if bot is None else {"bot": bot}
        return str((await self.request("POST", "/api/duels", body))["id"])

    async def rematch(self, table_id: str) -> str:
        """The id of the race that follows a finished party race or duel. You are seated there."""
        return str((await self.request("POST", f"/api/tables/{quote(table_id)}/rematch"))["id"])

    def table(self, table_id: str) -> Table:
        """Use it with `async with`: to play if you hold a seat there, and otherwise to watch."""
        url = f"ws{self._url.removeprefix('http')}/ws/tables/{quote(table_id)}"
        return Table(url, self._headers(), self._patience)

    async def request(self, method: str, path: str, body: object = None) -> Any:
        """Call any route, and return its JSON."""
        headers = self._headers() | {"Idempotency-Key": secrets.token_urlsafe(24)}
        patience = Patience(self._patience)
        while True:
            try:
                answer = await self._http.request(
                    method, self._url + path, json=body, headers=headers
                )
            except httpx.TransportError as error:
                await patience.wait(ConnectionError(f"Cannot reach {self._url}: {error!r}"))
                continue
            try:
                data = answer.json() if answer.content else None
                if answer.is_success:
                    return data
                refusal = Refused(**(data or {})["error"])
            except (ValueError, KeyError, TypeError):
                message = f"{self._url} answered {answer.status_code}, and not as this game does."
                refusal = Refused("bad_answer", message)
            if answer.status_code not in _WORTH_REPEATING:
                raise refusal
            await patience.wait(refusal, refusal.retry_after)

    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}
