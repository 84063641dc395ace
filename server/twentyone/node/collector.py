"""Running Python's cycle collector in small steps.

Left alone, it searches the whole heap again and again as that grows, and each search stops every
table: for half a second with 10,000 sockets open. Here each object is searched once, while it is
young, and then frozen. Moves, sockets and actors leave no cycles behind, so frozen objects still go
when their last reference does.
"""

import gc
import sys
from collections.abc import Callable

STEP_SECONDS = 0.05
"""Short, because each step is a pause that some move waits behind."""
BLOCKS_PER_SOCKET = 400
"""A generous count of the allocations that a socket and its table hold."""


class Collector:
    def __init__(self, sockets: Callable[[], int]) -> None:
        self._sockets = sockets
        self._usual = sys.getallocatedblocks()

    def start(self) -> None:
        gc.freeze()
        gc.set_threshold(100_000)

    async def step(self) -> None:
        # A full collection would find no more, and would also empty Python's free lists.
        gc.collect(1)
        gc.freeze()

    async def search_if_leaking(self) -> None:
        """A cycle that was in use during a step is frozen too. This bounds what those can hold."""
        if self._unexplained() > 2 * self._usual:
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            self._usual = max(self._usual, self._unexplained())

    def _unexplained(self) -> int:
        return sys.getallocatedblocks() - BLOCKS_PER_SOCKET * self._sockets()
