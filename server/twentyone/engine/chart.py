"""A strategy chart, and how a hand finds its move in one."""

from collections.abc import Sequence

from twentyone.engine.cards import POINTS, Card, count

UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
LETTERS = {"H": "hit", "S": "stand", "D": "double", "P": "split", "U": "surrender"}

Chart = dict[str, dict[str, list[list[str]]]]
"""By "hard", "soft" or "pair", then row, then upcard: moves in order of preference."""
ChartText = dict[str, dict[str, str]]
"""As stored: a row is one word of `LETTERS` for each upcard, as in "DH DH H"."""


def read_chart(text: ChartText) -> Chart:
    return {
        kind: {
            row: [[LETTERS[letter] for letter in cell] for cell in cells.split()]
            for row, cells in rows.items()
        }
        for kind, rows in text.items()
    }


def chart_move(chart: Chart, cards: Sequence[Card], upcard: Card, moves: Sequence[str]) -> str:
    """The chart's choice among `moves`, which include hit and stand."""
    kind, row = chart_row(cards, moves)
    cell = chart[kind][row][UPCARDS.index(POINTS[upcard])]
    return next(move for move in cell if move in moves)


def chart_row(cards: Sequence[Card], moves: Sequence[str]) -> tuple[str, str]:
    """A pair that cannot be split goes by its total."""
    if "split" in moves:
        return "pair", label(POINTS[cards[0]])
    total, soft = count(cards)
    return "soft" if soft else "hard", str(total)


def label(points: int) -> str:
    return "A" if points == 1 else str(points)
