"""The real Caddy and nginx, with the files in deploy/, on loopback with local certificates."""

import os
import re
import shutil
import socket
import ssl
import subprocess

from tests.harness.processes import ROOT, Process, free_port

DEPLOY = ROOT / "deploy"


def program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    assert found, f"{name} is not on PATH. `make test` installs it."
    return found


def edited(name, changes):
    text = (DEPLOY / name).read_text()
    for old, new in changes.items():
        assert old in text, f"{name} no longer has {old!r}"
        text = text.replace(old, new)
    return text


class Proxy(Process):
    authority = None
    """The file of the certificate to trust."""

    def __init__(self, folder):
        super().__init__(folder)
        self.origin = f"https://localhost:{self.port}"

    @property
    def tls(self):
        return ssl.create_default_context(cafile=self.authority)

    def answers(self):
        try:
            with socket.create_connection(("127.0.0.1", self.port), 5) as link:
                self.tls.wrap_socket(link, server_hostname="localhost").close()
        except OSError:
            return False
        return True


class Caddy(Proxy):
    def __init__(self, folder, nodes, prefix):
        super().__init__(folder)
        self.authority = self.folder / "caddy/pki/authorities/local/root.crt"
        self.env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        self.env["TWENTYONE_DOMAIN"] = f"localhost:{self.port}"
        self.env["TWENTYONE_NODES"] = " ".join(f"127.0.0.1:{node.port}" for node in nodes)
        # HTTP/3 is left out because `free_port` holds the UDP port.
        keep_to_itself = f"""
{{
admin off
local_certs
skip_install_trust
ocsp_stapling off
auto_https disable_redirects
default_bind 127.0.0.1
http_port {free_port()}
servers {{
protocols h1 h2
}}
"""
        (self.folder / "Caddyfile").write_text(edited("Caddyfile", {"\n{\n": keep_to_itself}))

    def command(self):
        return [program("caddy"), "run", "--config", self.folder / "Caddyfile"]


class Nginx(Proxy):
    def __init__(self, folder, nodes, prefix):
        super().__init__(folder)
        self.authority = self.folder / "fullchain.pem"
        request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost"
        files = "-addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
        words = [program("openssl"), *request.split(), *files.split()]
        subprocess.run(words, cwd=self.folder, check=True, capture_output=True)
        site = {
            "listen 80;": f"listen 127.0.0.1:{free_port()};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            ":8021 ": f":{nodes[0].port} ",
            ":8022 ": f":{nodes[1].port} ",
            "/etc/letsencrypt/live/example.org": str(self.folder),
            "location / {": f"location {prefix or '/'} {{",
        }
        spools = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        sizes = "\n".join(re.findall(r"^#     (.+)", edited("nginx.conf", {}), re.MULTILINE))
        (self.folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid nginx.pid; error_log stderr;\n{sizes}\nhttp {{\n"
            + "".join(f"{spool}_temp_path spool;\n" for spool in spools)
            + f"access_log {self.log};\n{edited('nginx.conf', site)}}}\n"
        )

    def command(self):
        return [program("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
