"""One HTTP request on a connection of its own, for a fraction of what an httpx client costs."""

import asyncio
import contextlib

import httptools
import httpx

from tests.harness.waiting import PATIENCE


async def send(request):
    """Takes an `httpx.Request`, and answers or fails as httpx does."""
    try:
        async with asyncio.timeout(PATIENCE):
            return await _exchange(request)
    except OSError as error:
        raise httpx.NetworkError(f"{request.method} {request.url}: {error!r}") from error


async def _exchange(request):
    head = [b"%s %s HTTP/1.1" % (request.method.encode(), request.url.raw_path)]
    head += [b"%s: %s" % header for header in request.headers.raw]
    answer = _Answer(bodiless=request.method == "HEAD")
    parser = httptools.HttpResponseParser(answer)
    reader, writer = await asyncio.open_connection(request.url.host, request.url.port)
    with contextlib.closing(writer):
        writer.write(b"\r\n".join([*head, b"", request.content]))
        while not answer.whole:
            if not (data := await reader.read(2**16)):
                raise ConnectionResetError("The server hung up before it had answered.")
            parser.feed_data(data)
    return httpx.Response(
        parser.get_status_code(), headers=answer.headers, content=answer.body, request=request
    )


class _Answer:
    """The parser's callbacks."""

    def __init__(self, bodiless):
        self.headers, self.body, self.whole, self._bodiless = [], b"", False, bodiless

    def on_header(self, name, value):
        self.headers.append((name, value))

    def on_headers_complete(self):
        self.whole = self._bodiless

    def on_body(self, body):
        self.body += body

    def on_message_complete(self):
        self.whole = True
