"""`twentyone export`."""

import os
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO

import click

from twentyone.backup.capture import capture
from twentyone.backup.file import replacing
from twentyone.cli.options import store_option
from twentyone.cli.upkeep import on_store


@click.command()
@store_option
@click.argument("path", metavar="FILE")
def export(store: str, path: str) -> None:
    """Back a store up to FILE, also while it is being served. "-" is standard output.

    Keep the file secret: it tells the cards to come at every unfinished table.
    """
    try:
        with _output(path, store) as file:
            census = on_store(store, lambda opened: capture(opened, file))
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from None
    click.echo(f"Exported the store ({census}).", err=path == "-")


def _output(path: str, store: str) -> AbstractContextManager[IO[bytes]]:
    if path == "-":
        output = click.open_file("-", "wb")
        if output.isatty():
            raise click.ClickException("A backup is not text. Send it to a file or a pipe.")
        return nullcontext(output)
    target, source = Path(os.path.realpath(path)), os.path.realpath(Path(store).expanduser())
    if str(target) in (source + suffix for suffix in ("", "-wal", "-shm", ".lock")):
        raise click.ClickException(f"{path} is the store itself. Give the backup another name.")
    if target.exists() and not target.is_file():
        raise click.ClickException(f'{path} is not a file. For standard output, give "-".')
    if target.exists():
        with target.open("rb") as old:
            if old.read(16) == b"SQLite format 3\0":
                raise click.ClickException(f"{path} is a database. Give the backup another name.")
    return replacing(target)
