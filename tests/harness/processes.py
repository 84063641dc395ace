import contextlib
import http.client
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import redis

from tests.harness.forking import Forked
from tests.harness.waiting import PATIENCE

ROOT = Path(__file__).parents[2]

_reservations = []


def keep_freed_memory():
    """For the processes started from now on. Left alone, glibc returns NumPy's large arrays to the
    kernel and takes them again, which is a third of the solver's time on a virtual machine.
    """
    os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(32 * 2**20))
    os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", str(512 * 2**20))


def free_port():
    """A port that stays ours while its server restarts.

    It is below the range of outgoing connections, and a UDP socket of the same number tells other
    test processes that it is taken.
    """
    while True:
        port = random.SystemRandom().randrange(10_000, 20_000)
        reservation = socket.socket(type=socket.SOCK_DGRAM)
        try:
            reservation.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            reservation.close()
        else:
            _reservations.append(reservation)
            return port


class Process:
    """Use it in a `with`, which starts it and in the end kills it."""

    def __init__(self, folder):
        self.port = free_port()
        self.folder = Path(folder) / f"{type(self).__name__.lower()}-{self.port}"
        self.folder.mkdir(parents=True)
        self.log = self.folder / "log.txt"
        self.process = None
        self.env = {}

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    def start(self, wait=True):
        env = {k: v for k, v in os.environ.items() if not k.startswith("TWENTYONE_")} | self.env
        with self.log.open("ab") as log:
            self.process = self.launch(self.command(), log, env)
        return self.wait_until_ready() if wait else self

    def launch(self, command, log, env):
        return subprocess.Popen(
            command, stdout=log, stderr=log, cwd=ROOT, env=env, start_new_session=True
        )

    def wait_until_ready(self):
        deadline = time.monotonic() + 2 * PATIENCE
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"It did not start:\n{self.log.read_text()}")
            time.sleep(0.01)
        return self

    def kill(self):
        """SIGKILL, for it and all that it started."""
        if self.process and self.process.poll() is None:
            # One that has only just been forked may have no group of its own yet.
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.kill()
            self.process.wait()

    def terminate(self):
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def restart(self):
        self.kill()
        return self.start()


class RedisServer(Process):
    """With the persistence that docs ask of operators."""

    def __init__(self, folder, *flags):
        super().__init__(folder)
        self.flags = flags
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis.from_url(self.url, protocol=2)

    def command(self):
        name = os.environ.get("REDIS_SERVER", "redis-server")
        program = shutil.which(name)
        assert program, f"{name} was not found. `make test` installs redis-server."
        return [
            *(program, "--bind", "127.0.0.1", "--port", str(self.port), "--dir", self.folder),
            *("--save", "", "--appendonly", "yes", "--appendfsync", "always", *self.flags),
        ]

    def answers(self):
        try:
            return self.client.ping()
        except redis.RedisError:
            return False


class Server(Process):
    """`twentyone serve`. With no `store`, it has an SQLite file of its own."""

    def __init__(self, folder, store=None, *flags):
        super().__init__(folder)
        self.store = str(store or self.folder / "twentyone.db")
        self.flags = [str(flag) for flag in flags]
        self.url = f"http://127.0.0.1:{self.port}"
        self.stack("")

    def stack(self, cards):
        """These cards top every shuffle from now on, in deal order. "" shuffles honestly again."""
        (self.folder / "next.txt").write_text(cards)
        (self.folder / "next.txt").replace(self.folder / "top.txt")

    def command(self):
        return [
            *(sys.executable, "-m", "tests.harness.stacked", self.folder / "top.txt", "serve"),
            *("--port", str(self.port), "--store", self.store, *self.flags),
        ]

    def launch(self, command, log, env):
        """The tests' own entry points are forked. Any other command starts from nothing."""
        if command[1] == "-m" and command[2].startswith("tests."):
            return Forked(command[2], command[3:], log, ROOT, env)
        return super().launch(command, log, env)

    def answers(self):
        link = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        with contextlib.closing(link), contextlib.suppress(OSError):
            link.request("GET", "/healthz")
            return link.getresponse().status == 200
        return False

    def check_log(self):
        assert "Traceback" not in self.log.read_text(), self.log.read_text()
