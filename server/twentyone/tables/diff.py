"""RFC 6902 patches between two views of one table."""

from typing import Any

from twentyone.engine.view import View

Op = dict[str, Any]


def diff(old: View, new: View) -> list[Op]:
    """Replace each field of the view, or of a seat, that has changed.

    Going deeper would cost more time and more bytes: a hand is shorter than the paths to its parts.
    A table's views all have the same fields, and none is a number at one time and a boolean at
    another, so it is safe that `1 == True`.
    """
    ops = [
        {"op": "replace", "path": "/" + field, "value": value}
        for field, value in new.items()
        if value is not old[field] and field != "seats" and value != old[field]
    ]
    for index, seat in enumerate(new["seats"]):
        was = old["seats"][index]
        if was and seat:
            for field, value in seat.items():
                if value != was[field]:
                    ops.append({"op": "replace", "path": f"/seats/{index}/{field}", "value": value})
        elif was or seat:
            ops.append({"op": "replace", "path": f"/seats/{index}", "value": seat})
    return ops
