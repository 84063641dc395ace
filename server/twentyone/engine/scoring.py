"""What finished hands are worth, in chips or in a race."""

from msgspec.structs import replace

from twentyone.engine.cards import Card, count, is_natural
from twentyone.engine.rules import RACE_TO, Rules
from twentyone.engine.state import Hand, Race, Seat

_HALVES = {"win": 2, "push": 0, "surrender": -1, "lose": -2, "bust": -2}


def has_blackjack(seat: Seat) -> bool:
    """A 21 made after a split does not count."""
    return len(seat.hands) == 1 and is_natural(seat.hands[0].cards)


def needs_dealer(seat: Seat) -> bool:
    """Whether what the dealer draws can still matter to this seat."""
    for hand in seat.hands:
        if hand.result is None:
            return not has_blackjack(seat)
    return False


def settle(rules: Rules, seat: Seat, dealer: tuple[Card, ...]) -> Seat:
    hands: tuple[Hand, ...] = ()
    won, insurance, blackjack = 0, seat.insurance_halves, has_blackjack(seat)
    for hand in seat.hands:
        result = hand.result or _showdown(rules, blackjack, hand.total, dealer)
        each = 2 * rules.blackjack_pays if result == "blackjack" else _HALVES[result]
        # The bet step makes this a whole number.
        halves = round(hand.stake * each)
        hands += (Hand(hand.cards, hand.stake, hand.total, hand.soft, True, result, halves),)
        won += halves
    if insurance:
        won += 2 * insurance if is_natural(dealer) else -insurance
    if rules.race:
        return replace(seat, hands=hands, won_halves=won)
    on_table = insurance + sum(2 * hand.stake for hand in hands)
    return replace(
        seat,
        hands=hands,
        won_halves=won,
        net_halves=seat.net_halves + won,
        halves=seat.halves + on_table + won,
    )


def _showdown(rules: Rules, blackjack: bool, total: int, dealer: tuple[Card, ...]) -> str:
    if is_natural(dealer):
        return "push" if blackjack else "lose"
    if blackjack:
        return "blackjack"
    dealer_total = count(dealer)[0]
    if dealer_total > 21 or total > dealer_total:
        return "win"
    return "push" if total == dealer_total and not rules.dealer_wins_ties else "lose"


def score(race: Race, seat: Seat) -> Race:
    """Add a settled round to the race."""
    player, dealer, run = race.player, race.dealer, race.run
    for hand in seat.hands:
        if hand.won_halves > 0:
            player += hand.won_halves // 2
        else:
            dealer -= hand.won_halves // 2
    if seat.won_halves:
        run = run + 1 if seat.won_halves > 0 else 0
    naturals = race.naturals + has_blackjack(seat)
    return Race(player, dealer, naturals, run, max(run, race.best_run), winner(player, dealer))


def winner(player: int, dealer: int) -> str | None:
    if max(player, dealer) < RACE_TO or player == dealer:
        return None
    return "player" if player > dealer else "dealer"
