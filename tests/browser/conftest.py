"""One Chromium for the whole run; every visitor has a fresh browser profile."""

from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests.browser.visitor import Visitor, launch


def pytest_collection_modifyitems(items):
    """The shared browser belongs to one event loop, so these tests all run on it."""
    for item in items:
        if Path(__file__).parent in item.path.parents and pytest_asyncio.is_async_test(item):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with async_playwright() as playwright:
        yield await launch(playwright)


@pytest_asyncio.fixture(loop_scope="session")
async def visit(browser):
    """`await visit(url, ...)` is `Visitor.arrive`. A problem on their page fails the test."""
    visitors = []

    async def arrive(url, **options):
        visitors.append(await Visitor.arrive(browser, url, **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        await visitor.page.context.close()
    assert [problem for visitor in visitors for problem in visitor.problems] == []
