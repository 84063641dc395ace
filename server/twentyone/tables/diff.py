"""RFC 6902 patches between views."""

from typing import Any

Op = dict[str, Any]


def diff(old: Any, new: Any, path: str = "") -> list[Op]:
    """The `add`, `remove` and `replace` operations that turn one view into the other.

    Equal parts are skipped with `==`, which is fast but holds that `1 == True`. That is safe for
    views, where no field is a number at one time and a boolean at another. Nor do their keys ever
    hold the `/` or `~` that a path would have to escape.
    """
    ops: list[Op] = []
    if old != new:
        _changed(old, new, path, ops)
    return ops


def _changed(old: Any, new: Any, path: str, ops: list[Op]) -> None:
    kind = type(new)
    if kind is dict and type(old) is dict and old.keys() == new.keys():
        for key, value in new.items():
            if old[key] != value:
                _changed(old[key], value, f"{path}/{key}", ops)
    elif kind is list and type(old) is list:
        _changed_list(old, new, path, ops)
    else:
        ops.append({"op": "replace", "path": path, "value": new})


def _changed_list(old: list[Any], new: list[Any], path: str, ops: list[Op]) -> None:
    kept = len(old)
    if len(new) == kept + 1 and new[:kept] == old:
        ops.append({"op": "add", "path": f"{path}/{kept}", "value": new[kept]})
    elif len(new) == kept and (type(new[0]) is dict or None in new[:1]):
        for index, value in enumerate(new):
            if old[index] != value:
                _changed(old[index], value, f"{path}/{index}", ops)
    else:
        # Cards and moves are shorter to send whole than one by one.
        ops.append({"op": "replace", "path": path, "value": new})
