"""Counts the cards that a table has shown since its last shuffle."""

from typing import Any

from twentyone.engine.cards import Card

View = dict[str, Any]


def cards_showing(view: View) -> list[Card]:
    hands = [hand for seat in view["seats"] if seat for hand in seat["hands"]]
    cards = [card for hand in (*hands, view["dealer"]) for card in hand["cards"] if card]
    # In a party race one card goes to many hands. A race has one deck, so no card has a twin.
    return [*dict.fromkeys(cards)] if view["terms"]["kind"] == "race" else cards


def seen_after(seen: tuple[Card, ...], old: View, new: View) -> tuple[Card, ...]:
    """The cards of this shoe's earlier rounds, once the view `new` has replaced `old`."""
    if not old or new["shuffles"] != old["shuffles"] or new["round"] < old["round"]:
        return ()
    return seen if new["round"] == old["round"] else (*seen, *cards_showing(old))
