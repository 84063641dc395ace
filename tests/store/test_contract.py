"""What every store must do."""

import asyncio
import random

import pytest

from tests.harness import eventually
from tests.harness.cluster import RedisCluster
from twentyone.store import open_store
from twentyone.store.base import (
    ABSENT,
    CHANGED,
    Placing,
    Row,
    Write,
    deletion,
    stamp_after,
    version_of,
)
from twentyone.store.ids import SHARDS

EVERY_BYTE = bytes(range(256))


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with RedisCluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "redis", "cluster"])
def where(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "twentyone.db")
    server = request.getfixturevalue(request.param)
    for master in server.masters() if request.param == "cluster" else []:
        master.client.flushall()
    return server.url


@pytest.fixture
async def store(where):
    store = await open_store(where)
    yield store
    await store.close()


def write(key, old=ABSENT, body=b"body", **more):
    return Write(key, old, stamp_after(old), body, **more)


async def test_a_document_comes_back_byte_for_byte_after_reopening(store, where):
    assert await store.load("table:a1") == (ABSENT, b"")
    first = write("table:a1", body=EVERY_BYTE * 300)
    assert await store.commit(first)
    again = await open_store(where)
    assert await again.load("table:a1") == (first.new, EVERY_BYTE * 300)
    assert version_of(await again.stamp("table:a1")) == 1
    await again.close()


async def test_of_many_writers_of_one_version_exactly_one_wins(store):
    writes = [write("table:a1", body=b"%d" % n) for n in range(50)]
    landed = await asyncio.gather(*map(store.commit, writes))
    assert landed.count(True) == 1
    assert (await store.load("table:a1")).body == writes[landed.index(True)].body


async def test_the_same_version_with_another_token_is_a_conflict(store):
    await store.commit(write("table:a1"))
    assert not await store.commit(write("table:a1", old=stamp_after(ABSENT)))


async def test_a_commit_is_all_or_nothing(store):
    await store.commit(write("player:a1"))
    table = write("table:a2", marks=[("due", 5)], log=[b"x"], log_limit=5)
    assert not await store.commit(table, write("player:a1"))
    assert await store.load_with_log("table:a2") == ((ABSENT, b""), [])
    assert await store.earliest("due", 10, 10) == []
    assert await store.commit(table, write("player:a1", await store.stamp("player:a1")))
    assert await store.earliest("due", 10, 10) == [("table:a2", 5)]


async def test_a_log_keeps_its_last_entries_and_goes_with_its_document(store):
    stamp = ABSENT
    for entries in ([b"1"], [], [b"2", b"3"], [EVERY_BYTE]):
        await store.commit(
            each := write("table:a1", stamp, marks=[("lobby", 7)], log=entries, log_limit=3)
        )
        stamp = each.new
    assert (await store.load_with_log("table:a1"))[1] == [b"2", b"3", EVERY_BYTE]
    assert await store.commit(deletion("table:a1", stamp))
    assert await store.load_with_log("table:a1") == ((ABSENT, b""), [])
    assert await store.latest("lobby", 0, 10) == []


async def test_indexes_span_the_shards_and_keep_long_times_exact(store):
    base = 999_999_999_999_990
    marks = [(f"table:{shard}1", base + n) for n, shard in enumerate("az7bq")]
    for key, time in marks:
        await store.mark("due", key, time)
    assert await store.earliest("due", base + 3, 3) == marks[:3]
    assert await store.latest("due", base + 3, 9) == marks[:2:-1]
    await store.unmark("due", "table:a1", base + 1)
    await store.unmark("due", "table:z1", base + 1)
    assert await store.earliest("due", base + 2, 9) == [marks[0], marks[2]]


async def test_a_crowded_index_gives_its_true_ends(store):
    chance = random.Random(1)
    marks = {f"table:{chance.choice(SHARDS)}{n}": chance.randrange(1, 300) for n in range(600)}
    await asyncio.gather(*(store.mark("due", key, time) for key, time in marks.items()))
    times = sorted(marks.values())
    for limit in (1, 7, 50):
        first, last = await store.earliest("due", 300, limit), await store.latest("due", 0, limit)
        assert [time for _, time in first] == times[:limit]
        assert [time for _, time in last] == times[::-1][:limit]
        assert len({*first, *last} & marks.items()) == 2 * limit


async def test_an_index_lists_one_kind_of_key_up_to_a_time(store):
    marks = {f"{kind}:a{n}": n for kind in ("player", "table", "training") for n in range(700)}
    await asyncio.gather(*(store.mark("expiry", key, time) for key, time in marks.items()))
    found = {key async for batch in store.filed("expiry", "table:", 600) for key in batch}
    assert found == {f"table:a{n}" for n in range(601)}


async def test_stamps_are_read_together_across_shards(store):
    writes = [write(f"table:{shard}1") for shard in SHARDS]
    await asyncio.gather(*map(store.commit, writes))
    stamps = {each.key: each.new for each in writes} | {"table:a2": ABSENT}
    assert await store.stamps([*stamps]) == stamps


async def test_keys_lists_documents_only(store):
    keys = {f"table:{shard}{n}" for shard in "abc" for n in range(500)}
    await asyncio.gather(
        *(store.commit(write(k, log=[b"x"], log_limit=1, marks=[("due", 1)])) for k in keys)
    )
    await store.place("easy", "ada", 1, [Placing("wins", 1)])
    assert {key async for key in store.keys()} == keys  # noqa: SIM118


async def test_ties_share_a_rank_on_every_page_and_in_a_players_own_row(store):
    scores = {"a": 9, "b": 0.1 + 0.2, "c": 0.1 + 0.2, "d": 0.1 + 0.2, "e": 0.3, "f": 0, "g": -2.5}
    for member, score in scores.items():
        await store.place("easy", member, 1, [Placing("rate", score)])
    rows = [
        row
        for offset in range(0, 10, 2)
        for row in (await store.page("easy", "rate", offset, 2, "")).rows
    ]
    assert [(row.rank, row.member) for row in rows] == list(
        zip([1, 2, 2, 2, 5, 6, 7], "adcbefg", strict=True)
    )
    for row in rows:
        assert row.score == scores[row.member]
        assert await store.page("easy", "rate", 50, 1, row.member) == ([], row, 7)
    assert await store.page("hard", "rate", 0, 5, "a") == ([], None, 0)


async def test_boards_ignore_older_values(store):
    for order, score in ((5, 50), (4, 40)):
        await store.place("easy", "ada", order, [Placing("wins", score)])
    assert (await store.page("easy", "wins", 0, 5, "")).rows == [Row(1, "ada", 50)]
    for order, score in ((6, None), (5, 50)):
        await store.place("easy", "ada", order, [Placing("wins", score)])
    assert (await store.page("easy", "wins", 0, 5, "")).rows == []


async def test_a_board_expires(store):
    now = store.now()
    await store.place(
        "easy", "ada", 1, [Placing("old", 1, now - 5000), Placing("new", 1, now + 10**7)]
    )
    assert [(await store.page("easy", board, 0, 5, "")).total for board in ("old", "new")] == [0, 1]


@pytest.mark.parametrize("where", ["redis", "cluster"], indirect=True)
async def test_a_process_hears_the_others_about_what_it_listens_to(store, where):
    other, heard = await open_store(where), []
    store.listen("table:a1", heard.append)
    await eventually(lambda: heard == [None])

    await store.commit(own := write("table:a1"))
    await other.commit(write("table:a2"))
    await other.commit(theirs := write("table:a1", own.new))
    other.notify("table:a1", b"hello")

    await eventually(lambda: b"hello" in heard)
    assert heard == [None, CHANGED + theirs.new, b"hello"]
    await other.close()
