"""What a player is told about themselves."""

from typing import Any

from msgspec.structs import asdict

from twentyone.clock import DAY
from twentyone.engine.rules import RULE_SETS
from twentyone.engine.state import whole
from twentyone.players.player import Player, load_matches
from twentyone.players.settlement import with_result
from twentyone.players.stats import Standing, Tally
from twentyone.store.base import Store
from twentyone.tables.storage import load_readable
from twentyone.tables.table import seat_of
from twentyone.tables.view import summary


async def profile(store: Store, player: Player) -> dict[str, Any]:
    tables = [stored.table for stored in await load_readable(store, player.tables)]
    # Results that are still on their way are shown already.
    for table in tables:
        player, _ = with_result(player, table)
    return {
        "id": player.id,
        "name": player.name,
        "bot": player.bot,
        "tables": [
            summary(table, player.id)
            for table in tables
            if table.game.phase != "over" and seat_of(table, player.id) is not None
        ],
        "stats": {
            name: _stats(player.standings.get(name, Standing()).all, rules.race)
            for name, rules in RULE_SETS.items()
        },
    }


def _stats(tally: Tally, race: bool) -> dict[str, float]:
    played = tally.wins + tally.losses
    stats = {
        "wins": tally.wins,
        "losses": tally.losses,
        "win_rate": tally.wins / played if played else 0.0,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
    }
    return stats if race else stats | {"profit": whole(tally.profit_halves), "rounds": tally.rounds}


async def history(store: Store, player: Player) -> dict[str, Any]:
    return {
        "matches": [asdict(match) for match in await load_matches(store, player.id)],
        "profit": {
            name: [
                [day * DAY, whole(halves)]
                for day, halves in player.standings.get(name, Standing()).days
            ]
            for name, rules in RULE_SETS.items()
            if not rules.race
        },
    }
