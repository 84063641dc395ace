"""What a backup's entries hold, as far as this release can read them."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from itertools import islice
from typing import TypeVar

from twentyone.backup.file import Entry
from twentyone.documents import DOCUMENTS
from twentyone.store.codec import Unreadable

T = TypeVar("T")

AT_ONCE = 32
"""Few enough that a store which is also serving does not notice."""


def value_of(entry: Entry) -> object:
    """None if it is damaged or from a newer release."""
    try:
        kind = DOCUMENTS.get(entry.kind)
        return kind and kind.codec.decode(entry.body)
    except Unreadable:
        return None


class Census:
    def __init__(self) -> None:
        self.kinds: Counter[str] = Counter()
        self.unreadable = 0

    def count(self, entry: Entry) -> None:
        self.kinds[entry.kind] += 1
        self.unreadable += value_of(entry) is None

    def __str__(self) -> str:
        counts = f"players: {self.kinds['player']:,}, tables: {self.kinds['table']:,}"
        if self.unreadable:
            return f"{counts}, damaged or newer documents, copied as they are: {self.unreadable:,}"
        return counts


async def for_each(items: Iterable[T], visit: Callable[[T], Awaitable[None]]) -> None:
    """A few at a time. After a failure, none is still running."""
    rest = iter(items)
    while some := list(islice(rest, AT_ONCE)):
        for outcome in await asyncio.gather(*map(visit, some), return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome
