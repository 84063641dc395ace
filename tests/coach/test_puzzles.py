import pytest

from twentyone.coach import advise, puzzles
from twentyone.coach.drills import hand_name

pytestmark = pytest.mark.slow


def advised(found):
    """From what a player is shown, and nothing else."""
    position, seen, _ = found
    return advise(position.cards, position.upcard, position.rules.name, position.score, seen)


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_the_daily_five_grow_harder_and_mix_the_book_being_right_and_wrong(seed):
    five = puzzles.daily_five("normal", seed)
    advice = [*map(advised, five)]
    assert advice == [found.advice for found in five]
    leads = [*map(puzzles.lead, advice)]
    assert leads == sorted(leads, reverse=True)
    assert leads[-1] >= 0.003
    assert sum(each.best != each.book for each in advice) in (2, 3)
    assert len({hand_name(found.position) for found in five}) == 5


def test_a_numbered_puzzle_is_always_the_same_and_most_leave_the_book():
    found = [puzzles.puzzle("crazy", f"puzzle {number}") for number in range(12)]
    assert found[3] == puzzles.puzzle("crazy", "puzzle 3")
    assert all(puzzles.lead(advised(each)) >= 0.003 for each in found)
    assert 6 < sum(each.advice.best != each.advice.book for each in found) < 12
