"""Ids and keys. An id's first character names its shard; a key is `kind:id`."""

import base64
import hashlib
import re
import secrets

SHARDS = "abcdefghijklmnopqrstuvwxyz234567"
_ID = re.compile(f"[{SHARDS}]{{14}}")


def new_id(beside: str = "") -> str:
    """A random id, in the same shard as `beside` if that is given."""
    return _spell(secrets.token_bytes(10), beside)


def id_from(text: str, beside: str = "") -> str:
    """The same id for the same text."""
    return _spell(hashlib.sha256(text.encode()).digest()[:10], beside)


def _spell(data: bytes, beside: str) -> str:
    return (beside[:1] + base64.b32encode(data).decode().lower())[:14]


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def id_in(key: str) -> str:
    return key.partition(":")[2]


def shard_of(key: str) -> str:
    return key[key.index(":") + 1]
