from dataclasses import replace
from itertools import combinations_with_replacement, product

import pytest

from tests.coach.positions import FIGURES, random_states
from twentyone.coach import derive
from twentyone.coach.book import LETTERS, UPCARDS, book_move, chart
from twentyone.coach.chances import round_value
from twentyone.engine.cards import RANKS, count
from twentyone.engine.hint import hint
from twentyone.engine.moves import legal_moves
from twentyone.engine.rules import CASINO, CLASSIC, CRAZY, DECK_CHOICES, EASY, HARD, NORMAL
from twentyone.engine.state import active_hand

CODES = {"H": ["hit"], "S": ["stand"], "Dh": ["double", "hit"], "Ds": ["double", "stand"]}


def casino(decks, h17, das, surrender=False):
    return replace(
        CASINO, decks=decks, hits_soft_17=h17, double_after_split=das, surrender=surrender
    )


def differences(rules, published):
    return [
        (kind, row, upcard)
        for kind in ("hard", "soft", "pair")
        for row, cells in published[kind].items()
        for upcard, code, ours in zip(UPCARDS, cells.split(), chart(rules)[kind][row], strict=True)
        if (ours[0] != "split" if code == "P" else ours != CODES[code])
    ]


@pytest.mark.parametrize("name", FIGURES["charts"])
def test_the_books_match_the_published_charts_cell_by_cell(name):
    published = FIGURES["charts"][name]
    for decks in published["rules"]["decks"]:
        rules = casino(decks, published["rules"]["h17"], published["rules"]["das"])
        assert differences(rules, published) == []


def test_the_races_differ_from_them_only_where_the_tips_do():
    assert differences(HARD, FIGURES["charts"]["1DECK_H17_NODAS"]) == []
    assert differences(NORMAL, FIGURES["charts"]["1DECK_S17_DAS"]) == [("pair", "7", 10)]


@pytest.mark.parametrize("rules", [EASY, NORMAL], ids=lambda rules: rules.name)
def test_the_book_is_the_easy_hint(rules):
    cards = [rank + "S" for rank in RANKS]
    for hand in (h for size in (2, 3) for h in combinations_with_replacement(cards, size)):
        offers = [["hit", "stand"]]
        if len(hand) == 2:
            offers.append(["hit", "stand", "double"])
        if len(hand) == 2 and hand[0] == hand[1]:
            offers.append(["hit", "stand", "double", "split"])
        for upcard, moves in product(cards, offers) if count(hand)[0] < 21 else ():
            assert book_move(rules, hand, upcard, moves) == hint(hand, upcard, moves)


def test_the_book_has_a_legal_move_under_every_host_s_rules():
    asked = set()
    for values in product(DECK_CHOICES, *[(False, True)] * 3):
        options = casino(*values).options
        for state in random_states("casino", str(values), options=options, prefer=["split"]):
            if state.phase == "playing":
                seat, moves = state.seats[0], legal_moves(state, 0)
                cards = seat.hands[active_hand(seat) or 0].cards
                move = book_move(state.rules, cards, state.dealer[0], moves)
                assert move in moves
                asked.add(move)
    assert asked == {"hit", "stand", "double", "split", "surrender", "decline"}


@pytest.mark.parametrize(
    ("rules", "upcard"), [(CRAZY, 7), (CLASSIC, 1), (casino(2, True, False, True), 10)]
)
def test_the_stored_books_are_what_the_solver_gives(rules, upcard):
    for (kind, row), cell in derive.book_column(rules, upcard).items():
        assert chart(rules)[kind][row][UPCARDS.index(upcard)] == [LETTERS[each] for each in cell]


def test_the_stored_value_of_a_round_is_what_the_solver_gives():
    assert round_value(CLASSIC) == derive.round_value(CLASSIC)


@pytest.mark.parametrize("figure", FIGURES["house_edge"], ids=lambda f: str(f["house_edge_pct"]))
def test_the_best_moves_do_a_little_better_than_the_published_house_edge(figure):
    """Those figures are for a chart. Knowing the exact cards is worth less as decks are added."""
    decks = figure["rules"]["decks"]
    gain = 100 * round_value(casino(decks, figure["rules"]["h17"], True)) + figure["house_edge_pct"]
    assert 0 < gain < 0.06 / decks
