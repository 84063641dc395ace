"""What `--store` names. A mistyped address must not open some other store."""

import re
from urllib.parse import parse_qsl, urlsplit

from twentyone.store.base import CannotOpen

_SCHEMES = ("redis", "rediss", "unix", "redis+cluster", "rediss+cluster")
# The Redis client takes many more, but they change its replies, timeouts or retries.
_OPTIONS = ("db", "username", "password", "client_name")
_TLS_OPTIONS = (
    "ssl_ca_certs",
    "ssl_cert_reqs",
    "ssl_certfile",
    "ssl_check_hostname",
    "ssl_keyfile",
)
_NEARLY_AN_ADDRESS = re.compile(
    r"(rediss?(\+cluster)?|unix)(:|//)|[^/\\]*:\d+(/\d*)?$", re.IGNORECASE
)


def is_redis(where: str) -> bool:
    """False for a file's path. Raises `CannotOpen` for what is neither."""
    scheme, found, _ = where.partition("://")
    if not found:
        if _NEARLY_AN_ADDRESS.match(where):
            raise CannotOpen(
                "The store looks like a mistyped address. Write redis://HOST:PORT or "
                "unix:///PATH, or put ./ before a file's name."
            )
        return False
    if scheme not in _SCHEMES:
        known = ", ".join(f"{each}://" for each in _SCHEMES)
        raise CannotOpen(f"{scheme}:// is not a kind of store. Give a file path or one of {known}")
    return True


def check_redis(url: str) -> None:
    """Raises `ValueError` for what the Redis client would pass over, or fail on later."""
    parts = urlsplit(url)
    # No message repeats the text: what seems a path or an option may be part of a password.
    cut_short = parts.netloc and "@" not in parts.netloc and "@" in url
    if parts.fragment or (cut_short and "password=" not in parts.query):
        raise ValueError("in a password, write / as %2F, ? as %3F and # as %23.")
    known = _OPTIONS + (_TLS_OPTIONS if parts.scheme.startswith("rediss") else ())
    options = parse_qsl(parts.query, keep_blank_values=True)
    if any(name not in known for name, _ in options):
        raise ValueError(f"its options can only be {', '.join(known)}.")
    databases = [value for name, value in options if name == "db"]
    if parts.scheme == "unix":
        if parts.hostname or not parts.path:
            raise ValueError("a socket's address is unix:///PATH, with three slashes.")
    elif database := parts.path.strip("/"):
        databases.append(database)
    if len(databases) > 1 or not all(each.isascii() and each.isdigit() for each in databases):
        raise ValueError("the database must be one number, as in redis://HOST/1.")


def without_password(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
