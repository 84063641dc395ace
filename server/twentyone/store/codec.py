"""Typed values as stored bytes: one byte of format version, then MessagePack."""

from typing import Generic, TypeVar

import msgspec

T = TypeVar("T")

_encode = msgspec.msgpack.Encoder().encode


class Unreadable(Exception):
    """A document is damaged, or from a newer release. It must be left as it is."""


class Codec(Generic[T]):
    def __init__(self, kind: type[T], version: int) -> None:
        self._name = kind.__name__.lower()
        self._prefix = bytes([version])
        self._decode = msgspec.msgpack.Decoder(kind).decode

    def encode(self, value: T) -> bytes:
        return self._prefix + _encode(value)

    def decode(self, data: bytes) -> T:
        try:
            if data.startswith(self._prefix):
                return self._decode(data[1:])
        except (msgspec.DecodeError, UnicodeDecodeError):
            pass
        raise Unreadable(f"This {self._name} is damaged, or was saved by a newer release.")
