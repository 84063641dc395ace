import pytest
import pytest_asyncio

from tests.cross_browser.firefox import firefox
from tests.cross_browser.tab import Tab
from tests.cross_browser.webkit import webkit

ENGINES = {"webkit": webkit, "firefox": firefox}


@pytest_asyncio.fixture(
    scope="session",
    loop_scope="session",
    params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ENGINES],
)
async def engine(request, tmp_path_factory):
    async with ENGINES[request.param](tmp_path_factory.mktemp(request.param)) as running:
        yield running


@pytest_asyncio.fixture(loop_scope="session")
async def ada(engine, server, request):
    """A script error on her page fails the test. How the page was left is saved."""
    tab = Tab(engine, server.url)
    yield tab
    await tab.save(f"last-of-{request.node.originalname}")
    await engine.goto("about:blank")
    assert await engine.take_problems() == []
