import contextlib

import pytest
from hypothesis import HealthCheck, settings

from tests.harness import RedisServer, Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def redis(tmp_path):
    """A Redis of the test's own."""
    with RedisServer(tmp_path) as server:
        yield server


@pytest.fixture(params=["sqlite", "redis"])
def where(request, tmp_path):
    """An empty store of each kind, as `--store` takes it."""
    if request.param == "redis":
        return request.getfixturevalue("redis").url
    return str(tmp_path / "twentyone.db")


@pytest.fixture
def serve(tmp_path):
    """`serve(store=None, *flags)` starts a server that ends with the test, and must not crash."""
    servers = []
    with contextlib.ExitStack() as stack:

        def start(store=None, *flags):
            servers.append(stack.enter_context(Server(tmp_path, store, *flags)))
            return servers[-1]

        yield start
    for server in servers:
        assert "Traceback" not in server.log.read_text(), server.log.read_text()
