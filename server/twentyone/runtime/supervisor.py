"""Starting uvicorn, with one process or several."""

import asyncio
import contextlib
import ipaddress
import logging
import logging.config
import os
import signal
import socket
import sys
import tempfile
import threading
import time
from dataclasses import replace
from functools import partial
from typing import Any

import uvicorn
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors.multiprocess import Multiprocess, Process

from twentyone import metrics
from twentyone.backup.unfinished import require_whole
from twentyone.engine.shuffle import Shuffler
from twentyone.node.limits import MAX_FRAME_BYTES
from twentyone.node.settings import Settings
from twentyone.runtime.http_protocol import HttpProtocol
from twentyone.runtime.ws_protocol import WsProtocol
from twentyone.store import open_store
from twentyone.store.address import is_redis
from twentyone.store.base import CannotOpen
from twentyone.web.app import create_app
from twentyone.web.invite import network_url, url_for

log = logging.getLogger(__name__)

DRAIN_SECONDS = 3
"""Then a process is ended whatever it is waiting for, which loses nothing that was acknowledged."""
PING_SECONDS = 20
BACKLOG = 4096
WORKER_START_SECONDS = 30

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


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        limit = threading.Timer(DRAIN_SECONDS, _cut_short)
        limit.daemon = True
        limit.start()
        await super().shutdown(sockets)


def _cut_short() -> None:
    log.warning("Stopping without waiting any longer for slow requests or the store.")
    os._exit(0)


class _Workers(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        """Without uvicorn's pings: while it waits for one, it ignores signals and other workers."""
        for index, worker in enumerate(self.processes):
            if worker.exitcode == STARTUP_FAILURE:
                self.should_exit.set()
            elif worker.exitcode is not None and not self.should_exit.is_set():
                log.error("Worker %s ended with %s. Starting another.", worker.pid, worker.exitcode)
                self.processes[index] = Process(self.config, self.sockets)
                self.processes[index].start()

    def join_all(self) -> None:
        # While this process holds the port, new connections wait on it instead of going elsewhere.
        for listener in self.sockets:
            listener.close()
        deadline = time.monotonic() + DRAIN_SECONDS
        for worker in self.processes:
            worker.process.join(max(0, deadline - time.monotonic()))
            worker.kill()
            worker.join()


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
        http=HttpProtocol,
        ws=WsProtocol,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=[
            each for proxy in settings.trusted_proxies for each in _spellings(proxy)
        ],
        server_header=False,
        access_log=False,
        log_config=_LOGGING,
        # Only for a worker whose supervisor is gone.
        timeout_graceful_shutdown=DRAIN_SECONDS + 1,
        timeout_worker_healthcheck=WORKER_START_SECONDS,
    )
    _announce(settings)
    (_run_workers if settings.workers > 1 else _run_alone)(config, listener)


def _spellings(proxy: str) -> list[str]:
    """A socket that serves both families gives IPv4 addresses in their IPv6 form."""
    network = ipaddress.ip_network(proxy)
    if network.version == 6:
        return [proxy]
    return [proxy, f"::ffff:{network.network_address}/{96 + network.prefixlen}"]


def _run_alone(config: uvicorn.Config, listener: socket.socket) -> None:
    server = _Server(config)
    # uvicorn raises the signal again after draining, which would make the exit status a failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        server.run([listener])
    except KeyboardInterrupt:
        return
    if not server.started:
        raise CannotServe("The server could not start. The log above says why.")


def _run_workers(config: uvicorn.Config, listener: socket.socket) -> None:
    workers = _Workers(config, sockets=[listener])
    with tempfile.TemporaryDirectory(prefix="twentyone-metrics-") as folder:
        os.environ[metrics.SHARED_FOLDER] = folder
        workers.run()
    if any(worker.exitcode == STARTUP_FAILURE for worker in workers.processes):
        raise CannotServe("A worker could not start. The log above says why.")


async def _check_store(settings: Settings) -> None:
    if settings.workers > 1 and not is_redis(settings.store):
        raise CannotOpen(
            "Several workers need a Redis: they cannot hear each other's moves through SQLite."
        )
    store = await open_store(settings.store, serving=True)
    try:
        await require_whole(store)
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
        listener = socket.create_server(
            (settings.host, settings.port),
            family=family,
            backlog=BACKLOG,
            dualstack_ipv6=settings.host == "::",
        )
    except (OSError, ValueError) as error:
        raise CannotServe(f"Cannot listen on {settings.host}:{settings.port}: {error}") from error
    # Connections inherit it. Without uvloop nothing else sets it, and each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(settings: Settings) -> None:
    everywhere = settings.host in ("0.0.0.0", "::")
    print(f"Twenty-One is at {url_for(settings, '127.0.0.1' if everywhere else settings.host)}/")
    if others := settings.public_url or (everywhere and network_url(settings)):
        print(f"Others can join at {others}/")
    sys.stdout.flush()
