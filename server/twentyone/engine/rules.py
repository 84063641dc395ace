"""Rule sets, as data."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

RACE_TO = 10
STARTING_CHIPS = 1000
MIN_BET = 1
MAX_BET = 500
MAX_SEATS = 7
DECK_CHOICES = (1, 2, 4, 6, 8)
CARDS_PER_SEAT = 15
OPTIONS = ("decks", "hits_soft_17", "double_after_split", "surrender")


class BadRules(ValueError):
    """There is no such game. The message says why."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    name: str
    race: bool
    decks: int = 1
    hits_soft_17: bool = False
    blackjack_halves: int = 3
    """What a two-card 21 wins, in halves of its stake."""
    double: bool = True
    double_after_split: bool = True
    max_hands: int = 2
    split_by_value: bool = False
    surrender: bool = False
    insurance: bool = False
    dealer_wins_ties: bool = False
    peek: bool = True
    hint: bool = False
    cut_at_quarter: bool = False

    @property
    def moves(self) -> list[str]:
        """Every move that a hand can be offered."""
        optional = {"double": self.double, "split": self.max_hands > 1, "surrender": self.surrender}
        return ["hit", "stand", *(move for move, allowed in optional.items() if allowed)]

    @property
    def options(self) -> dict[str, Any]:
        return {option: getattr(self, option) for option in OPTIONS}

    def reshuffle_below(self, seats: int) -> int:
        return max(CARDS_PER_SEAT * seats, self.decks * 13 if self.cut_at_quarter else 0)


NORMAL = Rules(name="normal", race=True, blackjack_halves=4)
HARD = Rules(
    name="hard", race=True, hits_soft_17=True, blackjack_halves=2, double_after_split=False
)
EASY = replace(NORMAL, name="easy", hint=True)
CRAZY = replace(HARD, name="crazy", dealer_wins_ties=True)
CLASSIC = Rules(
    name="classic", race=False, double=False, double_after_split=False, max_hands=1, peek=False
)
CASINO = Rules(
    name="casino",
    race=False,
    decks=6,
    max_hands=4,
    split_by_value=True,
    surrender=True,
    insurance=True,
    cut_at_quarter=True,
)
RULE_SETS = {rules.name: rules for rules in (EASY, NORMAL, HARD, CRAZY, CLASSIC, CASINO)}

Changes = tuple[tuple[str, int | bool], ...]
"""A host's departures from a rule set, in the order of `OPTIONS`. Empty for standard rules."""


@cache
def rules_for(name: str, changes: Changes = ()) -> Rules:
    if name not in RULE_SETS:
        raise BadRules(f"There are no rules called {name!r}. Choose from {', '.join(RULE_SETS)}.")
    changed: dict[str, Any] = dict(changes)
    return replace(RULE_SETS[name], **changed)


def changes_from(name: str, options: dict[str, Any] | None) -> Changes:
    """Check a host's options, and keep those that differ from the standard rules."""
    standard, options = rules_for(name).options, options or {}
    for option, value in options.items():
        if option not in standard:
            raise BadRules(f"There is no option {option!r}. Choose from {', '.join(OPTIONS)}.")
        if option == "decks" and (type(value) is not int or value not in DECK_CHOICES):
            raise BadRules("A shoe has 1, 2, 4, 6 or 8 decks.")
        if option != "decks" and type(value) is not bool:
            raise BadRules(f"The option {option} is true or false.")
    changes = tuple(
        (key, options[key]) for key in OPTIONS if options.get(key) not in (None, standard[key])
    )
    if changes and name != CASINO.name:
        raise BadRules(f"Only casino rules can be changed, not {name}.")
    return changes


def check_seats(rules: Rules, seats: int) -> None:
    if not 1 <= seats <= MAX_SEATS:
        raise BadRules(f"A table has 1 to {MAX_SEATS} seats.")
    if seats > 1 and rules.name != CASINO.name:
        raise BadRules(f"Only casino tables can be shared; {rules.name} has one seat.")
    # With fewer, one round could need more cards than the shoe holds.
    if seats > 2 * rules.decks:
        raise BadRules(
            f"A table needs a deck for every two seats, so {rules.decks} will not do for {seats}."
        )
