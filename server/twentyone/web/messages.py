"""What a client may send over its socket."""

import contextlib
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from twentyone.engine.round import MAX_SEED_LENGTH
from twentyone.refusal import Refused
from twentyone.tables.moves import Move

MoveId = Annotated[str, Meta(min_length=1, max_length=32)]


class MoveMessage(Move, tag="move", frozen=True):
    id: MoveId
    move: Annotated[str, Meta(max_length=32)]
    seed: Annotated[str, Meta(min_length=1, max_length=MAX_SEED_LENGTH)] | None = None


class React(Struct, tag="react"):
    reaction: Literal["hello", "luck", "nice", "wow", "ouch", "thanks"]


class Ping(Struct, tag="ping"):
    pass


class _Identified(Struct):
    id: MoveId


Message = MoveMessage | React | Ping

_FAULTS = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_decode = msgspec.msgpack.Decoder(Message).decode


def read_message(frame: bytes | None) -> Message:
    """`frame` is None for a text frame."""
    if frame is None:
        raise Refused("bad_message", "Send binary frames of MessagePack, not text.")
    try:
        message: Message = _decode(frame)
    except _FAULTS as error:
        raise Refused("bad_message", f"That message cannot be read: {error}") from None
    return message


def id_in(frame: bytes | None) -> str | None:
    """Even a refused move is answered by its id, if it has one."""
    with contextlib.suppress(*_FAULTS):
        return msgspec.msgpack.decode(frame or b"", type=_Identified).id
    return None
