"""Cards, and what a hand of them counts."""

from collections.abc import Iterable

Card = str
"""Rank then suit, as in "TS"."""

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
"""The order that every shuffle starts from. Records depend on it, so it never changes."""

INDEX = {card: index for index, card in enumerate(DECK)}
POINTS = {card: min(RANKS.index(card[0]) + 1, 10) for card in DECK}
"""An ace is 1 here; `count` makes it 11 where that fits."""


_SOFT_BADGES = [*(f"{low}/{low + 10}" for low in range(11)), "21"]


def count(cards: Iterable[Card]) -> tuple[int, bool]:
    """The best total, and whether it is soft."""
    total, ace = 0, False
    for card in cards:
        points = POINTS[card]
        total += points
        ace = ace or points == 1
    return (total + 10, True) if ace and total <= 11 else (total, False)


def is_natural(cards: tuple[Card, ...]) -> bool:
    return len(cards) == 2 and (POINTS[cards[0]], POINTS[cards[1]]) in ((1, 10), (10, 1))


def badges(cards: Iterable[Card]) -> list[str]:
    """The total as a player reads it after each card, such as "1/11" and then "7/17"."""
    labels, total, ace = [], 0, False
    for card in cards:
        points = POINTS[card]
        total += points
        ace = ace or points == 1
        labels.append(_SOFT_BADGES[total] if ace and total <= 11 else str(total))
    return labels
