"""The fault run: bots play while things break, and a checker looks for anything lost or doubled.

python -m tests.faults.run --help. docs/reliability.md has the method and the figures.
"""

import argparse
import asyncio
import contextlib
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass

from tests.faults.bots import Crowd
from tests.faults.checker import Finding, check
from tests.faults.ledger import Ledger
from tests.faults.mischief import Cluster, SingleRedis
from tests.faults.rigged import RIGS
from tests.harness import eventually

SITES = {"redis": SingleRedis, "cluster": Cluster}


@dataclass
class Report:
    ledger: Ledger
    faults: list[str]
    recoveries: list[float]
    """For each fault, the seconds from its end until every player had had another move accepted."""
    findings: list[Finding]

    @property
    def failures(self):
        return [finding for finding in self.findings if not finding.failover]

    def __str__(self):
        ledger, recoveries = self.ledger, self.recoveries
        lines = [
            f"{len(self.faults)} faults: {_tally(self.faults)}",
            f"{ledger.acks:,} acknowledged moves by {len(ledger.players):,} players at"
            f" {len(ledger.tables):,} tables, with {sum(ledger.reconnects.values()):,} reconnects",
            f"{ledger.found_saved:,} unanswered moves were sent again and had been saved already",
            f"Everyone was playing again after {statistics.median(recoveries):.1f} s (median),"
            f" {max(recoveries):.1f} s (slowest: {self.faults[recoveries.index(max(recoveries))]})",
            *(
                f"Lost in {fault}: {_tally(f.kind for f in self.findings if f.failover == fault)}"
                for fault in sorted({risk[0] for risk in ledger.risks})
            ),
            f"Failures: {_tally(f.kind for f in self.failures)}",
        ]
        return "\n".join(lines + [f"  {f.kind}: {f.detail}" for f in self.failures[:20]])


def _tally(names):
    return ", ".join(f"{name} {count}" for name, count in sorted(Counter(names).items())) or "none"


def schedule(kinds, count, seed):
    """Every kind comes once before any comes again."""
    chance, faults = random.Random(seed), []
    while len(faults) < count:
        faults += chance.sample(kinds, len(kinds))
    return faults[:count]


@contextlib.asynccontextmanager
async def playing(crowd):
    async with asyncio.TaskGroup() as group:
        task = group.create_task(crowd.play())
        yield
        crowd.stopping = True
        await eventually(task.done)


async def everyone_moves(crowd):
    before = {bot: bot.acks for bot in crowd.players}
    # The first may be the answer to a move from before.
    await eventually(lambda: all(bot.acks > acks + 1 for bot, acks in before.items()))


async def fault_run(site, faults, moves, seed, solos, parties, say=lambda line: None):
    """`moves` are spread evenly between the `faults`."""
    ledger, recoveries = site.ledger, []
    await asyncio.to_thread(site.start)
    crowd = Crowd(ledger, [node.url for node in site.nodes], seed, solos, parties)
    async with playing(crowd):
        await everyone_moves(crowd)
        for number, fault in enumerate(faults, 1):
            while ledger.acks < moves * number / len(faults):
                await everyone_moves(crowd)
            say(f"{number}/{len(faults)} {fault}, after {ledger.acks:,} moves")
            await asyncio.to_thread(getattr(site, fault))
            ended = time.monotonic()
            await everyone_moves(crowd)
            recoveries.append(time.monotonic() - ended)
    findings = await check(ledger, site.nodes[0].url)
    for node in site.nodes:
        if "Traceback" in (log := node.log.read_text()):
            findings.append(Finding("crash", log[log.index("Traceback") :][:4000]))
    return Report(ledger, faults, recoveries, findings)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--store", choices=SITES, help="only this one (default: each in turn)")
    parser.add_argument("--faults", type=int, default=100, help="for each store")
    parser.add_argument("--moves", type=int, default=100_000, help="at least, for each store")
    parser.add_argument("--seed", type=int, default=21)
    parser.add_argument("--plant", choices=[rig for rig in RIGS if rig.startswith("bug_")])
    options = parser.parse_args()
    failed = False
    for store in [options.store] if options.store else SITES:
        kind, seed, began = SITES[store], options.seed, time.monotonic()
        faults = schedule(kind.FAULTS, max(1, options.faults), seed)
        with (
            tempfile.TemporaryDirectory(prefix="twentyone-faults-") as folder,
            kind(folder, Ledger(), seed, 3, [options.plant] if options.plant else []) as site,
        ):
            report = asyncio.run(fault_run(site, faults, options.moves, seed, 12, 3, _progress))
        print(f"\n{store}, seed {seed}, {time.monotonic() - began:.0f} s\n{report}\n", flush=True)
        failed = failed or bool(report.failures)
    return int(failed)


def _progress(line):
    print(line, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main())
