"""How a shared table keeps moving: when it deals, what it waits for, and for how long. Pure."""

from msgspec.structs import replace

from twentyone.clock import MINUTE, SECOND
from twentyone.engine import round as rules
from twentyone.engine.moves import legal_moves, max_bet
from twentyone.engine.shuffle import Shuffler
from twentyone.engine.state import Seat
from twentyone.tables.moves import Move, house_move, make_move
from twentyone.tables.table import Deadline, Stack, Table, next_moment, people, seat_of, with_sitter

SITTING_OUT_LIMIT = 3 * MINUTE
IDLE_LIMIT = 30 * MINUTE
"""Frees a seat even where no countdown ever starts, or the clocks are off."""
OUTAGE = 5 * SECOND
HOUSE_PACE = 1200
HOUSE_BET = 25


def move(table: Table, shuffler: Shuffler, player: str, made: Move, now: int) -> Table:
    """A move at any table, and whatever follows from it."""
    after = make_move(table, shuffler, player, made, now)
    if after is table or table.clocks is None:
        return after
    return advance(stay(after, seat_of(after, player) or 0), shuffler)


def stay(table: Table, index: int) -> Table:
    """Note that a seat's player is still here."""
    sitter = table.sitters[index]
    assert sitter is not None
    frees_at = table.changed + IDLE_LIMIT
    return with_sitter(table, index, replace(sitter, sitting_out=False, frees_at=frees_at))


def get_up(table: Table, shuffler: Shuffler, index: int) -> Table:
    """The seat is freed by `advance`, once it has no hand in play."""
    sitter = table.sitters[index]
    assert sitter is not None
    table = replace(table, game=rules.walk_away(table.game, shuffler, index))
    return with_sitter(table, index, replace(sitter, leaving=True, frees_at=None))


def advance(table: Table, shuffler: Shuffler) -> Table:
    """Do all that needs nobody's decision, then set the clock for the next one."""
    table = _free_seats(table)
    awaited = [i for i, sitter in people(table).items() if not sitter.sitting_out]
    if _bettors(table) and _bettors(table) >= set(awaited):
        table = _deal(table, shuffler)
    return _set_deadline(table)


def due(table: Table) -> int | None:
    """When `fire` will next have something to do."""
    times = [sitter.frees_at for sitter in table.sitters if sitter and sitter.frees_at]
    return min([*times, table.deadline.at] if table.deadline else times, default=None)


def fire(table: Table, shuffler: Shuffler, now: int, away_until: int = -1) -> Table:
    """Act on whatever has run out of time. Returns the table itself if nothing has.

    `away_until` is the end of the last outage of the store that the caller saw.
    """
    when = due(table)
    if when is None or when > now:
        return table
    table = replace(table, changed=next_moment(table, now))
    deadline = table.deadline
    began = deadline.at - deadline.length if deadline and deadline.at == when else when
    if (now - when > OUTAGE or began <= away_until) and not table.renewed:
        return _renew(table)
    if deadline and deadline.at <= now:
        table = _time_out(table, shuffler, deadline)
    for index, sitter in people(table).items():
        if sitter.frees_at and sitter.frees_at <= now:
            table = get_up(table, shuffler, index)
    return advance(replace(table, renewed=False), shuffler)


def _renew(table: Table) -> Table:
    """Nobody could have moved during an outage, so it costs nobody a decision or a seat."""
    deadline, soonest = table.deadline, table.changed + SITTING_OUT_LIMIT
    sitters = tuple(
        replace(s, frees_at=max(s.frees_at, soonest)) if s and s.frees_at else s
        for s in table.sitters
    )
    deadline = deadline and replace(deadline, at=table.changed + deadline.length)
    return replace(table, sitters=sitters, deadline=deadline, renewed=True)


def _time_out(table: Table, shuffler: Shuffler, deadline: Deadline) -> Table:
    game = table.game
    if game.phase != "playing":
        return _deal(table, shuffler)
    deciding = [index for index in range(len(game.seats)) if legal_moves(game, index)]
    for index in deciding:
        if deadline.house:
            game = rules.play(game, shuffler, index, house_move(game, index))
        else:
            game = rules.time_out(game, shuffler, index)
    sitters = tuple(
        replace(sitter, turn=table.changed) if sitter and index in deciding else sitter
        for index, sitter in enumerate(table.sitters)
    )
    return replace(table, game=game, sitters=sitters)


def _bettors(table: Table) -> set[int]:
    return {index for index, seat in enumerate(table.game.seats) if seat and seat.bet}


def _deal(table: Table, shuffler: Shuffler) -> Table:
    """House bots bet only now, so that they never play on at a table that people have left."""
    game, bettors, sitters = table.game, _bettors(table), list(table.sitters)
    house = [index for index, sitter in enumerate(sitters) if sitter and sitter.guest.house]
    for index in house:
        if "rebuy" in legal_moves(game, index):
            game = rules.play(game, shuffler, index, "rebuy")
        seat = game.seats[index]
        assert seat is not None
        game = rules.play(game, shuffler, index, "bet", min(HOUSE_BET, max_bet(seat)))
    game = rules.deal(game, shuffler)
    for index in house:
        if "decline" in legal_moves(game, index):
            game = rules.play(game, shuffler, index, "decline")
    for index, sitter in people(table).items():
        sitter = replace(sitter, turn=table.changed)
        if index not in bettors and not sitter.sitting_out:
            sitter = replace(sitter, sitting_out=True, frees_at=table.changed + SITTING_OUT_LIMIT)
        sitters[index] = sitter
    return replace(table, game=game, sitters=tuple(sitters))


def _free_seats(table: Table) -> Table:
    for index, (sitter, seat) in enumerate(zip(table.sitters, table.game.seats, strict=True)):
        if (
            sitter
            and seat
            and sitter.leaving
            and not (table.game.phase == "playing" and seat.hands)
        ):
            stack = Stack(sitter.guest.id, seat.halves, seat.net_halves, sitter.receipts)
            # The settled hands stay behind, unseen, for the round's record.
            cleared = Seat(hands=seat.hands, won_halves=seat.won_halves)
            table = replace(
                with_sitter(table, index, None),
                game=rules.with_seat(table.game, index, cleared),
                stacks=table.stacks if sitter.guest.house else (*table.stacks, stack),
            )
    return table


def _set_deadline(table: Table) -> Table:
    game, clocks = table.game, table.clocks
    assert clocks is not None
    acting = None if game.acting is None else table.sitters[game.acting]
    house = acting is not None and acting.guest.house
    if game.phase != "playing":
        about, seconds = "bets", clocks.bet_seconds if _bettors(table) else 0
    elif acting is None:
        about, seconds = "insurance", clocks.turn_seconds
    else:
        about, seconds = f"{game.acting}:{acting.turn}", clocks.turn_seconds
    about, length = f"{game.rounds}:{about}", HOUSE_PACE if house else round(seconds * SECOND)
    old = table.deadline
    if old and (old.about, old.length) == (about, length):
        return table
    deadline = Deadline(about, table.changed + length, length, house) if length else None
    return replace(table, deadline=deadline, renewed=False)
