"""What a game is worth before the deal. scripts/coach_data.py computes the tables."""

from twentyone.coach.stored import rules_key, stored
from twentyone.engine.rules import RACE_TO, Rules
from twentyone.engine.scoring import winner

Table = list[list[float]]
"""By the player's score, then the dealer's."""


def match_chance(rules: Rules, player: int, dealer: int) -> float:
    """Between rounds, for a player who makes the best moves for the score."""
    return look_up(stored("chances")[rules_key(rules)], player, dealer)


def look_up(table: Table, player: int, dealer: int) -> float:
    if won_by := winner(player, dealer):
        return float(won_by == "player")
    # From 9-9 on, every level score is the same game: the next lead wins.
    return table[min(player, RACE_TO - 1)][min(dealer, RACE_TO - 1)]


def round_value(rules: Rules) -> float:
    """In a chips game, the stakes that the best moves win in a round from a fresh shoe."""
    return float(stored("values")[rules_key(rules)])
