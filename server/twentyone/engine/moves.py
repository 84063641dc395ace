"""Which moves a seat may make. The view offers, and the round accepts, this one list."""

from twentyone.engine.cards import POINTS
from twentyone.engine.rules import MAX_BET, MIN_BET, Rules
from twentyone.engine.state import Hand, Seat, State, active_hand


def legal_moves(state: State, index: int) -> list[str]:
    seat = state.seats[index]
    if seat is None or state.phase == "over":
        return []
    if state.phase != "playing":
        if state.race:
            return ["deal"]
        if seat.bet:
            return []
        return ["bet"] if max_bet(seat) >= MIN_BET else ["rebuy"]
    if seat.insuring:
        return ["insure", "decline"]
    active = active_hand(seat)
    if state.acting != index or active is None:
        return []
    return _hand_moves(state.rules, seat, seat.hands[active])


def max_bet(seat: Seat) -> int:
    return min(MAX_BET, seat.halves // 2)


def _hand_moves(rules: Rules, seat: Seat, hand: Hand) -> list[str]:
    moves = ["hit", "stand"]
    if len(hand.cards) > 2:
        return moves
    split = len(seat.hands) > 1
    if rules.race or seat.halves >= 2 * hand.stake:
        if rules.double and (rules.double_after_split or not split):
            moves.append("double")
        first, second = hand.cards
        pair = POINTS[first] == POINTS[second] if rules.split_by_value else first[0] == second[0]
        if pair and len(seat.hands) < rules.max_hands:
            moves.append("split")
    if rules.surrender and not split:
        moves.append("surrender")
    return moves


def why_not(state: State, index: int, move: str) -> str:
    """Name the cause of a refusal."""
    seat, moves = state.seats[index], legal_moves(state, index)
    if seat is None:
        return "Nobody is sitting there."
    if state.phase == "over":
        return "This match is over."
    if not moves:
        if seat.bet:
            return "Your bet is placed. Wait for the deal."
        return "It is not your turn." if seat.hands else "You play from the next round."
    active = active_hand(seat)
    if "hit" in moves and active is not None:
        rich = Seat(halves=4 * MAX_BET, hands=seat.hands)
        if move in _hand_moves(state.rules, rich, seat.hands[active]):
            return f"You do not have the chips to {move}."
    if move == "bet" and moves == ["rebuy"]:
        return "You do not have the chips for the smallest bet. Rebuy first."
    return f"You cannot {move!r} now. You can: {', '.join(moves)}."
