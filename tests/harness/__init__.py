"""Real servers, a real Redis and real sockets for tests, all on loopback."""

from tests.harness.players import Player, Socket
from tests.harness.processes import RedisServer, Server, free_port
from tests.harness.waiting import eventually

__all__ = ["Player", "RedisServer", "Server", "Socket", "eventually", "free_port"]
