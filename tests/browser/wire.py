"""A bad link between a browser and a server: a TCP relay on loopback."""

import asyncio
import contextlib
import time


class Wire:
    """Use it in an `async with`, and open `url` in place of the server's."""

    def __init__(self, server):
        self.server = server
        self.delay = 0
        """Seconds, each way."""
        self._writers, self._deaf, self._tasks = [], set(), set()
        self._hold = None

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *error):
        self._listener.close()
        self.cut()
        for task in self._tasks:
            task.cancel()

    def cut(self):
        """Breaks every open connection."""
        for _, writer in self._writers:
            writer.transport.abort()
        self._writers.clear()

    def silence(self, *directions):
        """WebSockets stay open, but lose all that goes "up" to the server or "down" from it."""
        self._deaf |= {writer for direction, writer in self._writers if direction in directions}

    @contextlib.contextmanager
    def holding(self, pattern):
        """Requests that match wait until the `with` ends. It gives a list of them."""
        held, release = [], asyncio.Event()
        self._hold = (pattern, held, release)
        try:
            yield held
        finally:
            release.set()

    async def _wait_if_held(self, chunk):
        pattern, held, release = self._hold
        if pattern.match(chunk):
            held.append(chunk)
            await release.wait()

    async def _relay(self, from_browser, to_browser):
        self._tasks.add(asyncio.current_task())
        with contextlib.suppress(OSError, asyncio.CancelledError), contextlib.closing(to_browser):
            request = await from_browser.read(65536)
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server.port)
            up, down = ("up", "down") if b"/ws/" in request.partition(b"\n")[0] else ("", "")
            self._writers += [(up, to_server), (down, to_browser)]
            await asyncio.gather(
                self._carry(from_browser, to_server, request), self._carry(from_server, to_browser)
            )

    async def _carry(self, reader, writer, first=None):
        chunks = asyncio.Queue()

        async def deliver():
            while True:
                due, chunk = await chunks.get()
                await asyncio.sleep(due - time.monotonic())
                if self._hold:
                    await self._wait_if_held(chunk)
                if writer in self._deaf:
                    continue
                if not chunk or writer.is_closing():
                    return writer.close()
                writer.write(chunk)

        self._tasks.add(asyncio.create_task(deliver()))
        with contextlib.suppress(OSError):
            while chunk := first or await reader.read(65536):
                first = None
                chunks.put_nowait((time.monotonic() + self.delay, chunk))
        chunks.put_nowait((time.monotonic() + self.delay, b""))
