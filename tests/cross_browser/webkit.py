"""WebKitGTK's MiniBrowser on a virtual screen, over WebDriver. It is Safari's engine."""

import base64
import contextlib
import shutil
import socket
from pathlib import Path

import httpx

from tests.harness.processes import Process
from tests.harness.waiting import PATIENCE

FLAGS = ("--automation", "--enable-dns-prefetching=false")
# Without this, the toolbar keeps the window wider than a phone.
NARROW_TOOLBAR = "* { padding: 0; margin: 0; min-width: 0; }"
# Its driver has no console to read, so each page is listened to from when it has loaded.
LISTEN = """() => {
    window.problems = [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(kind, (e) => problems.push(`${e.message ?? e.reason ?? e.blockedURI}`));
    }
}"""


class Screen(Process):
    """Its port is only a number that nobody else has, which serves as its display's."""

    def command(self):
        return ["Xvfb", f":{self.port}", "-screen", "0", "1600x1100x24", "-nolisten", "tcp"]

    def answers(self):
        return Path(f"/tmp/.X11-unix/X{self.port}").exists()

    def __exit__(self, *error):
        self.terminate()


class Driver(Process):
    def __init__(self, folder, screen):
        super().__init__(folder)
        style = self.folder / ".config" / "gtk-3.0" / "gtk.css"
        style.parent.mkdir(parents=True)
        style.write_text(NARROW_TOOLBAR)
        self.env = {
            "HOME": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder / ".config"),
            "DISPLAY": f":{screen.port}",
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "GIO_USE_PROXY_RESOLVER": "dummy",
        }

    def command(self):
        return ["WebKitWebDriver", "--host=127.0.0.1", f"--port={self.port}"]

    def answers(self):
        with socket.socket() as link:
            return link.connect_ex(("127.0.0.1", self.port)) == 0


def _mini_browser():
    assert shutil.which("WebKitWebDriver"), (
        "WebKitGTK is missing. `make test-browsers` installs it."
    )
    places = ("lib/*/webkit2gtk-4.*/MiniBrowser", "lib*/webkit2gtk-4.*/MiniBrowser")
    return max(str(path) for place in places for path in Path("/usr").glob(place))


@contextlib.asynccontextmanager
async def webkit(folder):
    options = {"webkitgtk:browserOptions": {"binary": _mini_browser(), "args": FLAGS}}
    with Screen(folder) as screen, Driver(folder, screen) as driver:
        url = f"http://127.0.0.1:{driver.port}/session"
        async with httpx.AsyncClient(trust_env=False, timeout=2 * PATIENCE) as http:
            session = _value(await http.post(url, json={"capabilities": {"alwaysMatch": options}}))
            yield WebKit(http, f"{url}/{session['sessionId']}")


def _value(response):
    assert response.is_success, response.text
    return response.json()["value"]


class WebKit:
    def __init__(self, http, session):
        self._http, self._session, self._problems = http, session, []

    async def _ask(self, method, path, body=None):
        return _value(await self._http.request(method, f"{self._session}/{path}", json=body))

    async def take_problems(self):
        earlier, self._problems = self._problems, []
        return earlier + await self.evaluate("() => window.problems?.splice(0) ?? []")

    async def resize(self, width, height):
        toolbar = await self.evaluate("() => outerHeight - innerHeight")
        await self._ask("POST", "window/rect", {"width": width, "height": height + toolbar})

    async def goto(self, url):
        self._problems = await self.take_problems()
        await self._ask("POST", "url", {"url": url})
        await self.evaluate(LISTEN)

    async def clear_cookies(self):
        await self._ask("DELETE", "cookie")

    async def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0]);"
        return await self._ask("POST", "execute/sync", {"script": script, "args": [argument]})

    async def perform(self, source):
        await self._ask("POST", "actions", {"actions": [source]})

    async def screenshot(self):
        return base64.b64decode(await self._ask("GET", "screenshot"))
