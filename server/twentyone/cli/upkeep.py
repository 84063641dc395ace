"""Running an operator's command on a store, with every failure as one line."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

import click

from twentyone.backup.file import BackupError
from twentyone.refusal import Refused
from twentyone.store import open_store
from twentyone.store.address import is_redis
from twentyone.store.base import CannotOpen, Store, StoreError
from twentyone.store.codec import Unreadable

T = TypeVar("T")


def on_store(where: str, work: Callable[[Store], Awaitable[T]], *, filling: bool = False) -> T:
    """Only a command that is `filling` an SQLite file creates it, and it keeps servers out."""

    async def run() -> T:
        store = await open_store(where, serving=filling)
        try:
            return await work(store)
        finally:
            await store.close()

    try:
        if not (filling or is_redis(where) or Path(where).expanduser().is_file()):
            raise CannotOpen(f"There is no store at {where}.")
        return asyncio.run(run())
    except (CannotOpen, BackupError, Refused, Unreadable) as error:
        message = str(error)
    except StoreError as error:
        message = f"The store failed before this was finished. Run it again. {error}"
    raise click.ClickException(" ".join(message.split()))
