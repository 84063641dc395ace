"""Applying the server's patches."""

from typing import Any


def patched(view: Any, ops: list[dict[str, Any]]) -> Any:
    """A new view. The old one is left alone, and shares with it whatever did not change."""
    for op in ops:
        steps = [step.replace("~1", "/").replace("~0", "~") for step in op["path"].split("/")[1:]]
        view = _apply(view, steps, op)
    return view


def _apply(part: Any, steps: list[str], op: dict[str, Any]) -> Any:
    if not steps:
        return op["value"]
    part, is_list = part.copy(), isinstance(part, list)
    key: Any = steps[0]
    if is_list:
        key = len(part) if key == "-" else int(key)
    if len(steps) > 1:
        part[key] = _apply(part[key], steps[1:], op)
    elif op["op"] == "remove":
        del part[key]
    elif op["op"] == "add" and is_list:
        part.insert(key, op["value"])
    else:
        part[key] = op["value"]
    return part
