"""What a store does: versioned documents with logs, indexes, ranked boards and notices."""

import contextlib
import random
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextvars import ContextVar
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from twentyone.clock import DAY

LAYOUT = 1
"""The version of the keys and tables themselves. Each document has its own format besides."""


class StoreError(Exception):
    pass


class CannotOpen(StoreError):
    """One line for the operator."""


class Unavailable(StoreError):
    """The store is away, and nothing was written."""


class UnknownOutcome(StoreError):
    """The store failed during a write, which may or may not have landed."""


Stamp = bytes
"""A document's version and a random token, because a failover can reuse a version number."""
ABSENT: Stamp = b""
STAMP_SIZE = 16


def version_of(stamp: Stamp) -> int:
    return int.from_bytes(stamp[:8])


def stamp_after(stamp: Stamp) -> Stamp:
    return ((version_of(stamp) + 1) << 64 | random.getrandbits(64)).to_bytes(STAMP_SIZE)


Index = Literal["due", "expiry", "kept", "outbox", "judging", "lobby", "seats", "races", "duels"]
"""Documents by a time: a deadline, their end of life, work that is owed, or a listing's end."""
INDEXES: tuple[Index, ...] = get_args(Index)
Marks = Sequence[tuple[Index, int | None]]
"""Where a document now stands in some indexes. None takes it out."""


class Document(NamedTuple):
    stamp: Stamp
    body: bytes


NO_DOCUMENT = Document(ABSENT, b"")


class Write(Struct, frozen=True, gc=False):
    """Replace a document if it still has the `old` stamp."""

    key: str
    old: Stamp
    new: Stamp
    body: bytes = b""
    marks: Marks = ()
    log: Sequence[bytes] = ()
    """Entries to append. Only the last `log_limit` are kept."""
    log_limit: int = 0


def deletion(key: str, old: Stamp) -> Write:
    """Remove a document, its log, and its place in every index."""
    return Write(key, old, ABSENT, marks=[(index, None) for index in INDEXES])


MAKING_ROOM = ContextVar("making_room", default=False)


@contextlib.contextmanager
def making_room() -> Iterator[None]:
    """Writes made inside this land even on a Redis at its memory limit.

    It is for work that deletes more than it writes, which is the only way to free that Redis.
    """
    token = MAKING_ROOM.set(True)
    try:
        yield
    finally:
        MAKING_ROOM.reset(token)


class Placing(NamedTuple):
    board: str
    score: float | None
    """None takes the member off the board."""
    expires: int | None = None
    """When the whole board goes."""


DEPARTED_FOR = DAY
"""How long a member who has left a group's boards is remembered, to turn away late writes."""


def departs(placings: Sequence[Placing]) -> bool:
    return all(placing.score is None for placing in placings)


class Row(NamedTuple):
    rank: int
    member: str
    score: float


class Page(NamedTuple):
    rows: list[Row]
    own: Row | None
    total: int


def ranked(scores: Sequence[tuple[str, float]], offset: int, first_rank: int) -> list[Row]:
    """Ties share a rank, and the next score skips past them."""
    rows: list[Row] = []
    for place, (member, score) in enumerate(scores, offset + 1):
        rank = first_rank if not rows else rows[-1].rank if score == rows[-1].score else place
        rows.append(Row(rank, member, score))
    return rows


Listener = Callable[[bytes | None], None]
"""Called with a notice, or with None when some may have been missed."""
CHANGED = b"v"
"""Begins the notice of a commit, which goes on with the new stamp if that is known."""


class Store(ABC):
    """Reads raise `Unavailable`. Writes raise that or `UnknownOutcome`. Times are milliseconds."""

    @abstractmethod
    def now(self) -> int:
        """The store's clock, which every process agrees on."""

    @abstractmethod
    async def probe(self) -> None:
        """Raise `Unavailable` unless the store can take writes."""

    @abstractmethod
    async def close(self) -> None: ...

    async def warnings(self) -> list[str]:
        """Settings that put acknowledged moves at risk."""
        return []

    @abstractmethod
    async def size(self) -> int:
        """The bytes in use."""

    @abstractmethod
    async def tidy(self) -> None:
        """Drop the boards and departed members whose time is up. Call it every minute or so."""

    @abstractmethod
    def commit(self, *writes: Write) -> Awaitable[bool]:
        """All or nothing, within one shard. False if any document has another stamp."""

    @abstractmethod
    def load(self, key: str) -> Awaitable[Document]: ...

    @abstractmethod
    def stamp(self, key: str) -> Awaitable[Stamp]: ...

    @abstractmethod
    async def stamps(self, keys: Sequence[str]) -> dict[str, Stamp]:
        """Many at once. A shard that is away is left out."""

    @abstractmethod
    async def load_with_log(self, key: str) -> tuple[Document, list[bytes]]:
        """Both as they stood at one instant."""

    @abstractmethod
    def keys(self) -> AsyncIterator[str]:
        """Every document that exists throughout the scan, at least once."""

    @abstractmethod
    async def mark(self, index: Index, key: str, time: int) -> None: ...

    @abstractmethod
    async def unmark(self, index: Index, key: str, time: int) -> None:
        """Take a key out of an index, unless it has been given another time."""

    @abstractmethod
    async def earliest(self, index: Index, until: int, limit: int) -> list[tuple[str, int]]:
        """Keys and their times, oldest first. A shard that is away is left out."""

    @abstractmethod
    async def latest(self, index: Index, since: int, limit: int) -> list[tuple[str, int]]:
        """Keys and their times, newest first. A shard that is away is left out."""

    @abstractmethod
    def filed(self, index: Index, prefix: str, until: int) -> AsyncIterator[list[str]]:
        """Every key with this prefix up to that time, at least once, in batches and in no order."""

    @abstractmethod
    async def place(self, group: str, member: str, order: int, placings: Sequence[Placing]) -> None:
        """Set scores on a group's boards, unless the member has had a later `order` there.

        If the placings only take the member off boards, the group forgets it in `DEPARTED_FOR`.
        """

    @abstractmethod
    async def page(self, group: str, board: str, offset: int, limit: int, member: str) -> Page:
        """Highest score first. Ties come in reverse order of member."""

    @abstractmethod
    def listen(self, key: str, listener: Listener) -> None:
        """Hear other processes' commits and notices about a key. Any of them can be lost."""

    @abstractmethod
    def unlisten(self, key: str) -> None: ...

    @abstractmethod
    def notify(self, key: str, notice: bytes) -> None:
        """Tell the other processes that listen. This one may or may not hear it too."""
