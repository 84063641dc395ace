import contextlib

import pytest

from tests.faults.rigged import Rigged
from tests.harness.proxy import Proxy


@pytest.fixture
def rigged(tmp_path):
    """`rigged(store, *flags, rigs=[…])` is `serve` for a server with rigs."""
    servers = []
    with contextlib.ExitStack() as stack:

        def start(store, *flags, rigs):
            servers.append(stack.enter_context(Rigged(tmp_path, store, *flags, rigs=rigs)))
            return servers[-1]

        yield start
    for server in servers:
        server.check_log()


@pytest.fixture
def proxy(redis):
    with Proxy(redis) as running:
        yield running
