"""A real Redis Cluster on loopback, and the things that happen to one."""

import time

import redis
from redis.crc import REDIS_CLUSTER_HASH_SLOTS as SLOTS
from redis.crc import key_slot

from tests.harness.processes import RedisServer
from tests.harness.waiting import PATIENCE

MASTERS = 3
NODE_TIMEOUT_MS = 15_000


def _wait(check):
    deadline = time.monotonic() + PATIENCE
    while not check():
        assert time.monotonic() < deadline, "The cluster did not settle."
        time.sleep(0.05)


def _cluster(node, *words):
    """Split in two words, the command escapes redis-py's parsing of its reply."""
    return node.client.execute_command("CLUSTER", *words)


def slot_of(tag):
    """The slot of keys with `{tag}` in them."""
    return key_slot(tag.encode())


class RedisCluster:
    """Three masters, each with a replica if asked. Its methods block until they are done."""

    def __init__(self, folder, replicas=False):
        flags = (
            *("--cluster-enabled", "yes", "--cluster-node-timeout", str(NODE_TIMEOUT_MS)),
            *("--cluster-require-full-coverage", "no", "--cluster-replica-validity-factor", "0"),
            *("--cluster-allow-replica-migration", "no", "--repl-diskless-sync-delay", "0"),
            *("--repl-ping-replica-period", "1"),
        )
        self.nodes = [RedisServer(folder, *flags) for _ in range(MASTERS * (1 + replicas))]
        self.url = self.nodes[0].url.replace("redis://", "redis+cluster://")
        self._ids = {}

    def __enter__(self):
        try:
            self._form()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        for node in self.nodes:
            node.kill()

    def _form(self):
        for node in self.nodes:
            node.start(wait=False)
        for number, node in enumerate(self.nodes):
            node.wait_until_ready()
            self._ids[node] = _cluster(node, "MYID")
            _cluster(node, "SET-CONFIG-EPOCH", number + 1)
            if number < MASTERS:
                first, beyond = (SLOTS * n // MASTERS for n in (number, number + 1))
                _cluster(node, "ADDSLOTS", *range(first, beyond))
        for number, node in enumerate(self.nodes):
            for other in self.nodes[:number]:
                _cluster(node, "MEET", "127.0.0.1", other.port)
        for master, replica in zip(self.nodes, self.nodes[MASTERS:], strict=False):
            _wait(lambda: self._ids[master] in _cluster(replica, "NODES"))  # noqa: B023
            _cluster(replica, "REPLICATE", self._ids[master])
        self.settle()

    def settle(self):
        """Wait until all nodes are up, agree on the slots, and replicas have caught up."""
        _wait(self._settled)

    def _settled(self):
        try:
            maps = [sorted(_cluster(node, "SLOTS")) for node in self.nodes]
            owners = [[(first, last, own[1]) for first, last, own, *_ in each] for each in maps]
            return (
                all(each == owners[0] for each in owners)
                and sum(last - first + 1 for first, last, _ in owners[0]) == SLOTS
                and all(self._is_well(node) for node in self.nodes)
            )
        except redis.RedisError:
            return False

    def _is_well(self, node):
        others = _cluster(node, "NODES")
        return (
            b"cluster_state:ok" in _cluster(node, "INFO")
            and b"fail" not in others
            and others.count(b"slave") == len(self.nodes) - MASTERS
            and node.client.info("replication").get("master_link_status", "up") == "up"
        )

    def _running(self):
        return [node for node in self.nodes if node.process.poll() is None]

    def masters(self):
        return [node for node in self._running() if node.client.role()[0] == b"master"]

    def master_of(self, tag):
        slot, ranges = slot_of(tag), _cluster(self._running()[0], "SLOTS")
        port = next(own[1] for first, last, own, *_ in ranges if first <= slot <= last)
        return next(node for node in self.nodes if node.port == port)

    def replica_of(self, master):
        return next(
            node
            for node in self._running()
            if node.client.info("replication").get("master_port") == master.port
        )

    def begin_move(self, tag):
        """Start moving a slot to another master, as `redis-cli --cluster reshard` does."""
        source = self.master_of(tag)
        masters = self.masters()
        target = masters[masters.index(source) - 1]
        _cluster(target, "SETSLOT", slot_of(tag), "IMPORTING", self._ids[source])
        _cluster(source, "SETSLOT", slot_of(tag), "MIGRATING", self._ids[target])
        return source, target

    def move_keys(self, tag, source, target, count):
        """False if none were left."""
        keys = _cluster(source, "GETKEYSINSLOT", slot_of(tag), count)
        if keys:
            source.client.migrate("127.0.0.1", target.port, keys, 0, PATIENCE * 1000)
        return bool(keys)

    def finish_move(self, tag, source, target):
        while self.move_keys(tag, source, target, 10):
            pass
        for node in dict.fromkeys([target, source, *self.masters()]):
            _cluster(node, "SETSLOT", slot_of(tag), "NODE", self._ids[target])
        self.settle()

    def move_slot(self, tag):
        self.finish_move(tag, *self.begin_move(tag))

    def hand_over(self, master):
        """A planned failover: the master waits for its replica to catch up."""
        replica = self.replica_of(master)

        def promoted():
            if replica.client.role()[0] == b"master":
                return True
            _cluster(replica, "FAILOVER")
            time.sleep(0.5)
            return False

        _wait(promoted)
        self.settle()

    def fail_over(self, master, replica, timeout_ms=1500):
        """Have the cluster soon give up on a dead or frozen master, and promote its replica."""
        others = [node for node in self.nodes if node is not master]
        for node in others:
            node.client.config_set("cluster-node-timeout", timeout_ms)
        _wait(lambda: replica.client.role()[0] == b"master")
        for node in others:
            node.client.config_set("cluster-node-timeout", NODE_TIMEOUT_MS)
