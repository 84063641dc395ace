"""Servers that last the whole run, for tests that need neither an empty store nor a crash."""

import contextlib
import functools

from tests.harness.processes import RedisServer, Server

RELAXED = ("--no-rate-limits", "--bet-seconds", 300, "--turn-seconds", 300)


class CommonServers(contextlib.ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder, self._servers = folder, {}

    def __call__(self, *flags, redis_node=0):
        """It has an SQLite file of its own, or is the numbered node on the one Redis."""
        if (flags, redis_node) not in self._servers:
            store = self._redis.url if redis_node else None
            server = self.enter_context(Server(self._folder, store, *flags))
            self.callback(server.check_log)
            self._servers[flags, redis_node] = server
        server = self._servers[flags, redis_node]
        server.stack("")
        return server

    @functools.cached_property
    def _redis(self):
        return self.enter_context(RedisServer(self._folder))
