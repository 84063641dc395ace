"""The parts of one server process."""

from dataclasses import dataclass

from twentyone.engine.shuffle import Shuffler
from twentyone.players.results import Courier
from twentyone.store.base import Store
from twentyone.tables.house import House
from twentyone.tables.lobby import Lobby
from twentyone.tables.registry import Tables
from twentyone.web.limits import Limits
from twentyone.web.settings import Settings


@dataclass(frozen=True)
class Node:
    settings: Settings
    store: Store
    tables: Tables
    house: House
    lobby: Lobby
    courier: Courier
    limits: Limits

    @classmethod
    def on(cls, store: Store, settings: Settings, shuffler: Shuffler) -> "Node":
        tables, courier = Tables(store, shuffler), Courier(store)
        tables.result_listener = courier.owe
        house, limits = House(tables, settings.house_bots), Limits(settings.rate_limits)
        return cls(settings, store, tables, house, Lobby(store, house), courier, limits)
