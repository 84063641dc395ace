"""A position from cards that someone has typed. It needs no NumPy, so the server can use it."""

from twentyone.coach.position import Position, full_shoe, less, tally
from twentyone.engine.card_text import BadCards, Typed, check_possible, read_cards
from twentyone.engine.cards import POINTS, Card, count
from twentyone.engine.moves import legal_moves
from twentyone.engine.rules import Rules, changes_from
from twentyone.engine.scoring import winner
from twentyone.engine.state import Hand, Seat, State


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
    if rules.hole_card and not sum(unseen):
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
