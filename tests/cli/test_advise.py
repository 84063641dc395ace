import json

import pytest
from click.testing import CliRunner

from twentyone.cli import main
from twentyone.coach import advise


def run(*arguments):
    return CliRunner().invoke(main, ["advise", *arguments])


def test_the_json_is_what_python_gives():
    result = run("8 8", "T", "--rules", "hard", "--score", "8-9", "--seen", "5 5 K", "--json")
    advice = advise("8 8", "T", rules="hard", score=(8, 9), seen="5 5 K")
    assert json.loads(result.stdout).items() >= vars(advice).items()


def test_the_table_puts_the_best_move_first_and_says_why():
    lines = run("6,5", "6", "--score", "9-5").stdout.splitlines()
    assert lines[0] == "Hard 11 against 6, normal rules at 9-5"
    assert [(line.split()[0], line.split()[3:]) for line in lines[3:6]] == [
        ("hit", ["best"]),
        ("double", ["book"]),
        ("stand", []),
    ]
    assert "the score of 9-5 favours hitting" in lines[-1]


def test_quotes_round_the_hand_can_be_left_out():
    assert run("a", "7", "10").stdout == run("A 7", "T").stdout != ""


def test_casino_rules_can_be_changed():
    result = run("T 6", "T", "--rules", "casino", "--decks", "2", "--no-surrender", "--json")
    assert [*json.loads(result.stdout)["ev"]] == ["hit", "stand", "double"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["A A", "A", "--seen", "A A"], "5 aces, but one deck holds only 4"),
        (["8 8"], "and then the dealer's upcard"),
        (["8 8", "T", "--score", "eight"], "as in 8-9"),
        (["8 8", "T", "--score", "10-2"], "the race is over"),
        (["8 8", "T", "--decks", "2"], "Only casino rules can be changed"),
    ],
)
def test_a_bad_question_is_told_why(arguments, message):
    result = run(*arguments)
    assert result.exit_code in (1, 2)
    assert message in result.stderr
