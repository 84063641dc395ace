"""One narrow interface, with Redis and SQLite behind it."""

from pathlib import Path

from twentyone.store.base import CannotOpen, Store

_REDIS_SCHEMES = ("redis", "rediss", "unix", "redis+cluster", "rediss+cluster")


def is_redis(where: str) -> bool:
    scheme, found, _ = where.partition("://")
    if found and scheme not in _REDIS_SCHEMES:
        known = ", ".join(f"{each}://" for each in _REDIS_SCHEMES)
        raise CannotOpen(f"{scheme}:// is not a kind of store. Give a file path or one of {known}")
    return bool(found)


async def open_store(where: str, *, serving: bool = False) -> Store:
    """Raises `CannotOpen`. Only one `serving` process at a time may hold an SQLite file."""
    if is_redis(where):
        from twentyone.store.redis import RedisStore

        return await RedisStore.open(where)
    from twentyone.store.sqlite import SqliteStore

    return await SqliteStore.open(Path(where), serving=serving)
