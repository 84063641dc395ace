"""Waiting between attempts."""

import asyncio
import random
import time

LONGEST_WAIT = 5


class Patience:
    """Ever longer waits, jittered so that a restarted server is not met by everyone at once."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._since, self._step = seconds, time.monotonic(), 0.1

    async def wait(self, cause: Exception, at_least: float = 0) -> None:
        """Raises `cause` if there is no time left for another attempt."""
        delay = max(at_least, self._step * random.uniform(0.5, 1))
        if time.monotonic() + delay - self._since > self._seconds:
            raise cause
        self._step = min(2 * self._step, LONGEST_WAIT)
        await asyncio.sleep(delay)
