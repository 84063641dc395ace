"""`twentyone player`."""

from datetime import UTC, datetime

import click

from twentyone.backup.unfinished import require_whole
from twentyone.cli.options import store_option
from twentyone.cli.upkeep import on_store
from twentyone.engine.shuffle import Shuffler
from twentyone.players import account
from twentyone.players.player import Player
from twentyone.store.base import Store
from twentyone.tables.live.registry import Tables


@click.group()
def player() -> None:
    """Look up, rename or remove a player, also while the store is being served.

    WHO is a name or an id.
    """


@player.command()
@store_option
@click.argument("who")
def show(store: str, who: str) -> None:
    """Say who has this name or id."""
    click.echo(_described(_find(store, who)))


@player.command()
@store_option
@click.argument("who")
@click.argument("name", required=False)
def rename(store: str, who: str, name: str | None) -> None:
    """Give a player NAME, or a friendly name if there is none."""
    found = _find(store, who)

    async def work(opened: Store) -> Player:
        tables = Tables(opened, Shuffler())
        if name is None:
            return await account.rename_at_random(tables, found)
        return await account.rename(tables, found, name)

    click.echo(f"{found.name} ({found.id}) is now {on_store(store, work).name}.")


@player.command()
@store_option
@click.argument("who")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def remove(store: str, who: str, yes: bool) -> None:
    """Delete a player, their solo tables and their places on the boards, for good."""
    found = _find(store, who)
    if not yes:
        click.confirm(f"{_described(found)}\nRemove them for good?", abort=True)
    on_store(store, lambda opened: account.delete(Tables(opened, Shuffler()), found.id))
    click.echo(f"{found.name} ({found.id}) has been removed.")


def _find(where: str, who: str) -> Player:
    async def work(store: Store) -> list[Player]:
        await require_whole(store)
        return await account.known_as(store, who)

    match on_store(where, work):
        case [found]:
            return found
        case []:
            raise click.ClickException(f"No player has the name or id {who!r}.")
        case both:
            raise click.ClickException(
                f"That is the id of {both[0].name}, and the name of player {both[1].id}."
                " To mean the name, write it in capitals."
            )


def _described(found: Player) -> str:
    joined, seen = (datetime.fromtimestamp(at / 1000, UTC) for at in (found.created, found.seen))
    races = sum(each.all.wins + each.all.losses for each in found.standings.values())
    return (
        f"{found.name} ({found.id}){', a bot' if found.bot else ''}: joined {joined:%Y-%m-%d},"
        f" last seen {seen:%Y-%m-%d}, races finished: {races}."
    )
