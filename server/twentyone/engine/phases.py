"""The phases of a table, and every way from one to another."""

from typing import Literal

Phase = Literal["ready", "playing", "settled", "over"]
Event = Literal["deal", "settle", "win", "forfeit"]

TRANSITIONS: dict[Event, tuple[tuple[Phase, ...], Phase]] = {
    "deal": (("ready", "settled"), "playing"),
    "settle": (("playing",), "settled"),
    "win": (("settled",), "over"),
    "forfeit": (("ready", "playing", "settled"), "over"),
}
"""For each event: the phases in which it can happen, and the phase that it leads to."""


def phase_after(phase: Phase, event: Event) -> Phase:
    """Moves are checked before they get here, so a failure is a fault in the caller."""
    starts, end = TRANSITIONS[event]
    assert phase in starts, f"No {event} while a table is {phase}."
    return end
