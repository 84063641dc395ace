"""A race that is won, since only a win gives a place on a race's boards."""

from tests.harness import eventually

WINNING_DECK = "AS 2H KS 3H  AH 4H KH 5H  AD 6D JD 7H  AC 8D JC 9H  TS 9S TH 8S  QS 9D QH 8C"
"""Four blackjacks and two 20s against 17: ten points on Normal for standing."""


async def own_row(player, board="normal"):
    return (await player.get(f"/api/leaderboards/{board}"))["you"]


async def win_race(server, player, ranked=True):
    """Returns the last view, once the result is on the boards."""
    server.stack(WINNING_DECK)
    socket = await player.play("normal")
    view = await socket.finish()
    await socket.close()
    assert view["summary"]["winner"] == "player"
    if ranked:
        await eventually(lambda: own_row(player))
    return view
