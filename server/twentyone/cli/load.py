"""`twentyone load`."""

import asyncio
import contextlib
import json
import sys
import time

import click

from twentyone.client.load import Load, percentile
from twentyone.refusal import Refused

_SHARES = {"p50": 0.5, "p90": 0.9, "p99": 0.99, "max": 1}


@click.command(context_settings={"show_default": True})
@click.argument("url")
@click.option("--players", default=50, type=click.IntRange(1, 5000), help="Bots, a table each.")
@click.option("--seconds", default=30, type=click.IntRange(1, 3600), help="Stop after this long.")
@click.option("--moves", default=10**6, type=click.IntRange(1, 10**7), help="Or after this many.")
@click.option("--think", default=1.0, type=click.FloatRange(0, 60), help="Mean seconds per move.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def load(url: str, players: int, seconds: int, moves: int, think: float, as_json: bool) -> None:
    """Load a server of your own with bots, and report how quickly it answers.

    The bots play private, unranked races, and are deleted at the end.
    """
    run = Load(url, players, seconds, moves, think)
    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(_with_progress(run))
    except (Refused, ConnectionError, ValueError) as error:
        raise click.ClickException(str(error)) from None
    ordered = sorted(run.latencies)
    times = {
        name: round(percentile(ordered, at) * 1000, 2) for name, at in _SHARES.items() if ordered
    }
    rate = round(len(ordered) / run.elapsed, 1) if run.elapsed else 0
    if as_json:
        counts = {"moves": len(ordered), "matches": run.matches, "moves_per_second": rate}
        click.echo(json.dumps(counts | {"milliseconds": times, "failures": run.failures}))
    else:
        click.echo(f"{len(ordered):,} moves and {run.matches:,} matches in {run.elapsed:.1f} s")
        click.echo(f"{rate:,} moves a second")
        click.echo(", ".join(f"{name} {value:g} ms" for name, value in times.items()))
    for message, bots in run.failures.most_common(5):
        click.echo(f"{bots} of the bots stopped: {message}", err=True)
    if any(message.startswith("Too many") for message in run.failures):
        click.echo("To go past the limits, serve with --no-rate-limits.", err=True)
    if run.left_behind:
        click.echo(f"{run.left_behind} bots could not be deleted. They are unranked.", err=True)
    sys.exit(1 if run.failures or not ordered else 0)


async def _with_progress(run: Load) -> None:
    async def show() -> None:
        started, end = time.monotonic(), "\r" if sys.stderr.isatty() else "\n"
        while True:
            await asyncio.sleep(1)
            if not run.elapsed:
                clock = f"{time.monotonic() - started:.0f} of {run.seconds} s"
                click.echo(f"{clock}: {len(run.latencies):,} moves{end}", err=True, nl=False)

    progress = asyncio.create_task(show())
    try:
        await run.run()
    finally:
        progress.cancel()
