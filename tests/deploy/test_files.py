"""The Dockerfile, Compose file and unit, as far as they can be run with no Docker or systemd."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from tests.deploy.proxies import DEPLOY, program
from tests.harness import RedisServer, Server
from tests.harness.processes import ROOT
from twentyone.cli.serve import serve


def run(*words, **options):
    done = subprocess.run(words, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


class Launched(Server):
    """Started by a command line from deploy/, with its settings in the environment."""

    def __init__(self, folder, words, env, store=None):
        super().__init__(folder, store)
        assert {name for name in env if name != "PATH"} <= {each.envvar for each in serve.params}
        self.words = words
        self.env = env | {"TWENTYONE_HOST": "127.0.0.1", "TWENTYONE_PORT": str(self.port)}
        self.env["TWENTYONE_STORE"] = self.store
        self.env["PATH"] = f"{Path(sys.executable).parent}:{os.environ['PATH']}"

    def command(self):
        return self.words


def test_the_unit_is_valid_and_its_command_serves(tmp_path):
    unit = DEPLOY / "twentyone.service"
    assert run(program("systemd-analyze"), "verify", "--recursive-errors=no", unit) == ""
    env = dict(re.findall(r"^Environment=(\w+)=(.*)", unit.read_text(), re.M))
    (command,) = re.findall(r"^ExecStart=(.*)", unit.read_text(), re.M)
    with Launched(tmp_path, command.split(), env) as server:
        assert server.terminate() == 0


def test_the_compose_file_is_valid_and_its_nodes_start_without_a_warning(tmp_path):
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    env = os.environ | {"TWENTYONE_DOMAIN": "game.example"}
    config = run(*compose, "-f", DEPLOY / "compose.yaml", "config", env=env)
    (section,) = re.findall(r"^services:\n((?: .*\n)+)", config, re.M)
    services = dict(re.findall(r"^  (\w+):\n((?:    .*\n)+)", section, re.M))
    assert [name for name, text in services.items() if "published" in text] == ["caddy"]
    assert services["node1"] == services["node2"]
    for mounted in re.findall(rf"{re.escape(str(DEPLOY))}/[\w.]+", config):
        assert Path(mounted).is_file()

    class ConfiguredRedis(RedisServer):
        def command(self):
            place = ["--bind", "127.0.0.1", "--port", str(self.port), "--dir", self.folder]
            return [program("redis-server"), DEPLOY / "redis.conf", *place]

    settings = dict(re.findall(r"(TWENTYONE_\w+): (\S+)", services["node1"]))
    with (
        ConfiguredRedis(tmp_path) as redis,
        Launched(tmp_path, ["twentyone", "serve"], settings, redis.url) as node,
    ):
        assert "https://game.example/" in node.log.read_text()
        assert "WARNING" not in node.log.read_text()


def dockerfile(instruction):
    text = (DEPLOY / "Dockerfile").read_text().replace("\\\n", "")
    return re.findall(rf"^{instruction} (.*)", text, re.M)


def test_what_the_dockerfile_copies_builds_a_wheel_that_serves_and_is_healthy(tmp_path, redis):
    source, allowed = tmp_path / "src", (ROOT / ".dockerignore").read_text().split("\n")
    source.mkdir()
    for *paths, _ in (line.split() for line in dockerfile("COPY") if "--from" not in line):
        for path in paths:
            assert f"!{path}" in allowed
            (shutil.copytree if (ROOT / path).is_dir() else shutil.copy)(ROOT / path, source / path)
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=source)
    shutil.unpack_archive(next(source.glob("dist/*.whl")), tmp_path / "installed", "zip")

    assert dockerfile("USER")[-1] not in ("0", "root")
    env = dict(pair.split("=", 1) for line in dockerfile("ENV") for pair in shlex.split(line))
    words = [*json.loads(dockerfile("ENTRYPOINT")[0]), *json.loads(dockerfile("CMD")[0])]
    check = json.loads(dockerfile("HEALTHCHECK")[0].partition("CMD")[2])
    server = Launched(tmp_path, words, env, redis.url)
    server.env["PYTHONPATH"] = str(tmp_path / "installed")

    def healthy():
        return subprocess.run(check, env=server.env, capture_output=True).returncode == 0

    assert (tmp_path / "installed/twentyone/web_client/index.html").is_file()
    with server:
        assert healthy()
        redis.kill()
        assert not healthy()
    assert not healthy()


def test_the_docs_give_every_option_of_serve():
    page = (ROOT / "docs" / "hosting.md").read_text()
    assert [each.opts[0] for each in serve.params if f"| `{each.opts[0]}" not in page] == []
