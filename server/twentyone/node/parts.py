"""The parts of one server process."""

from dataclasses import dataclass

from twentyone.engine.shuffle import Shuffler
from twentyone.node.limits import Limits
from twentyone.node.settings import Settings
from twentyone.players.settlement import Courier
from twentyone.store.base import Store
from twentyone.tables.live.demo_bots import DemoBots
from twentyone.tables.live.lobby import Lobby
from twentyone.tables.live.registry import Tables
from twentyone.workers.lanes import Workers


@dataclass(frozen=True)
class Node:
    settings: Settings
    store: Store
    tables: Tables
    demo_bots: DemoBots
    lobby: Lobby
    courier: Courier
    limits: Limits
    workers: Workers

    @classmethod
    def on(cls, store: Store, settings: Settings, shuffler: Shuffler) -> "Node":
        tables, courier = Tables(store, shuffler), Courier(store)
        tables.result_listener = courier.owe
        bots, limits = DemoBots(tables, settings.house_bots), Limits(settings.rate_limits)
        return cls(settings, store, tables, bots, Lobby(store, bots), courier, limits, Workers())
