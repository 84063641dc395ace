"""Leaves the client's comments out of what is served. They are a fifth of its compressed size.

The Python minifiers cannot read nested template strings, which every component uses. So only two
plain shapes are removed, and a test has esbuild confirm that every file still means the same.
"""

import re

_COMMENTS = {
    "js": re.compile(rb"(?s:/\*\*.*?\*/)|^ *//.*", re.MULTILINE),
    "css": re.compile(rb"/\*.*?\*/", re.DOTALL),
}


def without_comments(name: str, body: bytes) -> bytes:
    """Lines keep their numbers, for the sake of stack traces."""
    comments = _COMMENTS.get(name.rpartition(".")[2])
    if comments is None or name.startswith("vendor/"):
        return body
    return comments.sub(lambda comment: b"\n" * comment[0].count(b"\n"), body)
