"""How calls are gathered."""

import asyncio

from twentyone.store.batch import Batcher


async def test_a_lone_caller_never_waits_and_callers_who_overlap_share_trips(monkeypatch):
    trips, pauses, pause_over = [], asyncio.Queue(), asyncio.Event()

    async def send(items):
        trips.append(items)
        return items

    async def pause(seconds):
        pauses.put_nowait(seconds)
        await pause_over.wait()

    monkeypatch.setattr("twentyone.store.batch.BUSY_SECONDS", 3600)
    monkeypatch.setattr(asyncio, "sleep", pause)
    batcher = Batcher(send, spacing=3600)
    assert [await batcher.add(n) for n in (1, 2)] == [1, 2]
    await asyncio.gather(batcher.add(3), batcher.add(4))

    early = batcher.add(5)
    assert 0 < await pauses.get() <= 3600
    late = batcher.add(6)
    pause_over.set()

    assert await asyncio.gather(early, late) == [5, 6]
    assert trips == [[1], [2], [3, 4], [5, 6]]
