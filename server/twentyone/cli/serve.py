"""`twentyone serve`."""

import ipaddress
import math
import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

from twentyone.cli.options import store_option
from twentyone.cli.text_file import TextFile
from twentyone.engine.shuffle import Shuffler
from twentyone.store.base import CannotOpen

Command = TypeVar("Command", bound=Callable[..., Any])

MAX_ABOUT_BYTES = 64 * 1024
MAX_BLOCKED_NAMES_BYTES = 1024 * 1024

_PATH = r"(/[\w~-][\w.~-]*)*"


class _BadOption(click.ClickException):
    exit_code = click.UsageError.exit_code


class _OneLineErrors(click.Command):
    """A service's log should show the cause, and not the usage around it."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise _BadOption(" ".join(error.format_message().split())) from None


def _option(flag: str, **settings: Any) -> Callable[[Command], Command]:
    envvar = "TWENTYONE_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=envvar, show_envvar=True, show_default=True, **settings)


def _seconds(ctx: click.Context, param: click.Parameter, value: float) -> float:
    if not (math.isfinite(value) and 0.01 <= value <= 3600):
        raise click.BadParameter("give a number of seconds from 0.01 to 3600.")
    return value


def _root_path(ctx: click.Context, param: click.Parameter, value: str) -> str:
    path = f"/{value.strip('/')}".rstrip("/")
    if not re.fullmatch(_PATH, path, re.ASCII):
        raise click.BadParameter("give a plain path, such as /games/21.")
    return path


def _public_url(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if value and not re.fullmatch(rf"https?://[\w.:\[\]-]+{_PATH}/?", value, re.ASCII):
        raise click.BadParameter("give a whole address, such as https://example.org/games/21.")
    return value.rstrip("/") if value else None


def _proxies(ctx: click.Context, param: click.Parameter, value: str) -> tuple[str, ...]:
    proxies = tuple(value.replace(",", " ").split())
    for proxy in proxies:
        try:
            ipaddress.ip_network(proxy)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None
    return proxies


@click.command(cls=_OneLineErrors)
@_option("--host", default="127.0.0.1", help="0.0.0.0 serves the whole network.")
@_option("--port", default=8021, type=click.IntRange(0, 65535), help="0 picks a free one.")
@store_option
@_option("--workers", default=1, type=click.IntRange(1, 256), help="More than one needs Redis.")
@_option("--root-path", default="", callback=_root_path, help="The prefix it is served under.")
@_option("--public-url", callback=_public_url, help="Its address as players see it.")
@_option(
    "--trusted-proxies",
    default="",
    callback=_proxies,
    help="Addresses or networks whose X-Forwarded headers are believed, with commas between.",
)
@_option("--bet-seconds", default=15.0, callback=_seconds, help="To bet at a shared table.")
@_option("--turn-seconds", default=20.0, callback=_seconds, help="For each decision there.")
@_option("--house-bots", default=0, type=click.IntRange(0, 20), help="Bots' races to watch.")
@_option(
    "--keep-days",
    default=90,
    type=click.IntRange(1, 36_500),
    help="How long finished tables and their records stay. It applies to those already stored.",
)
@_option(
    "--about",
    type=TextFile(MAX_ABOUT_BYTES),
    help="Who runs this server, and their privacy note, as plain text for the About page.",
)
@_option(
    "--blocked-names",
    type=TextFile(MAX_BLOCKED_NAMES_BYTES),
    help="Words that names may not hold, one a line.",
)
@_option(
    "--no-rate-limits", is_flag=True, help="Lift the limits on rates and counts, for load tests."
)
@click.pass_obj
def serve(shuffler: Shuffler | None, /, no_rate_limits: bool, **options: Any) -> None:
    """Serve the game."""
    from twentyone.node.settings import Settings
    from twentyone.runtime import supervisor

    try:
        supervisor.serve(
            Settings(rate_limits=not no_rate_limits, **options), shuffler or Shuffler()
        )
    except (CannotOpen, supervisor.CannotServe) as error:
        raise click.ClickException(" ".join(str(error).split())) from None
