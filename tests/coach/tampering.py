"""Every way to change one card or one seed of a record."""

import copy

from twentyone.engine.cards import INDEX


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    else:
        yield path, value


def with_value(document, path, value):
    if not path:
        return value
    changed = copy.copy(document)
    changed[path[0]] = with_value(document[path[0]], path[1:], value)
    return changed


def changed_cards(record):
    """Only the suit changes, so that no total gives it away."""
    for path, value in leaves(record):
        if value in INDEX:
            yield path, with_value(record, path, value[0] + ("H" if value[1] == "S" else "S"))


def changed_seeds(record):
    for path, value in leaves(record):
        if path[0] == "shoes" and path[2] in ("seeds", "server_seed", "commitment"):
            yield path, with_value(record, path, value[:-1] + ("1" if value[-1:] == "0" else "0"))
