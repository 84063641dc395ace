"""The move that glows on Easy.

hint.json is the book for Easy and Normal, written by scripts/coach_data.py. It is kept here, and
the coach borrows it, because the engine's own view needs it.
"""

import json
from collections.abc import Sequence
from pathlib import Path

from twentyone.engine.cards import Card
from twentyone.engine.chart import chart_move, read_chart

HINT_FILE = Path(__file__).with_suffix(".json")
HINT_CHART = read_chart(json.loads(HINT_FILE.read_bytes()))


def hint(cards: Sequence[Card], upcard: Card, moves: Sequence[str]) -> str:
    return chart_move(HINT_CHART, cards, upcard, moves)
