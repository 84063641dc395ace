"""Tables' records as JSON."""

import msgspec

from twentyone.node.parts import Node
from twentyone.tables.history import record_from
from twentyone.tables.storage import table_key
from twentyone.web.routes import coach

SHORT_RECORD = 40
"""Rounds. A longer record would hold up play, so the coach's worker puts it together."""


async def encoded_record(node: Node, table_id: str) -> msgspec.Raw:
    document, entries = await node.store.load_with_log(table_key(table_id))
    if len(entries) > SHORT_RECORD:
        return msgspec.Raw(await coach.record_json(node, table_id))
    return msgspec.Raw(msgspec.json.encode(record_from(document, entries)[1]))
