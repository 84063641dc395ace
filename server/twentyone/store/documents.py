"""Typed values as stored bytes: one byte of format version, then MessagePack."""

from typing import Generic, TypeVar

import msgspec

T = TypeVar("T")

_encode = msgspec.msgpack.Encoder().encode


class Unreadable(Exception):
    """A document is damaged, or from a newer release. It must be left as it is."""


class Codec(Generic[T]):
    def __init__(self, kind: type[T], version: int) -> None:
        self._name, self._version = kind.__name__.lower(), version
        self._prefix = bytes([version])
        self._decode = msgspec.msgpack.Decoder(kind).decode

    def encode(self, value: T) -> bytes:
        return self._prefix + _encode(value)

    def decode(self, data: bytes) -> T:
        if not data.startswith(self._prefix):
            newer = data and data[0] > self._version
            cause = "was saved by a newer release, or is damaged" if newer else "is damaged"
            raise Unreadable(f"This {self._name} {cause}.")
        try:
            return self._decode(data[1:])
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise Unreadable(f"This {self._name} is damaged.") from error
