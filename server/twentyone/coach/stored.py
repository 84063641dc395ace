"""The results that take minutes to work out, and so are shipped in data/."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from twentyone.engine.rules import OPTIONS, Rules

DATA = Path(__file__).parent / "data"


@cache
def stored(name: str) -> dict[str, Any]:
    """By `rules_key`. Shared between callers, and must not be changed."""
    results: dict[str, Any] = json.loads((DATA / f"{name}.json").read_bytes())
    return results


@cache
def rules_key(rules: Rules) -> str:
    if rules.name != "casino":
        return "normal" if rules.name == "easy" else rules.name
    return " ".join(["casino", *(f"{key}={getattr(rules, key):d}" for key in OPTIONS[:4])])
