"""Everything the engine knows about one table, secrets included.

These are stored as arrays in field order: add fields only at the end, with a default.
Amounts named `halves` count half chips or half points, which keeps 3:2 and surrender exact.
"""

from msgspec import Struct

from twentyone.engine.cards import DECK, Card
from twentyone.engine.phases import Phase
from twentyone.engine.rules import Changes, Rules, rules_for


class Frozen(Struct, frozen=True, array_like=True, gc=False, forbid_unknown_fields=True):
    """A field from a newer release makes it unreadable, rather than being dropped on a rewrite."""


class Hand(Frozen, frozen=True):
    cards: tuple[Card, ...]
    stake: int
    total: int
    soft: bool
    done: bool = False
    result: str | None = None
    won_halves: int = 0


class Seat(Frozen, frozen=True):
    halves: int = 0
    """Chips that are not on the table."""
    hands: tuple[Hand, ...] = ()
    bet: int = 0
    """Placed, and not yet dealt."""
    last_bet: int = 0
    insuring: bool = False
    """Offered insurance, and yet to answer."""
    insurance_halves: int = 0
    won_halves: int = 0
    """The last settled round, insurance included."""
    net_halves: int = 0
    """Every settled round. A rebuy adds nothing."""
    seed: str = ""


class Race(Frozen, frozen=True):
    player: int = 0
    dealer: int = 0
    naturals: int = 0
    run: int = 0
    best_run: int = 0
    winner: str | None = None
    forfeit: bool = False


class Shuffle(Frozen, frozen=True):
    """All that is needed to repeat a shuffle."""

    number: int
    server_seed: bytes
    seeds: tuple[str, ...]
    without: tuple[Card, ...] = ()
    """The cards that were on the table, when the discards were shuffled in mid-round."""


class Entrant(Frozen, frozen=True):
    """A seat as the deal found it."""

    seat: int
    bet: int
    halves: int


class Round(Frozen, frozen=True):
    """The latest round, in enough detail to play it again."""

    number: int
    shuffles: tuple[Shuffle, ...]
    """The shoe that it was dealt from and, if that ran out, the discards."""
    start: int
    """How many cards had left the first shoe before the deal."""
    entrants: tuple[Entrant, ...]
    score: tuple[int, int] | None
    moves: tuple[tuple[int, str], ...] = ()
    cards: tuple[Card, ...] = ()
    """In the order drawn."""


class Racer(Frozen, frozen=True):
    """A seat in a party race."""

    race: Race = Race()
    choice: str | None = None
    """Its sealed move, which is a secret. Between rounds, "deal" once it is ready."""
    score: tuple[int, int] = (0, 0)
    """As the seat's latest deal found it."""


class Step(Frozen, frozen=True):
    """One set of sealed choices, once shown."""

    moves: tuple[tuple[int, str], ...]
    cards: tuple[Card, ...]
    """Those turned for it: none, one, or two after a split."""


class Party(Frozen, frozen=True):
    racers: tuple[Racer | None, ...]
    steps: tuple[Step, ...] = ()
    """The latest round's. They take the place of `Round.moves`."""
    forfeits: tuple[tuple[int, int], ...] = ()
    """The seats that left in the latest round, each with how many steps had ended by then."""


class State(Frozen, frozen=True):
    rules_name: str
    changes: Changes
    seats: tuple[Seat | None, ...]
    next_seed: bytes
    """Committed to, and secret until its shoe is finished with."""
    race: Race | None = None
    phase: Phase = "ready"
    shoe: bytes = b""
    """The cards still to come, top first, as indexes into `DECK`."""
    dealer: tuple[Card, ...] = ()
    acting: int | None = None
    """The seat whose hand is in play. None between rounds and while insurance is open."""
    round: Round | None = None
    party: Party | None = None
    """In a party race, where `race` and `acting` are None."""

    @property
    def rules(self) -> Rules:
        return rules_for(self.rules_name, self.changes)

    @property
    def rounds(self) -> int:
        return self.round.number if self.round else 0

    @property
    def shuffles(self) -> int:
        return self.round.shuffles[-1].number if self.round else 0

    @property
    def cards_left(self) -> int:
        return len(self.shoe) if self.round else len(DECK) * self.rules.decks


def active_hand(seat: Seat) -> int | None:
    """The first hand that still needs playing."""
    for index, hand in enumerate(seat.hands):
        if not hand.done:
            return index
    return None


def whole(halves: int) -> int | float:
    """An amount as people read it."""
    return halves / 2 if halves % 2 else halves // 2
