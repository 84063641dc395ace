"""A mistyped `--store` is refused, and never opens some other store."""

import pytest

from tests.harness import free_port
from twentyone.store import open_store
from twentyone.store.address import check_redis, is_redis
from twentyone.store.base import CannotOpen


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("redis://:hunter2@HERE/staging", "one number"),
        ("redis://HERE/1x", "one number"),
        ("redis://HERE/1/2", "one number"),
        ("redis://HERE/1?db=2", "one number"),
        ("redis://HERE?db=", "one number"),
        ("redis://HERE?foo=1", "options can only be"),
        ("redis://HERE?decode_responses=True", "options can only be"),
        ("redis://HERE?retry_on_timeout=yes", "options can only be"),
        ("redis://HERE?ssl_ca_certs=ca.pem", "options can only be"),
        ("redis+cluster://HERE?foo=1", "options can only be"),
        ("redis://:hunter2/x@HERE", "in a password"),
        ("redis://:hunter2#x@HERE", "in a password"),
        ("redis://:hunter2?x@HERE", "in a password"),
        ("redis:/HERE", "mistyped"),
        ("redis//HERE", "mistyped"),
        ("unix:/run/redis.sock", "mistyped"),
        ("HERE", "mistyped"),
        (":hunter2@HERE/1", "mistyped"),
    ],
)
async def test_a_mistyped_address_is_refused_with_its_cause(address, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CannotOpen, match=cause) as refusal:
        await open_store(address.replace("HERE", f"127.0.0.1:{free_port()}"))
    assert "hunter2" not in str(refusal.value)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("address", "cause"),
    [("redis:///127.0.0.1", "one number"), ("unix://run/redis.sock", "three slashes")],
)
def test_a_slash_too_many_or_too_few_is_refused(address, cause):
    with pytest.raises(ValueError, match=cause):
        check_redis(address)


@pytest.mark.parametrize("path", ["redis.db", "redis/21.db", "./redis:6379", r"C:\21.db", "a:1.db"])
def test_these_are_files(path):
    assert not is_redis(path)


@pytest.mark.parametrize("ending", ["/3", "/3/", "?db=3", "/3?client_name=twentyone"])
async def test_the_named_database_is_the_one_used(redis, ending):
    await (await open_store(redis.url + ending)).close()
    assert list(redis.client.info("keyspace")) == ["db3"]
