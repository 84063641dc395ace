"""Every screen and dialog holds its text when zoomed, with large text, and at the extremes."""

import pytest

from tests.browser import deals
from tests.browser.layout import faults, longest_name
from tests.harness import Player

pytestmark = []


class Walk:
    """Collects the faults of many screens, so that one run shows them all."""

    def __init__(self):
        self.found = []

    async def check(self, visitor, label, text):
        await visitor.sees(text)
        await visitor.page.locator(".loading").first.wait_for(state="detached")
        self.found += await faults(visitor, label)

    async def dialog(self, visitor, button, text):
        await visitor.page.get_by_role("button", name=button).first.click()
        await self.check(visitor, f"dialog {button}", text)
        await visitor.page.keyboard.press("Escape")


@pytest.fixture
def walk():
    walk = Walk()
    yield walk
    if walk.found:
        pytest.fail("\n".join(walk.found), pytrace=False)


async def test_a_race(server, visit, walk):
    server.stack(deals.WHOLE_MATCH)
    player = await Player.new(server.url, name=longest_name())
    ada = await (await visit(server.url, player=player)).play()
    await ada.ready("playing")
    await walk.check(ada, "race", "Why?")
    await walk.dialog(ada, "Why?", "Why hit?")
    await walk.dialog(ada, "Menu", "Paused")
    await walk.dialog(ada, "Share", "Share this table")
    await ada.press(*deals.WHOLE_MATCH_MOVES[:6])
    await walk.check(ada, "race split", "chance of winning")
    watcher = await (await visit(server.url)).open(f"/t/{ada.table_id}")
    await walk.check(watcher, "race watched", "You are watching")
    await ada.press(*deals.WHOLE_MATCH_MOVES[6:])
    await walk.check(ada, "results", "Your record on Easy")
    await walk.check(watcher, "results watched", "Best run")


async def test_chips(server, visit, walk):
    server.stack(f"9S AD 7H 5H  {deals.FOUR_HANDS}")
    ada = await (await visit(server.url)).play("Casino")
    field = ada.page.get_by_label("Bet amount")
    await field.fill("501")
    await field.press("Enter")
    await walk.check(ada, "bet refused", "Bet a whole number")
    await field.fill("125")
    await ada.press("Deal")
    await walk.check(ada, "insurance", "Costs 62.5")
    await ada.press("Insure")
    await walk.check(ada, "insurance lost", "Insurance −62.5")
    await ada.press("Surrender")
    await walk.check(ada, "surrendered", "Surrendered")
    await ada.press("Deal", *deals.FOUR_HANDS_MOVES)
    await walk.check(ada, "four hands", "Stand")


@pytest.mark.parametrize("seats", [5, 7])
async def test_a_shared_table(server, visit, walk, seats):
    hands = [("8S", "8H"), ("6S", "5S"), ("AS", "KS"), ("TH", "QD"), *[("KC", "7S")] * 3]
    first, second = zip(*hands[:seats], strict=True)
    server.stack(" ".join([*first, "6D", *second, "TD TS TC 9S JD"]))
    players = [await Player.new(server.url, name=longest_name()) for _ in range(seats - 1)]
    table = await players[0].open("casino", seats=seats, private=True)
    for player in players[1:]:
        await player.sit(table)
    watcher = await (await visit(server.url)).open(f"/t/{table}")
    await walk.check(watcher, f"{seats} watched", "Sit here")
    await watcher.page.close()
    players.append(await Player.new(server.url))
    await players[-1].sit(table)
    sockets = [await player.connect(table) for player in players]
    for socket in sockets:
        await socket.move("bet", amount=499)
    ada = await (await visit(server.url, player=players[3])).open(f"/t/{table}")
    for socket, moves in zip(sockets, [("split", "stand", "stand"), ("double",)], strict=False):
        for move in moves:
            await socket.until(lambda view: "stand" in view["you"]["moves"])
            await socket.move(move)
    await walk.check(ada, f"{seats} playing", "Your turn")
    for socket in sockets[3:]:
        await socket.until(lambda view: "stand" in view["you"]["moves"])
        await socket.move("stand")
        if socket is sockets[3]:
            await walk.check(ada, f"{seats} waiting", "is playing")
    await players[0].json("DELETE", f"/api/tables/{table}/seats/1")
    await walk.check(ada, f"{seats} settled", "The host has removed")
    if seats == 7:
        host = await (await visit(server.url, player=players[0])).open(f"/t/{table}")
        await walk.dialog(host, "React", "Good luck")
        await walk.dialog(host, "Invite", "Add a house bot")
        await host.button("Menu").click()
        await walk.check(host, "host menu", "Leave table")
        await host.button("Seats and clocks").click()
        await walk.check(host, "host", "Let back in")
        await walk.dialog(host, f"Remove {players[2].name}", "They lose their seat")
