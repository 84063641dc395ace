"""Plays whole games through the engine with one of three fixed players."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import sqrt

from twentyone.coach.book import book_move
from twentyone.coach.position import position_at
from twentyone.engine.moves import legal_moves
from twentyone.engine.round import new_state, play
from twentyone.engine.rules import Changes
from twentyone.engine.shuffle import SeededShuffler
from twentyone.engine.state import Hand, State, active_hand

CHIPS_ROUNDS = 100
"""A chips game has no end, so this many rounds at a bet of 1 make one match."""
_Z = 1.959964
"""For 95% confidence."""


def _hand(state: State) -> Hand:
    seat = state.seats[0]
    assert seat is not None
    return seat.hands[active_hand(seat) or 0]


def _mimic(state: State, moves: list[str]) -> str:
    if "decline" in moves:
        return "decline"
    return "hit" if _hand(state).total < 17 else "stand"


def _book(state: State, moves: list[str]) -> str:
    return book_move(state.rules, _hand(state).cards, state.dealer[0], moves)


def _best(state: State, moves: list[str]) -> str:
    from twentyone.coach.solver import best_move  # The other players have no need of NumPy.

    return best_move(position_at(state, 0))


PLAYERS: dict[str, Callable[[State, list[str]], str]] = {
    "mimic": _mimic,
    "book": _book,
    "best": _best,
}


def match(rules: str, changes: Changes, player: str, seed: str) -> Iterator[State]:
    """The state after each round of one match."""
    shuffler, choose = SeededShuffler(seed), PLAYERS[player]
    state = new_state(rules, shuffler, changes=changes)
    while state.phase != "over" and (state.race or state.rounds < CHIPS_ROUNDS):
        state = play(state, shuffler, 0, "deal" if state.race else "bet", 1)
        while state.phase == "playing":
            state = play(state, shuffler, 0, choose(state, legal_moves(state, 0)))
        yield state


@dataclass(frozen=True)
class Tally:
    matches: int = 0
    wins: int = 0
    """Races won, or chips matches that ended ahead."""
    rounds: int = 0
    stakes: float = 0
    stakes_squared: float = 0
    """Summed by match."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            *(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True))
        )

    @property
    def win_rate(self) -> float:
        return self.wins / self.matches

    @property
    def win_interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        rate, count = self.win_rate, self.matches
        middle = rate + _Z**2 / (2 * count)
        spread = _Z * sqrt(rate * (1 - rate) / count + _Z**2 / (4 * count**2))
        scale = 1 + _Z**2 / count
        return max((middle - spread) / scale, 0), min((middle + spread) / scale, 1)

    @property
    def stakes_per_round(self) -> float:
        return self.stakes / self.rounds

    @property
    def stakes_interval(self) -> tuple[float, float] | None:
        """At 95%, for matches of equal length. One match says nothing of the spread."""
        if self.matches < 2:
            return None
        variance = (self.stakes_squared - self.stakes**2 / self.matches) / (self.matches - 1)
        spread = _Z * sqrt(max(variance, 0) * self.matches) / self.rounds
        return self.stakes_per_round - spread, self.stakes_per_round + spread


def simulate(rules: str, changes: Changes, player: str, seed: str, numbers: range) -> Tally:
    """Each match is dealt from `seed` and its number, however the numbers are shared out."""
    tally = Tally()
    for number in numbers:
        *_, last = match(rules, changes, player, f"{seed}:{number}")
        seat = last.seats[0]
        assert seat is not None
        net = last.race.player - last.race.dealer if last.race else seat.net_halves / 2
        tally += Tally(1, net > 0, last.rounds, net, net**2)
    return tally
