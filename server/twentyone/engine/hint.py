"""The move that glows on Easy.

Single-deck basic strategy, dealer standing on soft 17, double after split, as published in
hhoppe/blackjack. One cell differs: 7-7 hits against a ten, like every other hard 14, because
that is what the game's tips teach.
"""

from collections.abc import Sequence

from twentyone.engine.cards import POINTS, Card, count

# For each total, or each paired card: the upcards (an ace is 1) against which the move is made.
_ANY = range(1, 11)
_SPLIT: dict[int, Sequence[int]] = {
    1: _ANY,
    2: range(2, 8),
    3: range(2, 9),
    4: (4, 5, 6),
    6: range(2, 8),
    7: range(2, 9),
    8: _ANY,
    9: (2, 3, 4, 5, 6, 8, 9),
}
_DOUBLE_HARD: dict[int, Sequence[int]] = {8: (5, 6), 9: range(2, 7), 10: range(2, 10), 11: _ANY}
_DOUBLE_SOFT: dict[int, Sequence[int]] = {
    **dict.fromkeys(range(13, 17), (4, 5, 6)),
    17: range(2, 7),
    18: range(3, 7),
    19: (6,),
}
_STAND_HARD: dict[int, Sequence[int]] = {
    12: (4, 5, 6),
    **dict.fromkeys(range(13, 17), range(2, 7)),
    **dict.fromkeys(range(17, 22), _ANY),
}
_STAND_SOFT: dict[int, Sequence[int]] = {18: range(1, 9), **dict.fromkeys(range(19, 22), _ANY)}


def hint(cards: Sequence[Card], upcard: Card, moves: Sequence[str]) -> str:
    """The chart's choice among `moves`."""
    up, (total, soft) = POINTS[upcard], count(cards)
    if "split" in moves and up in _SPLIT.get(POINTS[cards[0]], ()):
        return "split"
    if "double" in moves and up in (_DOUBLE_SOFT if soft else _DOUBLE_HARD).get(total, ()):
        return "double"
    return "stand" if up in (_STAND_SOFT if soft else _STAND_HARD).get(total, ()) else "hit"
