"""Reads a table as format 1 stored it."""

from twentyone.engine.state import Frozen, State
from twentyone.store.codec import reader
from twentyone.tables.kinds import Kind
from twentyone.tables.table import (
    Clocks,
    Deadline,
    Guest,
    Receipt,
    Sitter,
    Stack,
    Table,
    Takings,
    receipt_for,
)

_Receipts = tuple[tuple[str, int], ...]


class _Sitter(Frozen, frozen=True):
    guest: Guest
    turn: int
    receipts: _Receipts
    sitting_out: bool
    leaving: bool
    frees_at: int | None


class _Table(Frozen, frozen=True):
    id: str
    owner: str
    game: State
    sitters: tuple[_Sitter | None, ...]
    changed: int
    played: int
    private: bool
    practice: bool
    counted: bool
    result_at: int | None
    takings: tuple[Takings, ...]
    clocks: Clocks | None
    deadline: Deadline | None
    renewed: bool
    stacks: tuple[tuple[str, int, int, _Receipts], ...]
    removed: tuple[str, ...]


_read = reader(_Table)


def read_table(data: bytes) -> Table:
    old = _read(data)
    return Table(
        id=old.id,
        owner=old.owner,
        kind=_kind(old),
        game=old.game,
        sitters=tuple(_sitter(sitter) if sitter else None for sitter in old.sitters),
        changed=old.changed,
        played=old.played,
        private=old.private,
        result_at=old.result_at,
        takings=old.takings,
        clocks=old.clocks,
        deadline=old.deadline,
        renewed=old.renewed,
        stacks=tuple(Stack(who, held, net, _receipts(each)) for who, held, net, each in old.stacks),
        removed=old.removed,
    )


def _kind(old: _Table) -> Kind:
    if old.clocks:
        return "shared"
    if old.counted:
        return "race" if old.game.race else "chips"
    if old.practice:
        return "practice"
    return "demo" if any(sitter and sitter.guest.house for sitter in old.sitters) else "custom"


def _sitter(old: _Sitter) -> Sitter:
    guest = old.guest if old.guest.house else Guest(old.guest.id, bot=old.guest.bot)
    receipts = _receipts(old.receipts)
    return Sitter(guest, old.turn, receipts, old.sitting_out, old.leaving, old.frees_at)


def _receipts(old: _Receipts) -> tuple[Receipt, ...]:
    return tuple(receipt_for(*each) for each in old)
