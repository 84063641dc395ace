"""Bounds on a request that is still arriving. uvicorn would wait for ever, and keep every byte."""

import asyncio
from http import HTTPStatus

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from twentyone.node.limits import MAX_HEAD_BYTES, REQUEST_SECONDS
from twentyone.refusal import Refused


class HttpProtocol(HttpToolsProtocol):
    _arriving = True
    _head_bytes = 0
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def data_received(self, data: bytes) -> None:
        self._arriving = True
        self._head_bytes += len(data)
        super().data_received(data)
        if not self._arriving or self.transport.is_closing():
            return
        if self._head_bytes > MAX_HEAD_BYTES:
            self._refuse_head()
        elif self._timer is None:
            self._start_timer()

    def on_message_begin(self) -> None:
        self._arriving = True
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = max(0, self._head_bytes - len(body))
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._arrived()
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._arrived()
        super().handle_websocket_upgrade()
        self.parser = None  # type: ignore[assignment]  # It refers back to this: a cycle.

    def connection_lost(self, exc: Exception | None) -> None:
        self._arrived()
        super().connection_lost(exc)

    def _start_timer(self) -> None:
        self._timer = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)

    def _arrived(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._arriving, self._head_bytes, self._timer = False, 0, None

    def _refuse_head(self) -> None:
        refusal = Refused("too_large", f"A request's headers are at most {MAX_HEAD_BYTES} bytes.")
        status = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
        body = msgspec.json.encode({"error": refusal.body()})
        self.transport.write(
            b"HTTP/1.1 %d %s\r\ncontent-type: application/json\r\ncontent-length: %d\r\n"
            b"connection: close\r\n\r\n%s" % (status, status.phrase.encode(), len(body), body)
        )
        self.transport.close()
