"""Blackjack that anyone can host. The public Python names are listed in docs/python.md."""

from twentyone.engine.game import Game
from twentyone.engine.round import IllegalMove

__all__ = ["Game", "IllegalMove"]
