"""Rules, shown as hands. `top` is in deal order: player, upcard, player, hole card, then draws."""

import json
from pathlib import Path

import pytest

from twentyone import Game, IllegalMove

DATA = Path(__file__).parents[1] / "data"
CASES = json.loads((DATA / "hands.json").read_text())


def play(game, *moves):
    for move in moves:
        name, *amount = move.split()
        game = game.play(name, *map(int, amount))
    return game


def facts(game):
    view = game.view()
    seat = view["seats"][0]
    return {
        "phase": view["phase"],
        "moves": view["you"]["moves"],
        "hint": view["you"]["hint"],
        "totals": [hand["total"] for hand in seat["hands"]],
        "results": [hand["result"] for hand in seat["hands"]],
        "score": list(seat.get("score", {}).values()),
        "chips": seat.get("chips"),
        "dealer_total": view["dealer"]["total"],
        "dealer_cards": len(view["dealer"]["cards"]),
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_hands_that_others_got_wrong(case):
    game, expected = (
        play(Game.new(case["rules"], top=case["top"]), *case["play"]),
        {**case["expect"]},
    )
    for move in expected.pop("refused", []):
        with pytest.raises(IllegalMove):
            play(game, move)
    assert {name: facts(game)[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("rules", "top", "moves", "expected"),
    [
        ("crazy",   "TS TH 9S 9H",          "deal,stand",        {"results": ["lose"], "score": [0, 1]}),
        ("crazy",   "6S 7S 5S TS 6H",       "deal,double",       {"results": ["lose"], "score": [0, 2]}),
        ("normal",  "6S 7S 5S TS 7H",       "deal,double",       {"results": ["win"], "score": [2, 0]}),
        ("normal",  "AS 9S 5S TS 5H",       "deal,hit",          {"results": ["win"], "totals": [21]}),
        ("normal",  "KS 6S KH TS AS 9H",    "deal,split",        {"totals": [21, 19], "moves": ["hit", "stand", "double"]}),
        ("normal",  "8S 6S 8H TS 8D 8C",    "deal,split",        {"moves": ["hit", "stand", "double"]}),
        ("classic", "AS AH KS KH",          "bet 10",            {"results": ["push"], "chips": 1000}),
        ("classic", "TS AH 9S KH",          "bet 10",            {"phase": "playing"}),
        ("casino",  "KS 6S QH TS",          "bet 10",            {"moves": ["hit", "stand", "double", "split", "surrender"]}),
        ("casino",  "8S 6S 8H TS 8D 8C 8S 8H 8D 8C", "bet 10,split,split,split", {"totals": [16] * 4, "moves": ["hit", "stand", "double"], "chips": 960}),
        ("casino",  "AS 6S AH TS AD KC 9S", "bet 10,split",      {"totals": [12, 21], "results": ["win", "win"], "chips": 1020}),
        ("casino",  "TS AS 9S 7S",          "bet 5",             {"moves": ["insure", "decline"]}),
        ("casino",  "TS AS 9S 7S",          "bet 5,insure,stand", {"results": ["win"], "chips": 1002.5}),
        ("casino",  "AH AS KH KS",          "bet 10,insure",     {"results": ["push"], "chips": 1010}),
        ("casino",  "AH AS KH 5S",          "bet 10,insure",     {"results": ["blackjack"], "chips": 1010, "dealer_cards": 2}),
        ("casino",  "TS KS 6S AS",          "bet 10",            {"results": ["lose"], "chips": 990}),
        ("casino",  "TS TH 6S 2S",          "bet 10,surrender",  {"dealer_cards": 2}),
        ("casino",  "TS TH 6S TD 8S AS 8H 9S", "bet 400,stand,bet 500", {"moves": ["hit", "stand", "surrender"]}),
    ],
)  # fmt: skip
def test_more_hands(rules, top, moves, expected):
    game = play(Game.new(rules, top=top), *moves.split(","))
    assert {name: facts(game)[name] for name in expected} == expected


def test_a_seat_that_cannot_bet_rebuys():
    game = Game.new("classic", top="TS TH 6S TD 9S KH 7S KD 8S QH 7H QD")
    game = play(game, "bet 500", "stand", "bet 499", "stand")
    with pytest.raises(IllegalMove, match="cannot afford 2: you have 1 chips"):
        play(game, "bet 2")
    game = play(game, "bet 1", "stand")
    assert facts(game)["moves"] == ["rebuy"]
    seat = play(game, "rebuy").view()["seats"][0]
    assert (seat["chips"], seat["net"]) == (1000, -1000)


def test_badges_show_both_counts_of_an_ace():
    game = play(Game.new("easy", top="AS 9S 6D TS 9H"), "deal", "hit")
    assert game.view()["seats"][0]["hands"][0]["badges"] == ["1/11", "7/17", "16"]


def test_a_game_never_changes_and_a_seed_repeats_it():
    game = Game.new("normal", seed=7)
    before = game.view()
    assert game.play("deal").view() == Game.new("normal", seed=7).play("deal").view()
    assert game.play("deal").view() != Game.new("normal", seed=8).play("deal").view()
    assert game.play("deal").view() != game.play("deal", seed="mine").view()
    game.view()["terms"]["moves"].clear()
    assert game.view() == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rules": "poker"}, "no rules called 'poker'"),
        ({"top": "AS AS"}, "holds 1 of AS"),
        ({"top": "1S"}, "not a card"),
        ({"options": {"decks": 2}}, "Only casino"),
        ({"rules": "casino", "options": {"decks": 3}}, "1, 2, 4, 6 or 8"),
        ({"rules": "casino", "options": {"decks": True}}, "1, 2, 4, 6 or 8"),
        ({"rules": "casino", "options": {"surrender": 0}}, "true or false"),
        ({"rules": "casino", "options": {"jokers": True}}, "no option 'jokers'"),
    ],
)
def test_impossible_games_say_why(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Game.new(**arguments)
