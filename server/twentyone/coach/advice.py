"""`advise`: the solver, for cards that someone has typed."""

from typing import Any

from twentyone.coach.position import Advice, Position, full_shoe, less, tally
from twentyone.coach.solver import solve
from twentyone.engine.card_text import BadCards, Typed, check_possible, read_cards
from twentyone.engine.cards import POINTS, Card, count
from twentyone.engine.moves import legal_moves
from twentyone.engine.rules import Rules, changes_from, rules_for
from twentyone.engine.scoring import winner
from twentyone.engine.state import Hand, Seat, State

__all__ = ["Advice", "advise", "typed_position"]


def advise(
    hand: Typed,
    upcard: Typed,
    rules: str = "normal",
    score: tuple[int, int] | None = None,
    seen: Typed = "",
    options: dict[str, Any] | None = None,
) -> Advice:
    """What each legal move is worth. Raises ValueError, saying why, if there is no such decision.

    `score` is the player's and then the dealer's, and matters only in a race. `seen` is the cards
    gone since the shuffle, other than the hand and the upcard. `options` changes casino rules.
    """
    in_force = rules_for(rules, changes_from(rules, options))
    return solve(typed_position(in_force, hand, upcard, score, seen))


def typed_position(
    rules: Rules, hand: Typed, upcard: Typed, score: tuple[int, int] | None, seen: Typed
) -> Position:
    typed = read_cards(hand), read_cards(upcard), read_cards(seen or "")
    check_possible([card for cards in typed for card in cards], rules.decks)
    cards, shown, gone = (tuple(card.ljust(2, "S") for card in each) for each in typed)
    if len(shown) != 1:
        raise BadCards(f"The dealer shows one card, not {len(shown)}.")
    unseen = less(full_shoe(rules), tally(cards + shown + gone))
    position = Position(
        rules=rules,
        cards=cards,
        upcard=shown[0],
        moves=_moves(rules, cards),
        unseen=unseen,
        discards=tally(gone),
        score=_checked(score or (0, 0)) if rules.race else None,
    )
    if not sum(unseen):
        raise BadCards("That is every card in the shoe, which leaves none for the hole card.")
    up = POINTS[shown[0]]
    if rules.peek and up in (1, 10) and unseen[10 - up] == sum(unseen):
        raise BadCards("Every card left gives the dealer blackjack, so the peek ended the round.")
    return position


def _moves(rules: Rules, cards: tuple[Card, ...]) -> tuple[str, ...]:
    if len(cards) < 2:
        raise BadCards(f"A hand has at least two cards, not {len(cards)}.")
    total, soft = count(cards)
    if total > 21:
        raise BadCards(f"That hand is bust with {total}, so there is nothing to decide.")
    if total == 21:
        raise BadCards("That hand is 21 and stops by itself, so there is nothing to decide.")
    seat = Seat(halves=2, hands=(Hand(cards, 1, total, soft),))
    changes = changes_from(rules.name, rules.options)
    return tuple(
        legal_moves(State(rules.name, changes, (seat,), b"", None, "playing", acting=0), 0)
    )


def _checked(score: tuple[int, int]) -> tuple[int, int]:
    if len(score) != 2 or any(type(points) is not int or points < 0 for points in score):
        raise ValueError("A score is two whole numbers from 0: the player's, then the dealer's.")
    player, dealer = score
    if won_by := winner(player, dealer):
        raise ValueError(f"At {player}-{dealer} the race is over: the {won_by} has won.")
    return player, dealer
