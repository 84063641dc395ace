"""How a server was asked to run."""

from dataclasses import dataclass

from twentyone.tables.table import Clocks


@dataclass(frozen=True, kw_only=True)
class Settings:
    store: str
    host: str = "127.0.0.1"
    port: int = 8021
    workers: int = 1
    root_path: str = ""
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    bet_seconds: float = 15
    turn_seconds: float = 20
    house_bots: int = 0
    rate_limits: bool = True
    keep_days: int = 90
    about: str | None = None
    """The operator's own words for the About page."""
    blocked_names: str | None = None
    """The text of the operator's list."""

    @property
    def clocks(self) -> Clocks:
        return Clocks(self.bet_seconds, self.turn_seconds)
