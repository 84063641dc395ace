"""Setting the clocks of a table for several. deadlines.py acts when they run out. Pure."""

from msgspec.structs import replace

from twentyone.clock import MINUTE
from twentyone.tables.table import Deadline, Table, with_sitter

IDLE_LIMIT = 30 * MINUTE
"""Frees a seat even where no countdown ever starts, or the clocks are off."""
HOUSE_PACE = 1200


def stay(table: Table, index: int, now: int) -> Table:
    """Note that a seat's player is still here."""
    sitter = table.sitters[index]
    assert sitter is not None
    frees_at = None if sitter.guest.house else now + IDLE_LIMIT
    return with_sitter(table, index, replace(sitter, sitting_out=False, frees_at=frees_at))


def wait(table: Table, about: str, length: int, now: int, *, house: bool = False) -> Table:
    """Start the clock for a decision, unless it is running already. A length of 0 is no clock."""
    about, old = f"{table.game.rounds}:{about}", table.deadline
    if old and (old.about, old.length) == (about, length):
        return table
    deadline = Deadline(about, now + length, length, house) if length else None
    return replace(table, deadline=deadline, renewed=False)


def new_turns(table: Table, seats: set[int]) -> Table:
    """Moves that these seats chose before now are stale."""
    sitters = tuple(
        replace(sitter, turn=table.changed) if sitter and index in seats else sitter
        for index, sitter in enumerate(table.sitters)
    )
    return replace(table, sitters=sitters)
