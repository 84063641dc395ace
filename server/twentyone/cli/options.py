"""Options that several commands share."""

import click
import platformdirs

store_option = click.option(
    "--store",
    envvar="TWENTYONE_STORE",
    show_envvar=True,
    metavar="WHERE",
    default=lambda: str(platformdirs.user_data_path("twentyone", False) / "twentyone.db"),
    help="An SQLite file (by default in your data folder), or a redis://, rediss://, unix:// or"
    " redis+cluster:// address.",
)
