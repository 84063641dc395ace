"""A player's record in the store.

These are stored as arrays in field order: add fields only at the end, with a default.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from twentyone.clock import DAY
from twentyone.engine.state import Frozen
from twentyone.players.stats import Standing
from twentyone.refusal import Refused
from twentyone.store.base import ABSENT, Marks, Stamp, Store, Unavailable, Write, stamp_after
from twentyone.store.codec import Codec
from twentyone.tables.table import Guest

GUEST_LIFE = 180 * DAY
MATCHES_KEPT = 1000
OTHER_TABLES_KEPT = 20
MAX_ATTEMPTS = 20
RACE = "race"


class Player(Frozen, frozen=True):
    id: str
    name: str
    bot: bool
    created: int
    seen: int
    tokens: tuple[bytes, ...]
    """Hashes, one for each device."""
    signup: bytes = b""
    """The hash of the idempotency key that the player was made with."""
    own_tables: dict[str, str] = {}  # noqa: RUF012 - msgspec copies it
    """The tables that count: the unfinished race under `RACE`, and chips tables by rule set."""
    other_tables: tuple[str, ...] = ()
    """Shared, practice and changed-rules tables, latest last."""
    standings: dict[str, Standing] = {}  # noqa: RUF012
    changed: int = 0
    """Rises with every change, so that boards can ignore older values."""
    deleted: bool = False
    """Gone for every purpose, and waiting for the rest of its data to be cleared."""

    @property
    def guest(self) -> Guest:
        return Guest(self.id, self.name, self.bot)

    @property
    def tables(self) -> list[str]:
        return [*self.own_tables.values(), *reversed(self.other_tables)]


class Match(Frozen, frozen=True):
    """A finished race, in the log beside its player."""

    table: str
    rules: str
    at: int
    won: bool
    score: tuple[int, int]
    hands: int
    forfeit: bool


PLAYER = Codec(Player, 1)
MATCH = Codec(Match, 1)


class Loaded(NamedTuple):
    stamp: Stamp
    player: Player


def player_key(player_id: str) -> str:
    return f"player:{player_id}"


def accuracy_key(player_id: str) -> str:
    """The coach's notes on a player, which go when the player does."""
    return f"accuracy:{player_id}"


def unknown_player() -> Refused:
    return Refused("bad_token", "That token belongs to no player. They may have been deleted.")


async def load_player(store: Store, player_id: str, *, even_deleted: bool = False) -> Loaded | None:
    stamp, body = await store.load(player_key(player_id))
    player = PLAYER.decode(body) if stamp else None
    return Loaded(stamp, player) if player and (even_deleted or not player.deleted) else None


async def load_matches(store: Store, player_id: str) -> list[Match]:
    """Oldest first."""
    _, entries = await store.load_with_log(player_key(player_id))
    return [MATCH.decode(entry) for entry in entries]


def write_player(
    before: Loaded | None, player: Player, now: int, matches: Sequence[Match] = ()
) -> tuple[Player, Write]:
    player = replace(player, changed=max(now, player.changed + 1))
    when = expires(player)
    marks: Marks = [] if before and expires(before.player) == when else [("expiry", when)]
    stamp, entries = before.stamp if before else ABSENT, [MATCH.encode(each) for each in matches]
    key, body = player_key(player.id), PLAYER.encode(player)
    return player, Write(key, stamp, stamp_after(stamp), body, marks, entries, MATCHES_KEPT)


def expires(player: Player) -> int | None:
    """Anyone with a result is kept for good."""
    if player.deleted:
        return player.changed
    return None if player.standings else player.seen + GUEST_LIFE


async def update_player(store: Store, player_id: str, change: Callable[[Player], Player]) -> Player:
    for _ in range(MAX_ATTEMPTS):
        if (before := await load_player(store, player_id)) is None:
            raise unknown_player()
        if (changed := change(before.player)) == before.player:
            return changed
        player, write = write_player(before, changed, store.now())
        if await store.commit(write):
            return player
    raise too_busy()


def too_busy() -> Unavailable:
    return Unavailable("The player's record is too busy.")


def with_other_table(player: Player, table_id: str) -> Player:
    others = [other for other in player.other_tables if other != table_id]
    return replace(player, other_tables=(*others[1 - OTHER_TABLES_KEPT :], table_id))
