"""The book: a strategy chart for each set of rules. scripts/coach_data.py derives them."""

from collections.abc import Sequence
from functools import cache

from twentyone.coach.stored import rules_key, stored
from twentyone.engine.cards import POINTS, Card, count
from twentyone.engine.rules import Rules

UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
LETTERS = {"H": "hit", "S": "stand", "D": "double", "P": "split", "U": "surrender"}

Chart = dict[str, dict[str, list[list[str]]]]
"""By "hard", "soft" or "pair", then row, then upcard: moves in order of preference."""


def book_move(rules: Rules, cards: Sequence[Card], upcard: Card, moves: Sequence[str]) -> str:
    """The book's choice among `moves`. It never insures."""
    if "decline" in moves:
        return "decline"
    kind, row = chart_row(cards, moves)
    cell = chart(rules)[kind][row][UPCARDS.index(POINTS[upcard])]
    return next(move for move in cell if move in moves)


def chart_row(cards: Sequence[Card], moves: Sequence[str]) -> tuple[str, str]:
    """A pair that cannot be split goes by its total."""
    if "split" in moves:
        return "pair", label(POINTS[cards[0]])
    total, soft = count(cards)
    return "soft" if soft else "hard", str(total)


def label(points: int) -> str:
    return "A" if points == 1 else str(points)


@cache
def chart(rules: Rules) -> Chart:
    """Shared between callers, and must not be changed."""
    return {
        kind: {
            row: [[LETTERS[letter] for letter in cell] for cell in cells.split()]
            for row, cells in rows.items()
        }
        for kind, rows in stored("books")[rules_key(rules)].items()
    }
