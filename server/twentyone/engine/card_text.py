"""Cards as people type them: `10`, `T`, `k`, `A,7`, `Ks`, `K♠`, `88`, `ace king`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from twentyone.engine.cards import RANKS, SUITS

Typed = str | int | Iterable[str | int]

_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANK_NAMES = dict(zip(RANKS, _NAMES.split(), strict=True))
_WORDS = {name.upper(): rank for rank, name in _RANK_NAMES.items()}
# The last two are the invisible marks with which phones choose a symbol's emoji or plain form.
_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0e\ufe0f")
_SEPARATORS = re.compile(r"[\s,;+/|&()\[\]{}'\"\-\u2010-\u2015\u2212、。・·•ー،؛‘’“”«»「」]+")
_CARD = re.compile(f"[{RANKS}][{SUITS}]?")


class BadCards(ValueError):
    """These are not cards, or no shoe could deal them. The message says why."""


def read_cards(typed: Typed) -> list[str]:
    """Each card as its rank, followed by its suit if one was given."""
    text = str(typed) if isinstance(typed, str | int) else " ".join(map(str, typed))
    cards = []
    for word in _SEPARATORS.split(unicodedata.normalize("NFKC", text)):
        plain = word.upper().translate(_SYMBOLS)
        plain = _WORDS.get(plain, plain).replace("10", "T")
        found = _CARD.findall(plain)
        if "".join(found) != plain:
            advice = "Write A, 2 to 10, T, J, Q or K, with or without a suit (S, H, D, C)."
            if plain in ("1", "11"):
                advice = "Write A for an ace."
            elif plain.isdigit():
                advice = 'Give the cards themselves, as in "10 6", not their total.'
            raise BadCards(f"{word[:20]!r} is not a card. {advice}")
        cards += found
    return cards


def check_possible(cards: list[str], decks: int) -> None:
    """A ten with no suit may stand for any card that counts ten."""
    holds = "one deck holds" if decks == 1 else f"{decks} decks hold"
    for card, copies in Counter(cards).items():
        if len(card) == 2 and copies > decks:
            raise BadCards(f"{card} appears {copies} times, but {holds} only {decks}.")
    for rank, copies in Counter(card[0] for card in cards if card != "T").items():
        if copies > 4 * decks:
            plural = "sixes" if rank == "6" else f"{_RANK_NAMES[rank]}s"
            raise BadCards(f"That makes {copies} {plural}, but {holds} only {4 * decks}.")
    if (tens := sum(card[0] in "TJQK" for card in cards)) > 16 * decks:
        raise BadCards(f"That makes {tens} tens and court cards, but {holds} only {16 * decks}.")
