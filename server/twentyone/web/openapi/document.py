"""The OpenAPI document, and its route."""

import re
from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec

from twentyone.web.messages import MoveMessage, Ping, React
from twentyone.web.openapi.answers import Refusal
from twentyone.web.openapi.operations import OPERATIONS, Operation, Schema
from twentyone.web.openapi.views import SERVER_MESSAGES
from twentyone.web.routing import Call, route

_CLIENT_MESSAGES = (MoveMessage, React, Ping)
_ABOUT = (
    "Blackjack that anyone can host. Play goes over the WebSocket `/ws/tables/{id}`, as MessagePack"
    " or, with the subprotocol `json`, as JSON: see `ClientMessage` and `ServerMessage`. Later"
    " releases may add fields, messages, phases, moves, results and error codes."
)
_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "needed": [{"token": []}],
    "optional": [{}, {"token": []}],
    "unused": [],
}
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Random and secret. Sent again with it, the request does nothing twice.",
    "schema": {"type": "string", "minLength": 22, "maxLength": 128},
}


@cache
def document(root_path: str) -> Schema:
    shapes = [shape for each in OPERATIONS for shape in (each.takes, each.gives) if shape]
    shapes += [Refusal, *_CLIENT_MESSAGES, *SERVER_MESSAGES]
    found, schemas = msgspec.json.schema_components(
        shapes, ref_template="#/components/schemas/{name}"
    )
    schema_of = dict(zip(shapes, found, strict=True))
    for name, messages in (("ClientMessage", _CLIENT_MESSAGES), ("ServerMessage", SERVER_MESSAGES)):
        schemas[name] = {"oneOf": [schema_of[message] for message in messages]}
    paths: dict[str, Schema] = {}
    for operation in OPERATIONS:
        method, path = operation.route.split()
        paths.setdefault(path, {})[method.lower()] = _operation(operation, schema_of)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Twenty-One", "version": version("twentyone"), "description": _ABOUT},
        "servers": [{"url": root_path or "/"}],
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(operation: Operation, schema_of: dict[Any, Schema]) -> Schema:
    def content(shape: Any) -> Schema:
        media_type = "text/plain" if shape is str else "application/json"
        return {"content": {media_type: {"schema": schema_of[shape]}}}

    responses: Schema = {"204": {"description": "Done"}}
    if operation.gives:
        answer = {"description": operation.summary, **content(operation.gives)}
        responses = {str(status): answer for status in operation.statuses}
    responses["default"] = {"description": "Refused, or failed", **content(Refusal)}
    described: Schema = {
        "operationId": operation.name,
        "summary": operation.summary,
        "security": _SECURITY[operation.player],
        "parameters": _parameters(operation),
        "responses": responses,
    }
    if operation.takes:
        required = any(field.required for field in msgspec.structs.fields(operation.takes))
        described["requestBody"] = {"required": required, **content(operation.takes)}
    return described


def _parameters(operation: Operation) -> list[Schema]:
    in_path = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"{(\w+)}", operation.route)
    ]
    query = [{"name": name, "in": "query", "schema": s} for name, s in operation.query.items()]
    return [*in_path, *query, *([_IDEMPOTENCY_KEY] if operation.idempotent_by_key else [])]


async def describe(call: Call) -> Schema:
    return document(call.node.settings.root_path)


routes = [route("GET", "/api/openapi.json", describe)]
