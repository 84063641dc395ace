"""The cycle collector's steps, in a process of their own."""

import subprocess
import sys

SCRIPT = """
import asyncio, sys, weakref
from twentyone.node.collector import BLOCKS_PER_SOCKET, Collector

class Cycle:
    def __init__(self, blocks=0):
        self.me, self.load = self, [object() for _ in range(blocks)]

async def main():
    sockets, size = 0, 2 * sys.getallocatedblocks()
    collector = Collector(lambda: sockets)
    collector.start()
    young, held = weakref.ref(Cycle()), Cycle(size)
    await collector.step()
    assert young() is None
    old, held = weakref.ref(held), None

    sockets = size // BLOCKS_PER_SOCKET
    await collector.step()
    await collector.search_if_leaking()
    assert old() is not None, "Sockets explain the heap, so nothing old is searched."

    sockets = 0
    await collector.search_if_leaking()
    assert old() is None

asyncio.run(main())
"""


def test_old_cycles_are_searched_for_only_when_sockets_do_not_explain_the_heap():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True)
