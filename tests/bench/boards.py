"""What a page of a board costs on SQLite, and whether reading pages holds up a commit.

python -m tests.bench.boards
"""

import asyncio
import contextlib
import random
import statistics
import tempfile
import time
from pathlib import Path

from twentyone.store import open_store
from twentyone.store.base import ABSENT, Placing, Write, stamp_after
from twentyone.store.ids import new_id

SIZES = (10_000, 100_000)
TARGET = 2
PAGE = 50
ROUNDS = 15
READS = 40
FLOOD = 200


async def fill(store, size):
    """`wins` is mostly ties, and `rate` has none. Returns the members."""
    chance, members = random.Random(size), [new_id() for _ in range(size)]

    def place(member):
        scores = [Placing("wins", int(chance.expovariate(0.2))), Placing("rate", chance.random())]
        return store.place("normal", member, 1, scores)

    for start in range(0, size, 5000):
        await asyncio.gather(*map(place, members[start : start + 5000]))
    return members


async def page_seconds(store, members, board, where):
    """CPU time of one page, with a reader's own rank and the total."""
    offset, started = int((len(members) - PAGE) * where), time.process_time()
    for member in random.sample(members, READS):
        page = await store.page("normal", board, offset, PAGE, member)
        assert (len(page.rows), page.own.member, page.total) == (PAGE, member, len(members))
    return (time.process_time() - started) / READS


async def commit_seconds(store, members, readers):
    last = len(members) - PAGE
    pages = asyncio.gather(
        *(store.page("normal", "wins", last, PAGE, m) for m in members[:readers])
    )
    await asyncio.sleep(0.001)
    started = time.perf_counter()
    await store.commit(Write(f"table:{new_id()}", ABSENT, stamp_after(ABSENT), bytes(500)))
    took = time.perf_counter() - started
    await pages
    return took


async def main(folder):
    async with contextlib.AsyncExitStack() as stack:
        filled = []
        for size in SIZES:
            store = await open_store(str(folder / f"{size}.db"))
            stack.push_async_callback(store.close)
            started = time.process_time()
            filled.append((store, await fill(store, size)))
            each = (time.process_time() - started) / size / 2
            print(f"Writing a score among {size:,}: {each * 1e6:.0f} µs")
        for board in ("wins", "rate"):
            for name, where in (("first", 0), ("middle", 0.5), ("last", 1)):
                pairs = [
                    [await page_seconds(*each, board, where) for each in filled]
                    for _ in range(ROUNDS)
                ]
                small, large = (statistics.median(side) * 1e6 for side in zip(*pairs, strict=True))
                ratio = statistics.median(large / small for small, large in pairs)
                print(
                    f"The {name} page by {board}: {small:.0f} µs, {large:.0f} µs."
                    f" Ratio {ratio:.2f}, target {TARGET}"
                )
        for readers in (0, FLOOD):
            times = [await commit_seconds(*filled[-1], readers) for _ in range(ROUNDS)]
            print(f"A commit behind {readers} last pages: {statistics.median(times) * 1e3:.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
