"""The barest HTTP and WebSocket clients, so that the driver is cheaper than the server."""

import asyncio
import json
import struct

import msgspec

decode, encode = msgspec.msgpack.Decoder().decode, msgspec.msgpack.Encoder().encode


def _authorisation(token):
    return f"Authorization: Bearer {token}\r\n" if token else ""


class Http:
    """Keeps its connections open, as a browser does."""

    def __init__(self, port):
        self.port, self.idle = port, []

    async def call(self, method, path, body=None, token=None):
        while self.idle and self.idle[-1][0].at_eof():
            self.idle.pop()[1].close()
        reader, writer = self.idle.pop() if self.idle else await self._connect()
        data = json.dumps(body) if body else ""
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{_authorisation(token)}"
        writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n{data}".encode())
        try:
            head = await reader.readuntil(b"\r\n\r\n")
        except (asyncio.IncompleteReadError, ConnectionResetError):
            # The server closed an idle connection just as it was used.
            return await self.call(method, path, body, token)
        answer = await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
        assert head[9:10] == b"2", (head, answer)
        self.idle.append((reader, writer))
        return json.loads(answer)

    def _connect(self):
        return asyncio.open_connection("127.0.0.1", self.port)


class Socket(asyncio.Protocol):
    """Calls `on_message` with each payload. Losing the connection unasked ends the benchmark."""

    def __init__(self, path, token, on_message):
        self.request = (
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            f"Sec-WebSocket-Version: 13\r\n{_authorisation(token)}\r\n"
        )
        self.on_message, self.unread, self.closing = on_message, b"", False
        self.transport = None
        self.opened = asyncio.get_running_loop().create_future()

    async def open(self, port):
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        return self

    def connection_made(self, transport):
        self.transport = transport
        transport.write(self.request.encode())

    def connection_lost(self, error):
        if not self.closing:
            raise SystemExit(f"The server hung up: {self.request.split()[1]} {error!r}")

    def send(self, payload, opcode=2):
        """Masked with zeros, which changes nothing but still has the server unmask it."""
        assert len(payload) < 126
        self.transport.write(struct.pack("!BBI", 0x80 | opcode, 0x80 | len(payload), 0) + payload)

    def close(self):
        self.closing = True
        self.send(struct.pack("!H", 1000), opcode=8)

    def abort(self):
        self.closing = True
        if self.transport:
            self.transport.abort()

    def data_received(self, data):
        data, at = self.unread + data, 0
        if not self.opened.done():
            if (at := data.find(b"\r\n\r\n") + 4) < 4:
                self.unread = data
                return
            assert data.startswith(b"HTTP/1.1 101"), data
            self.opened.set_result(None)
        while len(data) - at >= 2:
            size, start = data[at + 1], at + 2
            if size == 126:
                size, start = int.from_bytes(data[start : start + 2]), start + 2
            if start + size > len(data):
                break
            opcode, payload, at = data[at] & 15, data[start : start + size], start + size
            if opcode == 2:
                self.on_message(payload)
            elif opcode == 9:
                self.send(payload, opcode=10)
        self.unread = data[at:]
