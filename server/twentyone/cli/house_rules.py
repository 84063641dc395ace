"""The options that choose a rule set, shared by `advise` and `simulate`."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from twentyone.engine.rules import RULE_SETS, BadRules, Changes, Rules, changes_from, rules_for

Command = TypeVar("Command", bound=Callable[..., None])


def house_rules(command: Command) -> Command:
    for switch in ("surrender", "double-after-split", "hits-soft-17"):
        flags = f"--{switch}/--no-{switch}"
        command = click.option(flags, default=None, help="Casino only.")(command)
    command = click.option("--decks", type=int, help="Casino only: 1, 2, 4, 6 or 8.")(command)
    names = click.Choice([*RULE_SETS], case_sensitive=False)
    return click.option("--rules", type=names, default="normal", show_default=True)(command)


def chosen_rules(rules: str, **options: Any) -> tuple[Rules, Changes]:
    try:
        changes = changes_from(rules, {k: v for k, v in options.items() if v is not None})
    except BadRules as error:
        raise click.UsageError(str(error)) from None
    return rules_for(rules, changes), changes
