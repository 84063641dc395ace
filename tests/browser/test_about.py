"""The About page."""

from importlib.metadata import version

NOTE = f"Run by <b>the card club</b> & friends.\n\nWrite to cards@example.org\n{'long' * 40}\n"


async def test_the_operators_note_is_shown_as_text_beside_what_is_stored(serve, visit, tmp_path):
    (file := tmp_path / "about.txt").write_text(NOTE, "utf-8-sig", newline="\r\n")
    server = serve(None, "--about", file, "--keep-days", 7)
    visitor = await (await visit(server.url, size="small")).open("/about")

    await visitor.sees("for 7 days after its last play")

    page = visitor.page
    assert await page.locator(".operator").inner_text() == NOTE.strip()
    await visitor.sees(f"Twenty-One {version('twentyone')}")
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert await visitor.violations() == []
