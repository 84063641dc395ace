import asyncio
import inspect
import time

PATIENCE = 30
"""Seconds. Generous, because only a failing test ever waits this long."""


async def eventually(check, timeout=PATIENCE):
    """Call `check` until it returns something true, and return that."""
    deadline = time.monotonic() + timeout
    while True:
        result = check()
        if inspect.isawaitable(result):
            result = await result
        if result:
            return result
        assert time.monotonic() < deadline, f"still {result!r} after {timeout} s"
        await asyncio.sleep(0.05)


async def in_time(check, timeout):
    """As `eventually`, for a check that returns an awaitable, but False if it never comes true."""
    deadline = time.monotonic() + timeout
    while not (result := await check()) and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    return result
