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
