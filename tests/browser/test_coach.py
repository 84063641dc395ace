"""The review page, "Why?", practice and my accuracy, in a real browser."""

import re

from playwright.async_api import expect

from tests.harness import Player

ELEVEN = "6S 6H 5D TC 2C TD"
"""Eleven against a dealer's six."""


async def finished_race(server, player):
    """Stands on 20, stands on 11, and gives up."""
    server.stack(f"KS 9H QS 8C {ELEVEN}")
    table = await player.play("normal")
    for move in ("deal", "stand", "deal", "stand"):
        await table.move(move)
    await player.open("normal", forfeit=True)
    return table.view["id"]


async def test_anyone_with_the_link_can_step_through_a_review_by_keyboard(server, visit):
    table = await finished_race(server, ada := await Player.new(server.url))
    v = await (await visit(server.url)).open(f"/t/{table}/review")
    await v.sees("Stand: best move")
    await v.sees(ada.name)
    assert await v.cards("Dealer’s hand") == ["9 of hearts", "Face-down card"]
    await v.page.keyboard.press("ArrowRight")
    await v.sees("Won 1 point")
    assert await v.cards("Dealer’s hand") == ["9 of hearts", "8 of clubs"]
    await v.button("Next slip").press("Enter")
    await v.sees("Stand: blunder")
    await v.sees(re.compile(r"Double was better, by \d+\.\d% of the match"))
    assert await v.cards("Player’s hand") == ["6 of spades", "5 of diamonds"]
    assert await v.violations() == []
    await v.page.get_by_role("slider", name="Step").press("Home")
    await v.sees("Stand: best move")
    await v.page.get_by_role("button", name="Hard 11 against 6").click()
    await v.sees("Stand: blunder")

    shown = await v.page.locator(".parts dd").all_inner_texts()
    *parts, result = (float(text.replace("−", "-").rstrip("%")) for text in shown)
    assert (parts[0], round(sum(parts), 1)) == (56.4, result)
    assert await v.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    await v.button("Share").click()
    await expect(v.page.get_by_label("Link to this review")).to_have_value(v.page.url)


async def test_a_review_that_cannot_be_had_says_why(server, visit):
    ada = await Player.new(server.url)
    v = await (await visit(server.url)).open(f"/t/{await ada.open('normal')}/review")
    await v.sees("The match is still on")
    await v.button("Verify").click()
    await v.sees("No card has been dealt")
    assert await v.violations() == []
    await v.open(f"/t/{await ada.open('classic')}/review")
    await v.sees("No hand to review yet")
    await v.open("/t/aaaaaaaaaaaa/review")
    await v.sees("No such table")


async def test_a_shared_table_s_review_is_in_stakes_and_can_be_any_player_s(server, visit):
    server.stack("TS 9S 6H TH 9H TC KC")
    ada, bob = await Player.new(server.url), await Player.new(server.url)
    await bob.sit(table := await ada.open("casino", seats=2))
    sockets = [await player.connect(table) for player in (ada, bob)]
    for move in ("bet", "stand"):
        for socket in sockets:
            await socket.until(lambda view, move=move: move in view["you"]["moves"])
            await socket.move(move, amount=10)
    v = await visit(server.url, size="desk", player=ada, color_scheme="dark")
    await v.open(f"/t/{table}/review")
    await v.sees("Hand 1: 10-10 against 6")
    await v.sees("Stakes won")
    await v.page.get_by_label("Player", exact=True).select_option(label=bob.name)
    await v.sees("Hand 1: 9-9 against 6")
    assert v.page.url.endswith(f"?player={bob.id}")
    assert await v.violations() == []


async def test_easy_says_why_and_when_the_cards_favour_another_move(server, visit):
    server.stack("4S TH 5D 9C 4H 3C")
    v = await (await visit(server.url)).play("Easy")
    await v.press("Hit", "Hit")
    await v.page.keyboard.press("w")
    dialog = v.page.get_by_role("dialog", name="Why hit?")
    await expect(dialog.get_by_role("row", name="Stand best")).to_contain_text("51.7%")
    await expect(dialog.get_by_role("row", name="Hit book")).to_contain_text("51.2%")
    await v.sees("The book says hit, but the exact cards on the table favour standing.")
    await v.sees("the dealer busts 21.8% of the time")
    assert await v.violations() == []
    await v.page.keyboard.press("Escape")
    await expect(v.page.get_by_role("dialog")).to_have_count(0)
    await v.press("Stand")
    await expect(v.button("Why?")).to_be_disabled()


async def test_practice_corrects_at_once_and_my_page_remembers(server, visit):
    server.stack(ELEVEN)
    ada = await Player.new(server.url)
    await finished_race(server, ada)
    server.stack(ELEVEN)
    table = await ada.open("casino", practice=True, options={"decks": 1, "surrender": False})
    v = await (await visit(server.url, size="small", player=ada)).open(f"/t/{table}")
    await v.press("Deal")
    await v.button("Count").click()
    await expect(v.button("Count +3 True +3.2")).to_be_visible()
    await v.press("Hit")
    await expect(v.page.get_by_role("status").filter(has_text="Blunder")).to_contain_text("double")
    await expect(v.button("Count +4 True +4.3")).to_be_visible()
    assert await v.violations() == []
    await v.page.get_by_role("button", name="Blunder").click()
    await v.sees("Double was better, by 0.38 of a stake")
    await v.button("Close").click()
    await v.button("Chart").click()
    # Hard 8 doubles only in a game with one deck.
    await expect(v.page.get_by_role("row", name=re.compile("^8 Hit"))).to_contain_text("Double")
    await v.button("Close").click()
    await v.press("Stand")
    await v.sees("Best move")

    await v.open("/me")
    await v.sees("You chose stand. The book says double.")
    await v.sees("You chose hit. The book says double.")
    await expect(v.page.get_by_role("img", name="Accuracy over 2 games")).to_be_visible()
    assert await v.violations() == []
