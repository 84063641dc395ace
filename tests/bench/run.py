"""`make bench`: the server beside its baselines, interleaved, as medians and ratios."""

import argparse
import os
import resource
import statistics
from functools import partial
from pathlib import Path

import uvloop

from tests.bench import scenarios
from tests.bench.rig import Peers
from tests.harness.processes import ROOT


def groups(peers):
    """For each group: the figures to compare, and its runs. Ratios are to the first run's."""

    def ours(scenario, *arguments):
        return lambda: uvloop.run(scenario(*arguments))

    def theirs(scenario):
        return peers and partial(peers.run, scenario)

    return {
        "paced": (
            ["per_cpu_s"],
            {"Colyseus": theirs("race/colyseus-paced"), "Redis": ours(scenarios.paced)},
        ),
        "fsync": (
            ["per_cpu_s"],
            {
                "Colyseus, fsync always": theirs("race/colyseus-fsync"),
                "Redis, fsync always": ours(scenarios.moves, "redis+fsync"),
            },
        ),
        "moves": (
            ["per_cpu_s"],
            {
                "Colyseus": theirs("race/colyseus"),
                "Redis": ours(scenarios.moves, "redis"),
                "Redis, opening races too": ours(scenarios.turnover),
                "SQLite": ours(scenarios.moves, "sqlite"),
                "boardgame.io, not saving": theirs("bgio/full-state"),
            },
        ),
        "spectators": (
            ["per_cpu_s"],
            {"Colyseus": theirs("fanout/colyseus"), "Redis": ours(scenarios.spectators)},
        ),
        "memory": (
            ["kib_per_conn"],
            {"Colyseus": theirs("idle/colyseus"), "Redis": ours(scenarios.memory)},
        ),
        "latency": (
            ["p99_ms"],
            {"Echo": peers and ours(scenarios.latency, peers), "Redis": ours(scenarios.latency)},
        ),
        "climb": (["stall_ms"], {"Redis": ours(scenarios.climb)}),
        "growth": (
            ["move_us", "lobby_us", "board_us"],
            {
                "10,000 players, 1,000 tables": ours(scenarios.growth, 1),
                "100,000 players, 10,000 tables": ours(scenarios.growth, 10),
            },
        ),
        "rounds": (
            ["move_us"],
            {
                "After 200": ours(scenarios.long_play, 200),
                "After 2,000": ours(scenarios.long_play, 2000),
            },
        ),
        "soak": ([], {"Redis": ours(scenarios.soak)}),
    }


def report(compared, results):
    first = next(iter(results.values()))
    for name, runs in results.items():
        numbers = [key for key, value in runs[0].items() if isinstance(value, int | float)]
        print(f"  {name}")
        for key in numbers:
            values = [run[key] for run in runs]
            line = f"    {key:14}{statistics.median(values):12,.2f}"
            if key in compared:
                line += f"  [{min(values):,.1f} to {max(values):,.1f}]"
            if key in compared and runs is not first:
                # Each run is set against the one next to it in time, which shared its conditions.
                ratios = [run[key] / base[key] for run, base in zip(runs, first, strict=True)]
                line += f"  {statistics.median(ratios):.2f} x {next(iter(results))}"
            print(line, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help=", ".join(groups(None)))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--peers", type=Path, default=ROOT.parent / "shared/peers")
    options = parser.parse_args()
    if unknown := set(options.only) - set(groups(None)):
        parser.error(f"there is no benchmark called {unknown.pop()}")
    limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, limit))
    peers = Peers(options.peers) if options.peers.is_dir() else None
    if not peers:
        print(f"There are no baselines in {options.peers}, so the server is measured alone.")
    for group, (compared, runs) in groups(peers).items():
        if group in (options.only or [group]):
            print(f"{group} (load average {os.getloadavg()[0]:.1f})", flush=True)
            results = {name: [] for name, run in runs.items() if run}
            for _ in range(options.runs if compared else 1):
                for name, figures in results.items():
                    figures.append(runs[name]())
            report(compared, results)


if __name__ == "__main__":
    main()
