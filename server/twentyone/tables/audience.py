"""Keeping each socket at a table up to date."""

from typing import Any, Protocol

import msgspec

from twentyone.engine.view import View
from twentyone.tables.diff import Replace, diff, race_move
from twentyone.tables.table import Table
from twentyone.tables.view import own_views, shared_view

encode = msgspec.msgpack.Encoder().encode

NO_SUCH_TABLE = 4404
TRY_AGAIN = 1013
BROKEN = 1011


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
        self, table: Table, version: int, now: int, mover: Viewer | None = None, ack: str = ""
    ) -> None:
        """`mover` is the viewer whose move made the one change since the last call."""
        if not (self.viewers and self._shown):
            return
        if mover and table.game.race:
            ops = race_move(self._shown.game, table.game)
        else:
            ops = diff(shared_view(self._shown), shared_view(table))
        yous, old_yous = own_views(table), self._yous
        self._shown, self._yous = table, yous
        patch: dict[str, Any] = {"type": "patch", "v": version, "ops": ops}
        if table.clocks:
            patch["now"] = now
        for_spectators = None
        for viewer in self.viewers:
            player = viewer.player
            if player in yous or player in old_yous or viewer is mover:
                own, you = patch.copy(), yous.get(player)
                if you != old_yous.get(player):
                    own["ops"] = [*ops, Replace("/you", you)]
                if viewer is mover:
                    own["ack"] = ack
                viewer.send(encode(own))
            elif ops:
                for_spectators = for_spectators or encode(patch)
                viewer.send(for_spectators)

    def tell(self, message: dict[str, Any]) -> None:
        encoded = encode(message)
        for viewer in self.viewers:
            viewer.send(encoded)

    def dismiss(self, code: int, reason: str) -> None:
        viewers, self.viewers = self.viewers, {}
        for viewer in viewers:
            viewer.close(code, reason)
