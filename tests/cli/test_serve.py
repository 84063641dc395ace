"""Starting up, and failing to."""

import os
import re
import socket
import sqlite3
import subprocess
import sys
import sysconfig
import urllib.request
import zipfile

import pytest
from click.testing import CliRunner

from tests.harness import Server, free_port
from tests.harness.processes import ROOT
from twentyone.cli import main
from twentyone.cli.text_file import TextFile


def failure(*flags, **env):
    command = [sys.executable, "-m", "twentyone", "serve", "--port", "0", *map(str, flags)]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | env, timeout=60)
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    return line


@pytest.mark.parametrize("scheme", ["redis", "redis+cluster"])
def test_an_unreachable_redis_is_one_line_without_its_password(scheme):
    line = failure(TWENTYONE_STORE=f"{scheme}://:hunter2@127.0.0.1:{free_port()}")
    assert f"Cannot open the store {scheme}://127.0.0.1" in line
    assert "hunter2" not in line


def test_a_file_that_is_not_our_store_is_refused_and_left_alone(tmp_path):
    (text := tmp_path / "notes.txt").write_text("Not a database. " * 100)
    with sqlite3.connect(other := tmp_path / "other.db") as db:
        db.execute("CREATE TABLE recipes (name)")
    before = other.read_bytes()
    assert "not a database" in failure("--store", text)
    assert "another program's" in failure("--store", other)
    assert "Cannot open the store" in failure("--store", tmp_path)
    assert "not a kind of store" in failure("--store", "postgres://127.0.0.1/x")
    assert (text.read_text(), other.read_bytes()) == ("Not a database. " * 100, before)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--port many", "'many' is not a valid integer"),
        ("--bet-seconds nan", "seconds from 0.01"),
        ("--trusted-proxies proxy", "'proxy' does not appear"),
        ("--wokers 2", "--workers"),
        ("--about absent.txt", "cannot read absent.txt: No such file"),
        ("--about .", "cannot read ."),
        ("--about latin.txt", "latin.txt is not UTF-8"),
        ("--about word.docx", "word.docx is not UTF-8"),
        ("--about long.txt", "long.txt is larger than 65,536 bytes"),
    ],
)
def test_a_bad_value_or_file_is_one_line(flags, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "latin.txt").write_bytes("Zoë".encode("cp1252"))
    (tmp_path / "word.docx").write_bytes(b"PK\3\4\0\0")
    (tmp_path / "long.txt").write_bytes(b"x" * 70_000)
    result = CliRunner().invoke(main, ["serve", "--store", "no://store", *flags.split()])
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, cause in line) == (2, True), line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_text_file_is_read_as_any_editor_saves_it(encoding, line_end, tmp_path):
    (path := tmp_path / "about.txt").write_text("Zoë\n\nКарты\n", encoding, newline=line_end)
    assert TextFile(100).convert(str(path), None, None) == "Zoë\n\nКарты"


def test_a_port_in_use_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Cannot listen" in failure(
            "--store", tmp_path / "db", "--port", taken.getsockname()[1]
        )


def test_the_wheel_serves_the_game_with_its_client(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if "node_modules" in name]
        wheel.extractall(tmp_path / "site")

    class Installed(Server):
        def command(self):
            # -S keeps the checkout's editable install out of the path.
            return [sys.executable, "-S", "-P", "-m", "twentyone", *super().command()[4:]]

    server = Installed(tmp_path)
    server.env = {"PYTHONPATH": f"{tmp_path / 'site'}:{sysconfig.get_path('purelib')}", "PATH": ""}
    with server:
        get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        script = re.search(r'<script[^>]* src="([^"]+)"', get(server.url).read().decode())[1]
        assert "javascript" in get(f"{server.url}/{script.lstrip('/')}").headers["content-type"]
        assert get(f"{server.url}/api/ui/chart/hard").status == 200
    assert f"Twenty-One is at {server.url}/" in server.log.read_text()
