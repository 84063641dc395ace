"""Keeping each socket at a table up to date."""

from typing import Any, Protocol

import msgspec

from twentyone.engine.view import View
from twentyone.tables.patches import Replace, diff, race_move
from twentyone.tables.table import Table
from twentyone.tables.view import own_views, shared_view

encode = msgspec.msgpack.Encoder().encode

NO_SUCH_TABLE = 4404
TRY_AGAIN = 1013
BROKEN = 1011


class Patch(msgspec.Struct, tag="patch", omit_defaults=True, gc=False):
    v: int
    ops: list[Replace]
    now: int | None = None
    ack: str | None = None


class Viewer(Protocol):
    """A socket. Nothing here waits, so no viewer can hold up another."""

    player: str | None

    def welcomed(self) -> None: ...

    def send(self, message: bytes) -> None: ...

    def close(self, code: int, reason: str) -> None: ...


class Audience:
    """All its viewers hold the same version, so one diff serves every spectator."""

    def __init__(self) -> None:
        self.viewers: dict[Viewer, None] = {}
        self._shown: Table | None = None
        self._yous: dict[str | None, View] = {}

    def welcome(self, viewer: Viewer, table: Table, version: int, now: int) -> None:
        if not self.viewers:
            self._shown, self._yous = table, own_views(table)
        self.viewers[viewer] = None
        view = shared_view(table) | {"you": self._yous.get(viewer.player)}
        viewer.send(encode({"type": "state", "v": version, "view": view, "now": now}))
        viewer.welcomed()

    def show(
        self, table: Table, version: int, now: int | None, mover: Viewer | None, ack: str
    ) -> None:
        """`now` is for tables with clocks. `mover` made the one change since the last call."""
        if not (self.viewers and self._shown):
            return
        if mover and table.game.race:
            ops = race_move(self._shown.game, table.game)
        else:
            ops = diff(shared_view(self._shown), shared_view(table))
        yous, old_yous = own_views(table), self._yous
        self._shown, self._yous = table, yous
        for_spectators = None
        for viewer in self.viewers:
            player = viewer.player
            if player in yous or player in old_yous or viewer is mover:
                you = yous.get(player)
                own = ops if you == old_yous.get(player) else [*ops, Replace("/you", you)]
                viewer.send(encode(Patch(version, own, now, ack if viewer is mover else None)))
            elif ops:
                for_spectators = for_spectators or encode(Patch(version, ops, now))
                viewer.send(for_spectators)

    def tell(self, message: dict[str, Any]) -> None:
        encoded = encode(message)
        for viewer in self.viewers:
            viewer.send(encoded)

    def dismiss(self, code: int, reason: str) -> None:
        viewers, self.viewers = self.viewers, {}
        for viewer in viewers:
            viewer.close(code, reason)
