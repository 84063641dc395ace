"""`twentyone simulate`"""

import json
import os
import secrets
import signal
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import click

from twentyone.cli.house_rules import chosen_rules, house_rules
from twentyone.coach import simulate as games
from twentyone.coach.simulate import CHIPS_ROUNDS, PLAYERS, Tally
from twentyone.coach.threads import one_thread


@click.command()
@house_rules
@click.option(
    "--player",
    type=click.Choice([*PLAYERS], case_sensitive=False),
    default="book",
    show_default=True,
    help="mimic hits below 17, book follows the chart, best follows the solver.",
)
@click.option(
    "--matches",
    type=click.IntRange(min=1),
    default=10_000,
    show_default=True,
    help=f"In a chips game, a match is {CHIPS_ROUNDS} rounds.",
)
@click.option("--seed", help="The same seed gives the same result, on any number of cores.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def simulate(player: str, matches: int, seed: str | None, as_json: bool, **house: Any) -> None:
    """Play many matches on all cores, and say how often they are won."""
    rules, changes = chosen_rules(**house)
    seed = secrets.token_hex(4) if seed is None else seed
    # Batches of under a second keep the bar moving and the cores evenly busy.
    size = max(1, (10 if player == "best" else 500) // (1 if rules.race else 5))
    tally = Tally()
    with click.progressbar(length=matches, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        work = partial(games.simulate, rules.name, changes, player, seed)
        for part in _on_all_cores(work, matches, size):
            tally += part
            bar.update(part.matches)
    result = {"rules": rules.name, "player": player, "matches": matches, "seed": seed}
    result |= {"wins": tally.wins, "win_rate": tally.win_rate, "interval": tally.win_interval}
    if not rules.race:
        result |= {"ev": tally.stakes_per_round, "ev_interval": tally.stakes_interval}
    if as_json:
        click.echo(json.dumps(result))
        return
    low, high = tally.win_interval
    did = "won" if rules.race else "ended ahead in"
    click.echo(f"{player} {did} {tally.wins:,} of {matches:,} {rules.name} matches (seed {seed})")
    click.echo(f"win rate {tally.win_rate:.2%}, 95% confidence interval {low:.2%} to {high:.2%}")
    if not rules.race and tally.stakes_interval:
        interval = "{:+.4f} to {:+.4f}".format(*tally.stakes_interval)
        click.echo(f"stakes a round {tally.stakes_per_round:+.4f}, 95% interval {interval}")


def _on_all_cores(work: Callable[[range], Tally], matches: int, size: int) -> Iterator[Tally]:
    import multiprocessing

    one_thread()
    batches = (range(start, min(start + size, matches)) for start in range(0, matches, size))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = min(cores or 1, -(-matches // size))
    if workers == 1:
        yield from map(work, batches)
        return
    # Ctrl-C reaches every process. This one answers it, and leaving the block ends the others.
    quiet = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(workers, signal.signal, quiet) as pool:
        yield from pool.imap_unordered(work, batches)
