"""Work that nobody waits for."""

import asyncio
import logging
from collections.abc import Coroutine
from functools import partial
from typing import Any

log = logging.getLogger(__name__)

# The event loop keeps only weak references to tasks.
_running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.get_running_loop().create_task(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and task.exception():
        log.error("Background work failed", exc_info=task.exception())


async def stop(*tasks: asyncio.Task[None]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def drive(work: Coroutine[Any, Any, None], _done: object = None) -> None:
    """Run a coroutine with no task around it. Nothing can cancel it, and `asyncio.timeout` raises.

    An actor and a batch wake for nearly every move, and a task each time costs several times this.
    """
    try:
        awaited = work.send(None)
    except StopIteration:
        return
    except Exception:
        log.exception("Background work failed")
        return
    if awaited is None:  # `asyncio.sleep(0)` yields no future.
        asyncio.get_running_loop().call_soon(drive, work)
    else:
        awaited._asyncio_future_blocking = False  # As a task does, so that others can await it.
        awaited.add_done_callback(partial(drive, work))
