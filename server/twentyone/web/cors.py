"""Lets pages on other sites read the public API. They are never allowed the cookie."""

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send


class PublicReads:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._open = CORSMiddleware(
            app,
            allow_origins=["*"],
            allow_headers=["Authorization"],
            expose_headers=["Retry-After"],
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reading = scope.get("method") in ("GET", "HEAD", "OPTIONS")
        path = scope.get("path", "")
        public = path.startswith("/api/") and not path.startswith("/api/ui/")
        await (self._open if reading and public else self._app)(scope, receive, send)
