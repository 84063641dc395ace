"""A lane's queue and its process."""

import asyncio
import multiprocessing

import pytest

from tests.harness import eventually
from twentyone.refusal import Refused
from twentyone.workers import pool
from twentyone.workers.pool import Lane

# Jobs are found by name from the package, so its own imports can stand in for real ones.
ECHO = "process.os.fsencode"
EXIT = "process.os._exit"


@pytest.fixture
def lane():
    lane = Lane(places=6, niceness=0, share=4)
    yield lane
    lane.close()


def ask(lane, text, asker="", job=ECHO):
    async def arguments():
        return (text,)

    return asyncio.ensure_future(lane.answer(text, job, arguments, asker))


async def test_one_address_cannot_fill_the_queue_and_others_are_served_in_turn(lane):
    flood = [ask(lane, f"flood {n}", "192.0.2.1") for n in range(6)]
    others = [ask(lane, f"other {n}", f"198.51.100.{n}") for n in range(3)]
    served = []
    for each in (*flood, *others):
        each.add_done_callback(lambda done: done.exception() or served.append(done.result()))

    await asyncio.wait([*flood, *others])

    assert [each.exception().code for each in (*flood[4:], others[2])] == ["busy"] * 3
    assert served == [b"flood 0", b"other 0", b"other 1", b"flood 1", b"flood 2", b"flood 3"]
    assert await ask(lane, "again", "192.0.2.1") == b"again"


async def test_an_idle_worker_ends_and_another_starts_when_needed(lane, monkeypatch):
    monkeypatch.setattr(pool, "IDLE_SECONDS", 0.05)
    before = set(multiprocessing.active_children())
    for text in ("first", "second"):
        assert await ask(lane, text) == text.encode()
        (worker,) = set(multiprocessing.active_children()) - before
        await eventually(lambda: worker not in multiprocessing.active_children())  # noqa: B023


async def test_a_job_that_kills_its_worker_fails_alone(lane):
    fatal, next_in_line = ask(lane, 1, job=EXIT), ask(lane, "next")
    with pytest.raises(Refused, match="could not be started"):
        await fatal
    assert await next_in_line == b"next"
