"""`twentyone import`."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator
from typing import IO

import click

from twentyone.backup.file import BackupError
from twentyone.backup.restore import Backup, restore
from twentyone.cli.options import store_option
from twentyone.cli.upkeep import on_store


@click.command("import")
@store_option
@click.argument("path", metavar="FILE")
def import_(store: str, path: str) -> None:
    """Fill an empty store from a backup. "-" is standard input.

    The whole file is checked before anything is written. If the import is interrupted, run it
    again: until it has finished, no server will start on the store.
    """
    try:
        with _input(path) as file:
            backup = Backup(file)
            notes = on_store(store, lambda opened: restore(opened, backup), filling=True)
    except OSError as error:
        raise click.ClickException(f"Cannot read {path}: {error.strerror}.") from None
    except BackupError as error:
        raise click.ClickException(f"{error} Nothing was imported.") from None
    click.echo("\n".join([*notes, f"Imported the backup ({backup.census})."]))


@contextlib.contextmanager
def _input(path: str) -> Iterator[IO[bytes]]:
    """It is read twice, which a pipe cannot be."""
    with click.open_file(path, "rb") as file:
        if file.seekable():
            yield file
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            yield copy
