"""An asyncio client for bots and scripts. docs/python.md is its manual."""

from twentyone.client.book import advise_view, book_move
from twentyone.client.session import Client
from twentyone.client.table import Table
from twentyone.refusal import Refused

__all__ = ["Client", "Refused", "Table", "advise_view", "book_move"]
