from playwright.async_api import expect


async def test_chips_field_repeat_double_and_rebuy(server, visit):
    server.stack("AS 5H KS 9H  9S KD 9D QH  8S KH 8D QD  7S KC 7D QC")
    ada = await (await visit(server.url)).play("Classic")
    field, stack = ada.page.get_by_label("Bet amount"), ada.page.locator(".held")
    await expect(ada.button("Repeat last bet")).to_be_disabled()
    await ada.press("Add 100", "Add 100", "Add 25", "Add 1")
    await expect(field).to_have_value("226")
    await expect(ada.button("Add 500")).to_be_disabled()
    await ada.press("Clear")

    for bad in ("", "0", "501", "2.5", "ten"):
        await field.fill(bad)
        await field.press("Enter")
        await ada.sees("Bet a whole number from 1 to 500.")
        await expect(field).to_have_value(bad)
        await ada.ready("ready")
    await field.fill("5")
    await field.press("Enter")
    await ada.sees("Blackjack, +7.5")
    await expect(stack).to_have_text("1,007.5")

    await ada.press("×2: twice the bet")
    await expect(field).to_have_value("10")
    await ada.press("Repeat last bet")
    await expect(field).to_have_value("5")
    await ada.press("Clear", "Add 500")
    await ada.page.keyboard.press("Space")  # It deals, though the click left focus on the chip.
    await expect(stack).to_have_text("507.5")
    await ada.press("Stand", "Deal", "Stand")
    await expect(field).to_have_value("7")
    await ada.press("Deal", "Stand")
    await ada.sees("Out of chips")
    await ada.press("Rebuy")
    await expect(stack).to_have_text("1,000")

    table = ada.table_id
    await ada.button("Menu").click()
    await expect(ada.link("Review")).to_have_attribute("href", f"/t/{table}/review")
    await ada.play("Classic")
    assert ada.table_id == table


async def test_insurance_and_surrender_by_keyboard(server, visit):
    server.stack("9S AD 7H QH  9D AH 7D 5H")
    ada = await (await visit(server.url)).play("Casino")
    await ada.sees("6 decks · Dealer stands on soft 17 · Double after split · Late surrender")
    await ada.button("Add 25").focus()
    for key, then in [
        ("Space", "Bet 25"),
        ("Shift+Tab", "Place your bet"),
        ("Enter", "Bet 30"),
    ]:
        await ada.page.keyboard.press(key)
        await ada.sees(then)
    await ada.page.get_by_label("Bet amount").press("Enter")
    for prompt, key in [("Insurance?", "i"), ("Insurance +30", "Space"), ("Insurance?", "n")]:
        await ada.sees(prompt)
        await ada.ready()
        await expect(ada.page.locator(":focus")).to_be_visible()
        await ada.page.keyboard.press(key)
    await ada.ready()
    await ada.page.keyboard.press("r")
    await ada.sees("Surrendered, −15")
