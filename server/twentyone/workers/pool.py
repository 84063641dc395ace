"""A queue of jobs for one worker process, so that the solver never runs on the event loop."""

import asyncio
import contextlib
import pickle
import subprocess
import sys
import threading
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from twentyone.refusal import Refused

CACHE_BYTES = 8 * 2**20


class Lane:
    """A job is named as "module.function" in this package. The first one starts the process."""

    def __init__(self, places: int, niceness: int) -> None:
        self._places, self._niceness = places, niceness
        self._waiting: dict[Hashable, asyncio.Task[bytes]] = {}
        self._answers: OrderedDict[Hashable, bytes] = OrderedDict()
        self._answer_bytes = 0
        self._thread = ThreadPoolExecutor(1, "coach")
        self._worker: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()
        self._closed = False

    async def answer(
        self, key: Hashable, job: str, arguments: Callable[[], Awaitable[tuple[Any, ...]]]
    ) -> bytes:
        """Equal keys share one answer. `arguments` is called only if the job has to be done."""
        if key in self._answers:
            self._answers.move_to_end(key)
            return self._answers[key]
        if key not in self._waiting:
            if len(self._waiting) >= self._places:
                raise _busy()
            task = self._waiting[key] = asyncio.create_task(self._work(key, job, arguments))
            # Everyone who asked may have gone by the time that it fails.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(self._waiting[key])

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if self._worker:
                self._worker.kill()
        self._thread.shutdown(cancel_futures=True)
        self._end_worker()

    async def _work(
        self, key: Hashable, job: str, arguments: Callable[[], Awaitable[tuple[Any, ...]]]
    ) -> bytes:
        try:
            request = (job, await arguments())
            answer = await asyncio.wrap_future(self._thread.submit(self._exchange, request))
        finally:
            del self._waiting[key]
        self._answers[key] = answer
        self._answer_bytes += len(answer) + _KEY_BYTES
        while self._answer_bytes > CACHE_BYTES:
            self._answer_bytes -= len(self._answers.popitem(last=False)[1]) + _KEY_BYTES
        return answer

    def _exchange(self, request: tuple[str, tuple[Any, ...]]) -> bytes:
        # A worker that has been idle has gone, and that shows only when it is spoken to.
        for _ in range(2):
            worker = self._started()
            assert worker.stdin is not None
            assert worker.stdout is not None
            try:
                pickle.dump(request, worker.stdin)
                worker.stdin.flush()
                answer: bytes | Exception | tuple[str, str] = pickle.load(worker.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                self._end_worker()
                continue
            if isinstance(answer, bytes):
                return answer
            raise answer if isinstance(answer, Exception) else Refused(*answer)
        raise Refused("busy", "The coach could not be started. Try again in a moment.")

    def _started(self) -> subprocess.Popen[bytes]:
        with self._starting:
            if self._closed:
                raise _busy()
            if self._worker is None:
                # -P: a folder in the working directory must not stand in for the package.
                command = [sys.executable, "-P", "-m", f"{__package__}.process"]
                self._worker = subprocess.Popen(
                    [*command, str(self._niceness)], stdin=subprocess.PIPE, stdout=subprocess.PIPE
                )
            return self._worker

    def _end_worker(self) -> None:
        with self._starting:
            worker, self._worker = self._worker, None
        if worker:
            with contextlib.suppress(OSError), worker:
                worker.kill()


_KEY_BYTES = 300
"""About what a place in the cache costs, apart from its answer."""


def _busy() -> Refused:
    return Refused("busy", "The coach is busy. Try again in a moment.", retry_after=2)
