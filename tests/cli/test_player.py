"""`twentyone player`, beside a running server."""

import contextlib

from websockets import ConnectionClosed

from tests.backup.world import twentyone, world_on
from tests.harness import Player, eventually
from tests.players.winning import win_race


async def test_an_abusive_player_is_renamed_and_then_removed_in_mid_play(serve, where):
    server = serve(where)
    rude, host = await Player.new(server.url, name="Rude"), await Player.new(server.url)
    finished = await win_race(server, rude)
    shared = await host.play("casino", seats=2)
    await rude.sit(shared.view["id"])
    solo = await rude.play("classic")

    async def board():
        return [row["name"] for row in (await host.get("/api/leaderboards/normal"))["rows"]]

    async def player(*arguments, **options):
        return await twentyone("player", arguments[0], "--store", where, *arguments[1:], **options)

    assert await eventually(board) == ["Rude"]
    assert f"Rude ({rude.id})" in (await player("show", "RUDE")).output
    assert (await player("rename", "rude", "Polite")).exit_code == 0

    assert await board() == ["Polite"]
    await shared.move("bet", amount=5)
    assert shared.view["seats"][1]["name"] == "Polite"
    assert (await host.get(f"/api/tables/{finished['id']}"))["seats"][0]["name"] == "Polite"
    await solo.move("bet", amount=5)
    assert solo.view["seats"][0]["name"] == "Polite"

    assert (await player("remove", rude.id, input="n\n")).exit_code == 1
    assert await board() == ["Polite"]
    assert (await player("remove", rude.id, "--yes")).exit_code == 0

    assert await board() == []
    assert await rude.refusal("GET", "/api/me") == (401, "bad_token")
    assert "Polite" not in str(await host.get(f"/api/tables/{shared.view['id']}"))
    assert (await host.get(f"/api/tables/{shared.view['id']}"))["seats"][1] is None
    with contextlib.suppress(ConnectionClosed):
        await solo.send(solo.command("stand"))
    assert await solo.closed() == 4404
    await Player.new(server.url, name="Polite")


async def test_mistakes_are_named_and_change_nothing(tmp_path):
    async with world_on(tmp_path / "store.db") as world:
        ada = await world.player("Ada")
        namesake = await world.player(ada.id)
        before = await world.contents()
        for arguments, cause in [
            (["remove", "Nobody", "--yes"], "No player"),
            (["remove", ada.id, "--yes"], f"the name of player {namesake.id}"),
            (["rename", namesake.id, "ada"], "already has that name"),
            (["rename", "Ada", "x" * 31], "at most 30"),
            (["show", "\udcff"], "No player"),
        ]:
            result = await twentyone("player", *arguments, "--store", world.where)
            assert (result.exit_code, cause in result.stderr) == (1, True), result.output
        assert await world.contents() == before

        await twentyone("player", "rename", ada.id.upper(), "--store", world.where)
        assert (await world.record_of(namesake)).name.istitle()
        assert (await world.record_of(ada)).name == "Ada"

    missing = await twentyone("player", "show", "Ada", "--store", tmp_path / "typo.db")
    assert "no store at" in missing.stderr
    assert not (tmp_path / "typo.db").exists()
