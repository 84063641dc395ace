"""Sitting down, getting up, and what a host can do. Pure."""

from msgspec.structs import replace

from twentyone.engine.round import fresh_seat, with_seat
from twentyone.engine.shuffle import Shuffler
from twentyone.engine.state import Seat
from twentyone.refusal import Refused
from twentyone.tables.shared_rounds import advance, get_up, stay
from twentyone.tables.table import (
    Clocks,
    Guest,
    Sitter,
    Table,
    next_moment,
    require_host,
    seat_of,
    with_sitter,
)

MAX_STACKS = 200
CLOCK_SECONDS = (5, 600)
_HOUSE_NAMES = ("Ace", "Deuce", "Trey", "Jack", "Queen", "King", "Joker")


def house_bot(number: int) -> Guest:
    """Its id is not of the form that players' ids have, so nobody can move for it."""
    name = _HOUSE_NAMES[number % len(_HOUSE_NAMES)]
    return Guest(f"house-{number}", f"{name} Bot", bot=True, house=True)


def share(table: Table, clocks: Clocks) -> Table:
    return stay(replace(table, clocks=clocks), 0)


def sit(table: Table, guest: Guest, now: int) -> Table:
    if seat_of(table, guest.id) is not None:
        return table
    if guest.id in table.removed:
        raise Refused("removed", "The host has removed you from this table.")
    table = _touched(table, now)
    for index, sitter in enumerate(table.sitters):
        if sitter and sitter.guest.id == guest.id:
            back = replace(sitter, leaving=False, turn=table.changed)
            return stay(with_sitter(table, index, back), index)
    index = _free_seat(table)
    stack = next((stack for stack in table.stacks if stack.player == guest.id), None)
    if stack is None and len(table.stacks) >= MAX_STACKS:
        raise Refused("table_full", f"This table has had its {MAX_STACKS} players. Open a new one.")
    seat = Seat(halves=stack.halves, net_halves=stack.net_halves) if stack else fresh_seat()
    table = replace(
        with_sitter(table, index, Sitter(guest, table.changed, stack.receipts if stack else ())),
        game=with_seat(table.game, index, seat),
        stacks=tuple(other for other in table.stacks if other is not stack),
    )
    return stay(table, index)


def leave(table: Table, shuffler: Shuffler, player: str, now: int) -> Table:
    if table.clocks is None:
        raise Refused("not_shared", "A solo table keeps its player. There is no need to leave.")
    index = seat_of(table, player)
    if index is None:
        return table
    table = replace(table, changed=next_moment(table, now))
    return advance(get_up(table, shuffler, index), shuffler)


def seat_bot(table: Table, host: str, now: int) -> Table:
    require_host(table, host)
    index, table = _free_seat(table), _touched(table, now)
    table = with_sitter(table, index, Sitter(house_bot(index), table.changed))
    return replace(table, game=with_seat(table.game, index, fresh_seat()))


def remove(table: Table, shuffler: Shuffler, host: str, index: int, now: int) -> Table:
    require_host(table, host)
    sitter = table.sitters[index] if 0 <= index < len(table.sitters) else None
    if sitter is None:
        raise Refused("no_such_seat", "Nobody is sitting there.")
    guest = sitter.guest
    if not guest.house and guest.id != host:
        if not table.private:
            raise Refused("not_private", "Players can be removed only from a private table.")
        if guest.id not in table.removed:
            table = replace(table, removed=(*table.removed, guest.id))
    return leave(table, shuffler, guest.id, now)


def configure(
    table: Table,
    shuffler: Shuffler,
    host: str,
    standard: Clocks,
    now: int,
    *,
    private: bool | None = None,
    bet_seconds: float | None = None,
    turn_seconds: float | None = None,
) -> Table:
    require_host(table, host)
    private = table.private if private is None else private
    clocks = table.clocks and (table.clocks if private else standard)
    for name, seconds in (("bet_seconds", bet_seconds), ("turn_seconds", turn_seconds)):
        if seconds is None:
            continue
        if clocks is None or not private:
            raise Refused("not_private", "Only a private shared table's clocks can be changed.")
        low, high = min(CLOCK_SECONDS[0], getattr(standard, name)), CLOCK_SECONDS[1]
        if seconds != 0 and not low <= seconds <= high:
            raise Refused("bad_request", f"{name} is {low:g} to {high}, or 0 for no clock.")
        clocks = replace(clocks, **{name: seconds})
    if (private, clocks) == (table.private, table.clocks):
        return table
    table = replace(_touched(table, now), private=private, clocks=clocks)
    return advance(table, shuffler) if clocks else table


def _touched(table: Table, now: int) -> Table:
    now = next_moment(table, now)
    return replace(table, changed=now, played=now)


def _free_seat(table: Table) -> int:
    if None not in table.sitters:
        raise Refused("table_full", "Every seat at this table is taken.")
    return table.sitters.index(None)
