"""A table's views: the engine's, with names and clocks added."""

from functools import lru_cache

from twentyone.clock import SECOND
from twentyone.coach.chances import match_chance
from twentyone.engine.rules import rules_for
from twentyone.engine.state import State, whole
from twentyone.engine.view import View, own_view, public_view
from twentyone.tables.table import Table, host_seat, seat_of


def shared_view(table: Table) -> View:
    """What a spectator sees."""
    game, clocks = table.game, table.clocks
    view = public_view(game)
    seats, bots = view["seats"], False
    for index, sitter in enumerate(table.sitters):
        if sitter is None:
            seats[index] = None
            continue
        seat, guest = seats[index], sitter.guest
        seat["name"], seat["bot"] = guest.name, guest.bot
        bots = bots or guest.bot
        if clocks:
            seat["house"] = guest.house
            seat["sitting_out"], seat["leaving"] = sitter.sitting_out, sitter.leaving
    view["id"] = table.id
    view["private"], view["practice"] = table.private, table.practice
    view["ranked"] = table.counted and not bots
    view["chance"] = chance(game)
    view["you"] = None
    if clocks:
        deadline = table.deadline
        view["host"] = host_seat(table)
        view["clocks"] = {"bet_seconds": clocks.bet_seconds, "turn_seconds": clocks.turn_seconds}
        view["deadline"] = None
        if deadline and not deadline.house:
            view["deadline"] = {"at": deadline.at, "seconds": deadline.length / SECOND}
    return view


def chance(game: State) -> float | None:
    race = game.race
    if race is None:
        return None
    return 0.0 if race.forfeit else _chance_at(game.rules_name, race.player, race.dealer)


@lru_cache(maxsize=1000)
def _chance_at(rules: str, player: int, dealer: int) -> float:
    return round(match_chance(rules_for(rules), player, dealer), 3)


def own_views(table: Table) -> dict[str | None, View]:
    """Each seated player's `you`."""
    views: dict[str | None, View] = {}
    for index, sitter in enumerate(table.sitters):
        if sitter and not sitter.leaving:
            views[sitter.guest.id] = own_view(table.game, index, sitter.turn)
    return views


def view_for(table: Table, player: str | None) -> View:
    return shared_view(table) | {"you": own_views(table).get(player)}


def summary(table: Table, player: str | None = None) -> View:
    """A table as lists show it. Its `chips` are those of the solo player, or else of `player`."""
    game = table.game
    index = seat_of(table, player) if table.clocks else 0
    seat = None if index is None or game.race else game.seats[index]
    return {
        "id": table.id,
        "rules": game.rules_name,
        "phase": game.phase,
        "round": game.rounds,
        "seats": len(table.sitters),
        "free_seats": table.sitters.count(None),
        "players": [{"name": s.guest.name, "bot": s.guest.bot} for s in table.sitters if s],
        "score": game.race and {"player": game.race.player, "dealer": game.race.dealer},
        "chips": seat and whole(seat.halves),
        "practice": table.practice,
        "standard": not game.changes,
    }
