"""Basic strategy, read from a view."""

from typing import Any

from twentyone.coach import book
from twentyone.engine.rules import OPTIONS, changes_from, rules_for


def book_move(view: dict[str, Any]) -> str:
    """The book's choice among your moves. Between rounds that is `deal`, `bet` or `rebuy`."""
    you = view["you"]
    if not you or not you["moves"]:
        raise ValueError("It is not your turn.")
    if view["phase"] != "playing":
        return str(you["moves"][0])
    name, terms, seat = view["rules"], view["terms"], view["seats"][you["seat"]]
    changes = () if terms["standard"] else changes_from(name, {key: terms[key] for key in OPTIONS})
    cards = seat["hands"][seat["active"] or 0]["cards"]
    return book.book_move(rules_for(name, changes), cards, view["dealer"]["cards"][0], you["moves"])
