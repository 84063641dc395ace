"""An upgrade in mid-play: the first release and this one, both serving one Redis."""

import subprocess
import sys
import tarfile

import pytest

from tests.harness import Player, Server, eventually
from tests.harness.processes import ROOT

FIRST_RELEASE = "d06a553"


class FirstRelease(Server):
    """Its source comes from the repository's history."""

    def __init__(self, folder, store, *flags):
        super().__init__(folder, store, *flags)
        archive = self.folder / "source.tar"
        command = ["git", "archive", "-o", archive, FIRST_RELEASE, "server", "web_client"]
        if subprocess.run(command, cwd=ROOT, check=False).returncode:
            pytest.skip("This is not a clone with the project's history.")
        with tarfile.open(archive) as source:
            source.extraction_filter = getattr(tarfile, "data_filter", None)
            source.extractall(self.folder)
        self.env["PYTHONPATH"] = str(self.folder / "server")

    def command(self):
        serve = ["serve", "--port", str(self.port), "--store", self.store, *self.flags]
        return [sys.executable, "-m", "twentyone", *serve]


async def into_a_hand(socket, move, **fields):
    """Returns the last move sent."""
    while socket.view["phase"] != "playing":
        command = socket.command(move, **fields)
        assert "ack" in await socket.ask(command)
    return command


async def test_nothing_acknowledged_is_lost_while_both_serve(serve, redis, tmp_path):
    with FirstRelease(tmp_path, redis.url, "--turn-seconds", 300) as old:
        ada, bob = await Player.new(old.url, name="Ada"), await Player.new(old.url, name="Bob")
        race, chips = await ada.play("hard"), await ada.play("classic")
        assert "kind" not in race.view
        dealt = await into_a_hand(race, "deal")
        await into_a_hand(chips, "bet", amount=7)
        untouched = await bob.play("normal")
        await untouched.move("deal")
        race_id, record = race.view["id"], await ada.get(f"/api/tables/{race.view['id']}/record")

        new = serve(redis.url)
        moved = ada.at(new.url)
        there = await moved.connect(race_id)
        assert (there.view["seats"], there.view["you"]) == (race.view["seats"], race.view["you"])
        assert "ack" in await there.ask(dealt)
        assert there.view["round"] == race.view["round"]
        await there.move("stand")
        stack = await (await moved.connect(chips.view["id"])).move("stand")

        # The old node cannot read her now, so it cannot give her new tables in place of these.
        assert (await race.hear("error"))["code"] == "unreadable"
        for rules in ("classic", "hard"):
            body = {"rules": rules, "forfeit": True}
            assert await ada.refusal("POST", "/api/tables", body) == (500, "unreadable")
        await untouched.finish()

    await there.finish()
    assert await moved.open("classic") == stack["id"]
    assert (await moved.get(f"/api/tables/{stack['id']}"))["seats"] == stack["seats"]
    rounds = (await moved.get(f"/api/tables/{race_id}/record"))["rounds"]
    assert len(rounds) == there.view["round"]
    assert rounds[: len(record["rounds"]) - 1] == record["rounds"][:-1]

    async def counted(player, rules):
        matches = (await player.at(new.url).get("/api/ui/matches"))["matches"]
        return [match["rules"] for match in matches] == [rules]

    await eventually(lambda: counted(ada, "hard"))
    await eventually(lambda: counted(bob, "normal"))
