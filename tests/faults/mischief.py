"""The processes of a fault run, and the faults. Each fault blocks until it has been undone."""

import contextlib
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

from tests.faults.bots import CHIPS, RACES
from tests.faults.rigged import Rigged
from tests.harness import RedisServer
from tests.harness.cluster import RedisCluster
from tests.harness.proxy import Proxy
from twentyone.store.ids import SHARDS

FLAGS = ("--no-rate-limits", "--bet-seconds", 1, "--turn-seconds", 1)
CLOCK_STEPS = (2, 10, 300, 3600)
"""Seconds from the true time, either way."""
RISK_MARGIN = 1
"""Seconds, for replication's usual lag and for an ack's way to its bot."""


@contextlib.contextmanager
def frozen(process):
    os.kill(process.process.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(process.process.pid, signal.SIGCONT)


@contextlib.contextmanager
def out_of_memory(redis):
    redis.client.config_set("maxmemory", 1)
    try:
        yield
    finally:
        redis.client.config_set("maxmemory", 0)


def _twentyone(*words):
    done = subprocess.run([sys.executable, "-m", "twentyone", *words], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


class Site(contextlib.ExitStack):
    """Server nodes on one store."""

    FAULTS = (
        *("kill_node", "freeze_node", "stop_node", "kill_redis", "freeze_redis"),
        *("flush_scripts", "fill_memory", "drop_replies", "drop_pubsub", "step_clock"),
    )

    def __init__(self, folder, ledger, seed, nodes, rigs=(), longest=4):
        """`longest`: the seconds that a fault may be held for."""
        super().__init__()
        self.ledger, self.random, self._longest = ledger, random.Random(seed), longest
        self._folder, self._count, self._rigs = Path(folder), nodes, rigs

    def start(self):
        self._url, self._shifts = self.start_store(self._folder), [0]
        self.nodes = [self._node(self._url) for _ in range(self._count)]
        for node in self.nodes:
            self.callback(node.start(wait=False).kill)
        for node in self.nodes:
            node.wait_until_ready()

    def _node(self, store):
        return Rigged(self._folder, store, *FLAGS, rigs=["clock", "quick_pace", *self._rigs])

    def back_up(self):
        _twentyone("export", "--store", self._url, self._folder / "backup")

    def restore(self):
        """A server on an SQLite file that the backup has been imported into."""
        _twentyone("import", "--store", self._folder / "restored.db", self._folder / "backup")
        node = self._node(self._folder / "restored.db")
        node.shift_clock(max(self._shifts))
        return self.enter_context(node)

    def catch_up(self):
        """After a step back, a table with nobody at it waits for the clock to come round again."""
        for node in self.nodes:
            node.shift_clock(max(self._shifts))

    def hold(self):
        time.sleep(self.random.uniform(0.05, 1) ** 2 * self._longest)

    def kill_node(self):
        self.random.choice(self.nodes).restart()

    def freeze_node(self):
        with frozen(self.random.choice(self.nodes)):
            self.hold()

    def stop_node(self):
        node = self.random.choice(self.nodes)
        assert node.terminate() == 0, node.log.read_text()
        node.start()

    def kill_redis(self):
        self.some_redis().restart()

    def freeze_redis(self):
        with frozen(self.some_redis()):
            self.hold()

    def flush_scripts(self):
        self.some_redis().client.script_flush()

    def fill_memory(self):
        with out_of_memory(self.some_redis()):
            self.hold()

    def step_clock(self):
        """Nodes take the time from Redis, and each learns of a step at its own next probe."""
        steps = [1000 * sign * seconds for seconds in CLOCK_STEPS for sign in (1, -1)]
        self._shifts.append(self.random.choice([s for s in steps if s != self._shifts[-1]]))
        for node in self.nodes:
            node.shift_clock(self._shifts[-1])
            time.sleep(self.random.uniform(0, 1 / len(self.nodes)))

    def drop_pubsub(self):
        self.some_redis().client.client_kill_filter(_type="pubsub")


class SingleRedis(Site):
    def start_store(self, folder):
        self._redis = self.enter_context(RedisServer(folder))
        self._proxy = self.enter_context(Proxy(self._redis))
        return self._proxy.url

    def some_redis(self):
        return self._redis

    def drop_replies(self):
        chance = random.Random(self.random.random())
        self._proxy.losing = lambda: chance.random() < 0.1
        self.hold()
        self._proxy.losing = lambda: False


class Cluster(Site):
    FAULTS = (*Site.FAULTS, "move_slot", "hand_over", "fail_over", "fail_over_behind")
    TAGS = (*SHARDS, *(f"boards:{rules}" for rules in (*RACES, *CHIPS, "duel")))

    def start_store(self, folder):
        self._cluster = self.enter_context(RedisCluster(folder, replicas=True))
        return self._cluster.url

    def some_redis(self):
        return self.random.choice(self._cluster.masters())

    def _busy_shard(self):
        return [*self.ledger.tables][-1][0]

    def kill_redis(self):
        super().kill_redis()
        self._cluster.settle()

    def fill_memory(self):
        super().fill_memory()
        self._cluster.settle()

    def drop_replies(self):
        """Redis holds replies until its log is synced, so closing connections loses some."""
        master = self.some_redis()
        for _ in range(20):
            master.client.client_kill_filter(_type="normal", skipme=True)
            time.sleep(0.02)

    def move_slot(self):
        tag = self._busy_shard() if self.random.random() < 0.75 else "boards:normal"
        source, target = self._cluster.begin_move(tag)
        self._cluster.move_keys(tag, source, target, 3)
        self.hold()
        self._cluster.finish_move(tag, source, target)

    def hand_over(self):
        self._cluster.hand_over(self.some_redis())

    def fail_over(self):
        self._fail_over("fail_over", behind=False)

    def fail_over_behind(self):
        """The replica is cut off shortly before its master dies, so there is something to lose."""
        self._fail_over("fail_over_behind", behind=True)

    def _fail_over(self, fault, behind):
        master = self._cluster.master_of(self._busy_shard())
        replica = self._cluster.replica_of(master)
        tags = [tag for tag in self.TAGS if self._cluster.master_of(tag) is master]
        began = time.monotonic()
        if behind:
            with frozen(replica):
                master.client.client_kill_filter(_type="replica")
                time.sleep(0.3)
                master.kill()
        master.kill()
        span = (began - RISK_MARGIN, time.monotonic() + RISK_MARGIN)
        self.ledger.risks += [(fault, tag, *span) for tag in tags]
        self._cluster.fail_over(master, replica)
        master.start()
        self._cluster.settle()
