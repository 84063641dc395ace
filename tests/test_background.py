"""`drive` stands in for a task, so it must carry on after whatever a coroutine can await."""

import asyncio

from tests.harness import eventually
from twentyone.background import drive


async def test_a_driven_coroutine_carries_on_after_every_kind_of_await():
    async def twice(future):
        await asyncio.sleep(0)
        await asyncio.sleep(0.001)
        steps.append(await future)
        steps.extend(await asyncio.gather(asyncio.sleep(0, "gathered")))
        cancelled = asyncio.ensure_future(asyncio.sleep(60))
        cancelled.cancel()
        await asyncio.wait([cancelled])
        steps.append("done")

    steps, shared = [], asyncio.ensure_future(asyncio.sleep(0.01, "shared"))
    drive(twice(shared))
    assert await shared == "shared"
    await eventually(lambda: steps == ["shared", "gathered", "done"])


async def test_a_failure_is_logged(caplog):
    async def fail():
        await asyncio.sleep(0)
        raise KeyError("lost")

    drive(fail())
    await eventually(lambda: "KeyError" in caplog.text)
