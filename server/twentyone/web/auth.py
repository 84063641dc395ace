"""Who is asking: a program with a bearer token, or a browser with the cookie."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import Response

from twentyone.node.limits import address_of
from twentyone.node.parts import Node
from twentyone.players.player import Player, unknown_player
from twentyone.players.sign_in import recognise
from twentyone.refusal import Refused

COOKIE = "twentyone"
COOKIE_SECONDS = 365 * 24 * 3600


class Caller:
    def __init__(self, connection: HTTPConnection) -> None:
        self.node: Node = connection.state.node
        self.address = address_of(connection.client.host if connection.client else "")
        self.cookie: str | None = None
        """The token that the answer should set. Empty to remove the cookie."""
        self._connection = connection

    async def player(self) -> Player:
        if player := await self.player_if_any():
            return player
        raise Refused("not_signed_in", "This needs a player. Make one with POST /api/players.")

    async def player_if_any(self) -> Player | None:
        """A bad bearer token is an error. A browser whose cookie has lapsed is just a visitor."""
        header = self._connection.headers.get("authorization")
        scheme, _, token = (header or "").partition(" ")
        # Any other scheme is meant for a proxy in front of the game.
        if scheme.lower() != "bearer":
            return await self.cookie_player()
        if player := await recognise(self.node.store, token.strip()):
            return player
        raise unknown_player()

    async def cookie_player(self) -> Player | None:
        token = self._connection.cookies.get(COOKIE)
        if not token:
            return None
        self.check_origin()
        player = await recognise(self.node.store, token)
        self.cookie = token if player else None
        return player

    def check_origin(self) -> None:
        """Another site's page can make a browser send the cookie, but cannot hide its origin."""
        headers, public = self._connection.headers, self.node.settings.public_url
        origin = headers.get("origin")
        # A page that came over plain HTTP could have been written by anyone on the way.
        schemes = ("https",) if self._is_secure() else ("https", "http")
        if origin is None or origin in (f"{each}://{headers.get('host')}" for each in schemes):
            return
        if not public or origin != "{}://{}".format(*urlsplit(public)):
            raise Refused(
                "bad_origin",
                "This request came from another site. If the game is behind a proxy, pass the Host"
                " header on or set --public-url.",
            )

    def set_cookie(self, response: Response) -> None:
        if self.cookie is not None:
            response.set_cookie(
                COOKIE,
                self.cookie,
                max_age=COOKIE_SECONDS if self.cookie else 0,
                path=self.node.settings.root_path or "/",
                secure=self._is_secure(),
                httponly=True,
            )

    def _is_secure(self) -> bool:
        if self._connection.scope["scheme"] in ("https", "wss"):
            return True
        public, host = self.node.settings.public_url, self._connection.headers.get("host")
        return f"{public}/".startswith(f"https://{host}/")
