"""Starting uvicorn, with one process or several."""

import asyncio
import contextlib
import logging
import logging.config
import os
import socket
import sys
import tempfile
from dataclasses import replace
from functools import partial
from typing import Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from twentyone import metrics
from twentyone.engine.shuffle import Shuffler
from twentyone.store import is_redis, open_store
from twentyone.store.base import CannotOpen
from twentyone.web.app import create_app
from twentyone.web.invite import network_url, url_for
from twentyone.web.limits import MAX_FRAME_BYTES
from twentyone.web.settings import Settings
from twentyone.web.wire import Wire

log = logging.getLogger(__name__)

DRAIN_SECONDS = 3
BACKLOG = 4096
WORKER_SILENCE_SECONDS = 30

# There is no access log: a private table's address is all that keeps it private.
_LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s [%(process)d] %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"twentyone": {"level": "INFO"}},
}


class CannotServe(Exception):
    """One line for the operator."""


def serve(settings: Settings, shuffler: Shuffler) -> None:
    """Runs until SIGTERM or Ctrl-C. Raises `CannotOpen` or `CannotServe` if it cannot start."""
    logging.config.dictConfig(_LOGGING)
    asyncio.run(_check_store(settings))
    _allow_many_sockets()
    listener = _listen(settings)
    settings = replace(settings, port=listener.getsockname()[1])
    config = uvicorn.Config(
        partial(create_app, settings, shuffler),
        factory=True,
        workers=settings.workers,
        backlog=BACKLOG,
        lifespan="on",
        ws=Wire,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        server_header=False,
        access_log=False,
        log_config=_LOGGING,
        timeout_graceful_shutdown=DRAIN_SECONDS,
        timeout_worker_healthcheck=WORKER_SILENCE_SECONDS,
    )
    _announce(settings)
    if settings.workers > 1:
        with tempfile.TemporaryDirectory(prefix="twentyone-metrics-") as folder:
            os.environ[metrics.SHARED_FOLDER] = folder
            Multiprocess(config, sockets=[listener]).run()
        return
    server = uvicorn.Server(config)
    with contextlib.suppress(KeyboardInterrupt):
        server.run([listener])
    if not server.started:
        raise CannotServe("The server could not start. The log above says why.")


async def _check_store(settings: Settings) -> None:
    if settings.workers > 1 and not is_redis(settings.store):
        raise CannotOpen(
            "Several workers need a Redis: they cannot hear each other's moves through SQLite."
        )
    store = await open_store(settings.store, serving=True)
    try:
        for warning in await store.warnings():
            log.warning("%s", warning)
    finally:
        await store.close()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2**16 if hard == resource.RLIM_INFINITY else hard
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server(
            (settings.host, settings.port),
            family=family,
            backlog=BACKLOG,
            dualstack_ipv6=settings.host == "::",
        )
    except (OSError, ValueError) as error:
        raise CannotServe(f"Cannot listen on {settings.host}:{settings.port}: {error}") from error


def _announce(settings: Settings) -> None:
    everywhere = settings.host in ("0.0.0.0", "::")
    print(f"Twenty-One is at {url_for(settings, '127.0.0.1' if everywhere else settings.host)}/")
    if others := settings.public_url or (everywhere and network_url(settings)):
        print(f"Others can join at {others}/")
    sys.stdout.flush()
