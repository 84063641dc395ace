"""What the worker for long records does. It has no need of the coach, and so starts quickly."""

from msgspec.json import encode

from twentyone.store.base import Document
from twentyone.tables.history import record_from


def record(document: Document, entries: list[bytes]) -> bytes:
    return encode(record_from(document, entries)[1])
