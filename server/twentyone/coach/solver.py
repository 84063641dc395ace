"""What each legal move is worth, in stakes and in a race. docs/coach.md says what is exact."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

import numpy as np

from twentyone.coach.book import book_move
from twentyone.coach.chances import match_chance
from twentyone.coach.dealer import BUST, NATURAL, Floats, Ints, endings
from twentyone.coach.plays import HIT, MOVES, Open, Stage, closed, lone, plays
from twentyone.coach.position import Advice, Position
from twentyone.coach.search import Shoe, Tree
from twentyone.engine.cards import POINTS, count
from twentyone.engine.rules import Rules

SPLIT_FLOOR = 2e-6
"""Two hands have too many lines to follow them all, so those less likely than this are estimated."""
_DIGITS = 12
"""Moves that differ only by rounding must come out level."""


def solve(position: Position, floor: float = SPLIT_FLOOR) -> Advice:
    rules = position.rules
    shoe = Shoe(POINTS[position.upcard], position.unseen, position.discards)
    odds = endings(shoe.upcard, *np.array([[shoe.unseen], [shoe.discards]]), rules.hits_soft_17)[0]
    if "insure" in position.moves:
        # Half a stake, paid 2 to 1. The peek is still to come.
        worth = {"insure": [(3 * odds[NATURAL] - 1) / 2], "decline": [0.0]}
    else:
        payoffs = _payoffs(rules, position.score)
        worth = {m: v.tolist() for m, v in move_values(position, shoe, payoffs, floor).items()}
        odds /= 1 - rules.peek * odds[NATURAL]
    ev, *race = (
        {move: round(float(worth[move][goal]), _DIGITS) + 0.0 for move in position.moves}
        for goal in range(1 + rules.race)
    )
    book = book_move(rules, position.cards, position.upcard, position.moves)
    goal = race[0] if race else ev
    best = max(position.moves, key=lambda move: (goal[move], move == book, ev[move]))
    return Advice(best, book, ev, race[0] if race else {}, float(odds[BUST]))


def move_values(position: Position, shoe: Shoe, payoffs: Floats, floor: float) -> dict[str, Floats]:
    """For each legal move, its worth by goal."""
    rules, start = position.rules, _stage(position)
    tree = Tree(rules, shoe, start, floor if len(start.open) > 1 else 0, payoffs)
    worth = {MOVES[move]: value / tree.weight for move, value in tree.values(payoffs).items()}
    if "surrender" in position.moves:
        worth["surrender"] = np.array([-0.5])
    if "split" in position.moves:
        card = POINTS[position.cards[0]]
        value = split_tree(rules, shoe, card, floor, payoffs).values(payoffs)[HIT]
        spare = rules.max_hands - len(position.others) - 2
        if spare and card != 1:
            value = value + _resplitting(rules, shoe, card, spare, floor)
        worth["split"] = value / tree.weight
    return worth


def split_tree(rules: Rules, shoe: Shoe, card: int, floor: float, guide: Floats) -> Tree:
    return Tree(rules, shoe, Stage((), (lone(card), lone(card))), floor, guide)


def _stage(position: Position) -> Stage:
    rules = position.rules
    hand = Open(*count(position.cards), may_double="double" in position.moves)
    # Chips simply add up, so another hand does not change what is best for this one. Points do.
    if not rules.race or not position.others:
        return Stage((), (hand,))
    (other,) = position.others
    if other.done:
        return Stage((closed(other.total, other.stake),), (hand,))
    return Stage((), (hand, Open(other.total, other.soft, rules.double_after_split)))


def _resplitting(rules: Rules, shoe: Shoe, card: int, spare: int, floor: float) -> float:
    """What the right to split `spare` more times adds, in stakes, taking each hand on its own."""
    payoffs = stake_payoffs(rules)
    pairs, unseen = shoe.unseen[card - 1], sum(shoe.unseen)

    @cache
    def one_more_hand(gone: int) -> float:
        counts = tuple(n - gone * (value == card) for value, n in enumerate(shoe.unseen, 1))
        left = shoe._replace(unseen=counts)
        pair = Open(2 * card, soft=False, may_double=rules.double_after_split)
        apart, together = (
            max(Tree(rules, left, Stage((), (hand,)), floor, payoffs).values(payoffs).values())[0]
            for hand in (lone(card), pair)
        )
        return float(2 * apart - together)

    def gain(waiting: int, matched: int, drawn: int, in_hand: int, splits: int) -> float:
        """`waiting` hands lack a second card, and `in_hand` pairs await a decision."""
        if not splits or drawn + 1 >= unseen:
            return 0
        if waiting:
            chance = (pairs - matched) / (unseen - drawn)
            other = (1 - chance) * gain(waiting - 1, matched, drawn + 1, in_hand, splits)
            if not chance:
                return other
            return other + chance * gain(waiting - 1, matched + 1, drawn + 1, in_hand + 1, splits)
        if not in_hand:
            return 0
        return max(0, one_more_hand(matched) + gain(2, matched, drawn, in_hand - 1, splits - 1))

    return gain(2, 0, 0, 0, spare)


def _points(rules: Rules) -> tuple[Ints, Ints]:
    """By finished stage and dealer's ending: the stakes won, and the stakes lost."""
    stages = plays(rules.double_after_split)
    return stages.ahead, stages.behind + stages.level * rules.dealer_wins_ties


def stake_payoffs(rules: Rules) -> Floats:
    won, lost = _points(rules)
    return (won - lost).astype(np.float64)[:, :, None]


def race_payoffs(
    rules: Rules, score: tuple[int, int], chance: Callable[[int, int], float]
) -> Floats:
    player, dealer = score
    # Two doubled hands are the most that a round can bring.
    after = np.array(
        [[chance(player + won, dealer + lost) for lost in range(5)] for won in range(5)]
    )
    payoffs: Floats = after[_points(rules)][:, :, None]
    return payoffs


@lru_cache(maxsize=512)
def _payoffs(rules: Rules, score: tuple[int, int] | None) -> Floats:
    if not rules.race:
        return stake_payoffs(rules)
    race = race_payoffs(rules, score or (0, 0), partial(match_chance, rules))
    return np.concatenate([stake_payoffs(rules), race], axis=2)
