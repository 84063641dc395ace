"""A person at one tab of either engine. Presses are real mouse and key events."""

import base64
import json
import re
from pathlib import Path

from tests.browser.visitor import SIZES
from tests.harness import eventually
from tests.harness.processes import ROOT

LIBRARY = ROOT / "node_modules/@testing-library/dom/dist/@testing-library/dom.umd.min.js"
PROBE = Path(__file__).with_name("probe.js")
SCREENSHOTS = ROOT / ".screenshots"


class Tab:
    def __init__(self, engine, url):
        self.engine, self.url = engine, url

    async def arrive(self, path="/", size="phone", speed="instant"):
        """As someone who has never been here."""
        await self.engine.goto(f"{self.url}/nowhere")
        await self.engine.clear_cookies()
        await self.engine.evaluate(
            "kept => { localStorage.clear(); localStorage['twentyone.settings'] = kept; }",
            json.dumps({"speed": speed}),
        )
        await self.resize(size)
        await self.open(path)

    async def resize(self, size):
        width, height = SIZES[size]
        await self.engine.resize(width, height)
        await eventually(lambda: self.engine.evaluate("width => innerWidth === width", width))

    async def open(self, path):
        await self.engine.goto(self.url + path)

    async def probe(self, name, *arguments):
        """Calls a function of probe.js, which a newly loaded page is given first."""
        if not await self.engine.evaluate("() => 'probe' in window"):
            await self.engine.evaluate(f"() => {{ {LIBRARY.read_text()}\n;{PROBE.read_text()} }}")
        return await self.engine.evaluate(
            "([name, ...rest]) => window.probe?.[name](...rest)", [name, *arguments]
        )

    async def until(self, check, what):
        try:
            return await eventually(check)
        except AssertionError as error:
            raise AssertionError(f"No {what} in:\n{await self.probe('text')}") from error

    async def sees(self, text):
        await self.until(lambda: self.probe("shows", text), repr(text))

    async def phase(self, *wanted):
        async def reached():
            return (phase := await self.probe("phase")) in wanted and phase

        return await self.until(reached, f"phase {wanted}")

    async def holds(self, *cards, hand="^Your hand$"):
        async def held():
            return await self.probe("cardNames", hand) == list(cards)

        await self.until(held, cards)

    async def click(self, role, name):
        """`name` is a regular expression."""
        x, y = await self.until(lambda: self.probe("target", role, name), f"{role} {name}")
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        await self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *press])

    async def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        await self._act("key", keys)

    async def _act(self, device, actions):
        await self.engine.perform({"type": device, "id": device, "actions": actions})

    async def press(self, *buttons):
        for name in buttons:
            await self.click("button", f"^{name}$")

    async def table_id(self):
        return re.search(r"/t/([\w-]+)", await self.engine.evaluate("() => location.pathname"))[1]

    async def shoot(self, name):
        """Saves a screenshot for a person to look at. No screen may be wider than the window."""
        await self.probe("settle")
        await self.save(name)
        assert await self.probe("overflow") <= 0, name

    async def save(self, name):
        SCREENSHOTS.mkdir(exist_ok=True)
        engine = type(self.engine).__name__.lower()
        (SCREENSHOTS / f"{name}-{engine}.png").write_bytes(await self.engine.screenshot())

    async def card_edges(self):
        await self.probe("settle")
        png = base64.b64encode(await self.engine.screenshot()).decode()
        return await self.probe("edges", "^Your hand$", png)
