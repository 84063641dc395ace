"""HTTP with nothing in between: quick enough to reach a limit, and free to send anything."""

import contextlib
import http.client
import json
from typing import NamedTuple

from tests.harness import Server
from tests.harness.waiting import PATIENCE


@contextlib.contextmanager
def shared_server(tmp_path_factory, *flags):
    """For a whole module's tests."""
    with Server(tmp_path_factory.mktemp("shared"), None, *flags) as server:
        yield server
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


class Answer(NamedTuple):
    status: int
    body: dict | None
    headers: http.client.HTTPMessage

    @property
    def refusal(self):
        assert self.body["error"]["message"]
        return self.status, self.body["error"]["code"]


class Plain:
    def __init__(self, server, **headers):
        self.server = server
        self.headers = {name.replace("_", "-"): value for name, value in headers.items()}

    def but(self, **headers):
        return Plain(self.server, **self.headers | headers)

    def signed_up(self):
        answer = self.ask("POST", "/api/players")
        assert answer.status == 201, answer
        return self.but(Authorization=f"Bearer {answer.body['token']}")

    def ask(self, method, path, body=None):
        link = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        with contextlib.closing(link):
            data = json.dumps(body) if isinstance(body, dict) else body
            link.request(method, path, data, self.headers)
            response = link.getresponse()
            data, kind = response.read(), response.headers["content-type"]
        parsed = json.loads(data) if kind == "application/json" else None
        return Answer(response.status, parsed, response.headers)
