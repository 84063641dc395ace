"""What a move cost, what to call it, and why the best move is not always the book's."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from twentyone.coach.book import chart_row, label
from twentyone.coach.position import Advice, Position, full_shoe, less
from twentyone.coach.solver import solve
from twentyone.engine.cards import POINTS

WRONG = ("inaccuracy", "mistake", "blunder")
# The least cost that earns each of those names. A stake is worth about a tenth of a race.
_RACE_COSTS = (0.003, 0.01, 0.03)
_STAKE_COSTS = (0.03, 0.1, 0.3)


def worth(advice: Advice) -> dict[str, float]:
    """Each move by what the game is played for."""
    return advice.win_chance or advice.ev


def cost(advice: Advice, move: str) -> float:
    return worth(advice)[advice.best] - worth(advice)[move]


def grade(advice: Advice, move: str) -> str:
    """Neither the book's move nor one that does as well is ever called wrong."""
    lost = cost(advice, move)
    if not lost:
        return "best"
    if move == advice.book:
        return "book"
    limits = _RACE_COSTS if advice.win_chance else _STAKE_COSTS
    reached = sum(lost >= limit for limit in limits)
    return WRONG[reached - 1] if reached and lost > cost(advice, advice.book) else "good"


@lru_cache(maxsize=4096)
def explained(position: Position) -> tuple[Advice, dict[str, Any]]:
    """The advice, and the same for a page to show. Kept, as a live table is reviewed again."""
    advice = solve(position)
    return advice, {
        "best": advice.best,
        "book": advice.book,
        "ev": _rounded(advice.ev),
        "win_chance": _rounded(advice.win_chance),
        "dealer_bust": round(advice.dealer_bust, 6),
        "why": why(position, advice),
    }


def judged(position: Position, move: str) -> dict[str, Any]:
    advice, shown = explained(position)
    return shown | {
        "move": move,
        "cost": round(cost(advice, move), 12),
        "grade": grade(advice, move),
    }


def hand_name(position: Position) -> str:
    """Its place in the chart, as in "Hard 16 against 10"."""
    kind, row = chart_row(position.cards, position.moves)
    hand = f"{row}-{row}" if kind == "pair" else f"{kind.title()} {row}"
    if "insure" in position.moves:
        hand = "Insurance"
    return f"{hand} against {label(POINTS[position.upcard])}"


def _rounded(values: dict[str, float]) -> dict[str, float]:
    return {move: round(value, 6) for move, value in values.items()}


def why(position: Position, advice: Advice) -> str | None:
    """A sentence, if the best move is not the book's."""
    best, book = advice.best, advice.book
    if best == book:
        return None
    # Put the discards back, to see whether they made the difference.
    on_table = less(full_shoe(position.rules), position.unseen, position.discards)
    unseen = less(full_shoe(position.rules), on_table)
    fresh = advice
    if unseen != position.unseen:
        fresh = solve(replace(position, unseen=unseen, discards=(0,) * 10))
    score = "the score of {}-{}".format(*position.score or (0, 0))
    if advice.ev[best] > advice.ev[book]:
        in_hand = fresh.ev[best] > fresh.ev[book]
        cause = "the exact cards on the table favour" if in_hand else "the cards seen favour"
    elif worth(fresh)[best] > worth(fresh)[book]:
        cause = f"{score} favours"
    else:
        cause = f"{score} and the cards seen favour"
    return f"The book says {book}, but {cause} {_DOING[best]}{_plainly(position, best, book)}."


_DOING = {
    "hit": "hitting",
    "stand": "standing",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
    "insure": "insuring",
}


def _plainly(position: Position, best: str, book: str) -> str:
    """The two reasons from the score that need no arithmetic."""
    if position.score is None or position.others:
        return ""
    player, dealer = position.score
    if book == "double" and player >= 9 and player >= dealer:
        return ": one point wins the match, so a second adds nothing"
    if best == "double" and dealer >= 9 and dealer > player:
        return ": any loss ends the match, so the extra stake costs nothing"
    return ""
