"""Opening a table, and moves at it. Pure: each function returns the table as it should become."""

from msgspec import Struct
from msgspec.structs import replace

from twentyone.clock import DAY
from twentyone.coach.book import book_move
from twentyone.engine import round as rules
from twentyone.engine.moves import legal_moves
from twentyone.engine.rules import Changes
from twentyone.engine.shuffle import Shuffler
from twentyone.engine.state import State, active_hand
from twentyone.refusal import Refused
from twentyone.tables.table import Guest, Sitter, Table, Takings, next_moment, seat_of

RECEIPTS_KEPT = 4
TAKINGS_KEPT = 3


class Move(Struct, frozen=True, gc=False):
    id: str
    turn: int
    move: str
    amount: int | float | None = None
    seed: str | None = None


def open_table(
    table_id: str,
    owner: Guest,
    name: str,
    shuffler: Shuffler,
    now: int,
    *,
    changes: Changes = (),
    seats: int = 1,
) -> Table:
    game = rules.new_state(name, shuffler, changes=changes, seats=seats)
    return Table(table_id, owner.id, game, (Sitter(owner, now), *[None] * (seats - 1)), now, now)


def make_move(table: Table, shuffler: Shuffler, player: str, move: Move, now: int) -> Table:
    """Returns the table itself for a move that it has accepted before."""
    index, receipt = seat_of(table, player), (move.id, move.turn)
    sitter = None if index is None else table.sitters[index]
    if index is None or sitter is None or move.turn != sitter.turn:
        if _has_receipt(table, player, receipt):
            return table
        if sitter is None:
            raise not_seated()
        raise Refused("stale", "The table has moved on since you chose that.")
    try:
        game = rules.play(table.game, shuffler, index, move.move, move.amount, move.seed)
    except rules.IllegalMove as error:
        raise Refused("illegal_move", str(error)) from None
    now = next_moment(table, now)
    sitter = replace(sitter, turn=now, receipts=(*sitter.receipts[1 - RECEIPTS_KEPT :], receipt))
    sitters = (*table.sitters[:index], sitter, *table.sitters[index + 1 :])
    after = replace(table, game=game, sitters=sitters, changed=now, played=now)
    return _note_result(table.game, after)


def not_seated() -> Refused:
    return Refused("not_seated", "You have no seat at this table.")


def _has_receipt(table: Table, player: str, receipt: tuple[str, int]) -> bool:
    seated = any(s and s.guest.id == player and receipt in s.receipts for s in table.sitters)
    return seated or any(s.player == player and receipt in s.receipts for s in table.stacks)


def forfeit(table: Table, now: int) -> Table:
    now = next_moment(table, now)
    after = replace(table, game=rules.forfeit(table.game), changed=now, played=now)
    return _note_result(table.game, after)


def finished_a_round(before: State, after: State) -> bool:
    return after.phase != "playing" and (before.phase == "playing" or after.rounds != before.rounds)


def _note_result(before: State, table: Table) -> Table:
    """Note any result that the owner's record is now owed."""
    game, seat = table.game, table.game.seats[0]
    if table.counted and game.phase == "over":
        return replace(table, result_at=table.changed)
    if not game.race and table.counted and seat and finished_a_round(before, game):
        today = Takings(table.changed // DAY, game.rounds, seat.net_halves)
        earlier = [takings for takings in table.takings if takings.day != today.day]
        takings = (*earlier[1 - TAKINGS_KEPT :], today)
        return replace(table, result_at=table.changed, takings=takings)
    return table


def house_move(game: State, index: int) -> str:
    """What the book says for the seat's next decision."""
    seat, moves = game.seats[index], legal_moves(game, index)
    if seat is None or game.phase != "playing":
        return moves[0]
    return book_move(game.rules, seat.hands[active_hand(seat) or 0].cards, game.dealer[0], moves)


def rename(table: Table, player: str, name: str, now: int) -> Table:
    sitters = tuple(
        replace(s, guest=replace(s.guest, name=name)) if s and s.guest.id == player else s
        for s in table.sitters
    )
    if sitters == table.sitters:
        return table
    return replace(table, sitters=sitters, changed=next_moment(table, now))
