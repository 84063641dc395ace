"""A table as it is stored: a game, the people at it, and its clocks.

These are stored as arrays in field order: add fields only at the end, with a default.
"""

from msgspec.structs import replace

from twentyone.engine.state import Frozen, State
from twentyone.refusal import Refused

Receipt = tuple[str, int]
"""An accepted move's id and turn, kept so that sending it again does nothing."""


class Guest(Frozen, frozen=True):
    """Who someone is, as far as a table cares."""

    id: str
    name: str
    bot: bool = False
    house: bool = False


class Sitter(Frozen, frozen=True):
    guest: Guest
    turn: int
    receipts: tuple[Receipt, ...] = ()
    sitting_out: bool = False
    leaving: bool = False
    frees_at: int | None = None
    """When a shared table gives the seat up, if its player does nothing more."""


class Stack(Frozen, frozen=True):
    """What a shared table remembers of someone who has left."""

    player: str
    halves: int
    net_halves: int
    receipts: tuple[Receipt, ...]


class Deadline(Frozen, frozen=True):
    about: str
    """Names the decision, so that a change elsewhere at the table leaves its clock running."""
    at: int
    length: int
    house: bool = False
    """Not a clock: when a house bot makes its move."""


class Clocks(Frozen, frozen=True):
    bet_seconds: float
    turn_seconds: float


class Takings(Frozen, frozen=True):
    """A solo chips table's running totals after the last round of a day."""

    day: int
    rounds: int
    net_halves: int


class Table(Frozen, frozen=True):
    id: str
    owner: str
    game: State
    sitters: tuple[Sitter | None, ...]
    changed: int
    """When it last changed. This rises with every change, so it also numbers the turns."""
    played: int
    """When someone at it last did something."""
    private: bool = False
    practice: bool = False
    counted: bool = False
    """Its results go to its owner's record, and it is kept for as long as that player is."""
    result_at: int | None = None
    takings: tuple[Takings, ...] = ()
    clocks: Clocks | None = None
    """Shared tables have them."""
    deadline: Deadline | None = None
    renewed: bool = False
    """The clocks have been set again after an outage, which happens only once in a row."""
    stacks: tuple[Stack, ...] = ()
    removed: tuple[str, ...] = ()


def seat_of(table: Table, player: str | None) -> int | None:
    for index, sitter in enumerate(table.sitters):
        if sitter and sitter.guest.id == player and not sitter.leaving:
            return index
    return None


def people(table: Table) -> dict[int, Sitter]:
    """Those seated, by seat: neither house bots nor players on their way out."""
    return {
        index: sitter
        for index, sitter in enumerate(table.sitters)
        if sitter and not sitter.guest.house and not sitter.leaving
    }


def host_seat(table: Table) -> int | None:
    """Whoever opened the table or, while they are away, the first person seated."""
    own = seat_of(table, table.owner)
    return next(iter(people(table)), None) if own is None else own


def require_host(table: Table, player: str) -> None:
    seat = seat_of(table, player)
    if seat is None or seat != host_seat(table):
        raise Refused("not_host", "Only the table's host can do that.")


def with_sitter(table: Table, index: int, sitter: Sitter | None) -> Table:
    return replace(table, sitters=(*table.sitters[:index], sitter, *table.sitters[index + 1 :]))


def next_moment(table: Table, now: int) -> int:
    return now if now > table.changed else table.changed + 1


def no_such_table() -> Refused:
    return Refused("no_such_table", "There is no such table. It may have expired.")
