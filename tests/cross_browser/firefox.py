"""The system's Firefox, over the WebDriver BiDi that it speaks itself.

Playwright can do this only with the newest Firefox, and Debian has the extended-support release.
"""

import asyncio
import base64
import contextlib
import itertools
import json
import shutil

from websockets.asyncio.client import connect

from tests.harness.processes import Process
from tests.harness.waiting import PATIENCE

OFFLINE = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.update.disabledForTesting": True,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
}
FRUGAL = {
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "layout.frame_rate": 20,
}


class Browser(Process):
    def __init__(self, folder):
        super().__init__(folder)
        preferences = (OFFLINE | FRUGAL).items()
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences)
        (self.folder / "user.js").write_text("".join(lines))
        # A release build ignores `services.settings.server` without the second.
        self.env = {"HOME": str(self.folder), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}

    def command(self):
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        assert program, "Firefox is not on PATH. `make test-browsers` installs it."
        return [
            *(program, "--headless", "--no-remote", "--profile", self.folder),
            *(f"--remote-debugging-port={self.port}", "about:blank"),
        ]

    def answers(self):
        return "WebDriver BiDi listening" in self.log.read_text()


@contextlib.asynccontextmanager
async def firefox(folder):
    options = {"proxy": None, "max_size": None, "ping_interval": None, "open_timeout": PATIENCE}
    with Browser(folder) as browser:
        async with connect(f"ws://127.0.0.1:{browser.port}/session", **options) as link:
            yield await Firefox(link).begin()


class Firefox:
    def __init__(self, link):
        self._link, self._ids, self._problems = link, itertools.count(1), []

    async def begin(self):
        await self._ask("session.new", capabilities={})
        await self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = (await self._ask("browsingContext.create", type="tab"))["context"]
        return self

    async def _ask(self, method, **params):
        number = next(self._ids)
        await self._link.send(json.dumps({"id": number, "method": method, "params": params}))
        async with asyncio.timeout(2 * PATIENCE):
            while (message := json.loads(await self._link.recv())).get("id") != number:
                entry = message.get("params", {})
                if (entry.get("type"), entry.get("level")) == ("javascript", "error"):
                    self._problems.append(entry["text"])
        assert message["type"] == "success", message
        return message["result"]

    async def take_problems(self):
        await self._ask("session.status")  # Events are read only on the way to an answer.
        problems, self._problems = self._problems, []
        return problems

    async def resize(self, width, height):
        viewport = {"width": width, "height": height}
        await self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)

    async def goto(self, url):
        await self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    async def clear_cookies(self):
        await self._ask("storage.deleteCookies")

    async def evaluate(self, function, argument=None):
        call = f"({function})({json.dumps(argument)})"
        outcome = await self._ask(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await {call}) ?? null))()",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    async def perform(self, source):
        await self._ask("input.performActions", context=self._tab, actions=[source])

    async def screenshot(self):
        shot = await self._ask("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(shot["data"])
