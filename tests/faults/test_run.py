"""The short fault run, and proof that its checker can fail."""

import pytest

from tests.faults.ledger import Ledger
from tests.faults.mischief import Cluster, SingleRedis
from tests.faults.run import fault_run, schedule

SEED = 21


async def short_run(folder, kind, faults, moves, nodes=2, rigs=()):
    with kind(folder, Ledger(), SEED, nodes, rigs, longest=1) as site:
        return await fault_run(site, faults, moves, SEED, solos=4, parties=1)


async def test_every_fault_on_one_redis_loses_and_doubles_nothing(tmp_path):
    faults = schedule(SingleRedis.FAULTS, len(SingleRedis.FAULTS), SEED)
    report = await short_run(tmp_path, SingleRedis, faults, 1000)
    assert report.findings == [], str(report)


async def test_on_a_cluster_only_an_unplanned_failover_loses_anything(tmp_path):
    report = await short_run(tmp_path, Cluster, ["move_slot", "fail_over_behind"], 300)
    assert report.failures == [], str(report)


@pytest.mark.parametrize(
    ("bugs", "fault", "moves", "found"),
    [
        ("early_ack", "kill_node", 200, {"lost move"}),
        ("no_receipts counted_twice no_boards", "drop_replies", 1000,
         {"doubled move", "statistics", "board"}),
    ],
)  # fmt: skip
async def test_the_checker_catches_planted_bugs(tmp_path, bugs, fault, moves, found):
    rigs = [f"bug_{bug}" for bug in bugs.split()]
    report = await short_run(tmp_path, SingleRedis, [fault], moves, nodes=1, rigs=rigs)
    assert found <= {finding.kind for finding in report.failures}, str(report)
