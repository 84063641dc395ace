"""A decision as the player can know it, and the coach's answer."""

from collections.abc import Iterable
from dataclasses import dataclass

from twentyone.engine.cards import DECK, POINTS, Card
from twentyone.engine.moves import legal_moves
from twentyone.engine.rules import Rules
from twentyone.engine.state import Hand, State, active_hand

Counts = tuple[int, ...]
"""How many cards of each value, aces first."""


@dataclass(frozen=True, kw_only=True)
class Position:
    rules: Rules
    cards: tuple[Card, ...]
    upcard: Card
    moves: tuple[str, ...]
    unseen: Counts
    """The deck, and the hole card if there is one."""
    discards: Counts
    score: tuple[int, int] | None = None
    others: tuple[Hand, ...] = ()
    """The player's other hands, after a split."""


@dataclass(frozen=True)
class Advice:
    best: str
    """The move with the highest `win_chance` in a race, and otherwise the highest `ev`."""
    book: str
    """What the strategy chart says."""
    ev: dict[str, float]
    """For each legal move, the expected net stakes, playing on for stakes."""
    win_chance: dict[str, float]
    """For each legal move, the chance of winning the race, playing on for it. Empty for chips."""
    dealer_bust: float
    """The chance that the dealer busts if the player takes no more cards."""


def tally(cards: Iterable[Card]) -> Counts:
    counts = [0] * 10
    for card in cards:
        counts[POINTS[card] - 1] += 1
    return tuple(counts)


def full_shoe(rules: Rules) -> Counts:
    return tally(DECK * rules.decks)


def less(counts: Counts, *gone: Counts) -> Counts:
    return tuple(count - sum(taken) for count, *taken in zip(counts, *gone, strict=True))


def position_at(state: State, index: int) -> Position:
    """The decision before a seat. It tells nothing that counting the cards shown would not."""
    seat, played = state.seats[index], state.round
    assert seat is not None
    assert played is not None
    active = active_hand(seat) or 0
    # Every card dealt is shown in the end, so the rest of the shoe is known, all but its order.
    # Once the discards are in play, that leaves only the hole card, if any.
    deck = [DECK[card] for card in state.shoe] if len(played.shuffles) == 1 else []
    unseen = tally([*deck, *state.dealer[1:]])
    return Position(
        rules=state.rules,
        cards=seat.hands[active].cards,
        upcard=state.dealer[0],
        moves=tuple(legal_moves(state, index)),
        unseen=unseen,
        discards=less(full_shoe(state.rules), tally(deck), tally(played.cards)),
        score=played.score,
        others=seat.hands[:active] + seat.hands[active + 1 :],
    )
