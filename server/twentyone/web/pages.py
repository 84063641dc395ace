"""Serves the browser client: the page, its manifest and its assets, all from memory.

Every asset lives under one hash of the whole client. Modules can then import each other by
relative path with no build step, browsers keep them for ever, and a release changes every address.
"""

import functools
import gzip
import hashlib
import html
import json
import posixpath
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from twentyone.web.comments import without_comments

PAGES = re.compile(
    r"|watch|leaders|me|help|chart|about|duel|train(/.+)?|join(/[^/]+)?|players/[^/]+"
    r"|t/[^/]+(/review|/screen)?"
)
"""The client's routes. Any other address gets the page too, which says "not found", with a 404."""
MAX_PATH = 200

DESCRIPTION = (
    "Blackjack for points and play chips, alone or with friends."
    " No sign-up, no ads, and cards that you can verify."
)
HEADLINES = {
    r"t/[^/]+/review": "A game of blackjack, reviewed move by move",
    r"(t|join)/.+": "Join me for blackjack",
    r"players/.+": "A blackjack player's results",
    r"train/daily": "Today's five blackjack puzzles",
    r".*": "Twenty-One: free blackjack",
}
"""What a link's preview says, by path. It names nobody: previews are kept by other sites."""

TEXT_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
TYPES = TEXT_TYPES | {".png": "image/png", ".woff2": "font/woff2"}

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
PAGE_HEADERS = {
    "cache-control": "no-cache",
    "content-security-policy": POLICY,
    # A private table's address is its key, so it must not travel to other sites.
    "referrer-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
}
ASSET_HEADERS = {"cache-control": "public, max-age=31536000, immutable"}

_STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*?\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


@dataclass(frozen=True)
class _File:
    body: bytes
    gzipped: bytes | None
    media_type: str
    headers: dict[str, str]

    def answer(self, request: Request, status: int = 200) -> Response:
        if self.gzipped and _ACCEPTS_GZIP.search(request.headers.get("accept-encoding", "")):
            headers = self.headers | {"content-encoding": "gzip"}
            return Response(self.gzipped, status, headers, self.media_type)
        return Response(self.body, status, self.headers, self.media_type)


def _file(body: bytes, media_type: str, headers: dict[str, str], compress: bool = True) -> _File:
    headers = headers | {"x-content-type-options": "nosniff", "vary": "accept-encoding"}
    return _File(body, gzip.compress(body, mtime=0) if compress else None, media_type, headers)


def client_folder() -> Path:
    """Inside the package in a wheel, and at the top level in a checkout."""
    package = Path(__file__).resolve().parent.parent
    shipped = package / "web_client"
    return shipped if shipped.is_dir() else package.parent.parent / "web_client"


def clean_path(path: str) -> str:
    """As web_client/core/links.js reads a link: in any case, and without punctuation at its end."""
    text = unicodedata.normalize("NFKC", path[:MAX_PATH]).lower()
    while text and not text[-1].isalnum():
        text = text[:-1]
    return text


def routes(root_path: str, public_url: str | None = None) -> list[BaseRoute]:
    """Routes that match every GET, so they go last. `root_path` is "" or like "/games/21"."""
    folder = client_folder()
    sources = _read(folder)
    release = _fingerprint(sources)
    base = f"{root_path}/assets/{release}"
    assets = {
        f"{release}/{name}": _file(body, TYPES[suffix], ASSET_HEADERS, suffix in TEXT_TYPES)
        for name, body in sources.items()
        for suffix in [posixpath.splitext(name)[1]]
    }
    template = _template(folder, sources, root_path, base)
    manifest = _file(
        _manifest(root_path, base), "application/manifest+json", {"cache-control": "no-cache"}
    )

    @functools.lru_cache(maxsize=64)
    def page(origin: str, headline: str) -> _File:
        text = template.substitute(origin=html.escape(origin), headline=html.escape(headline))
        return _file(text.encode(), "text/html", PAGE_HEADERS)

    async def serve_asset(request: Request) -> Response:
        asset = assets.get(request.path_params["path"])
        if asset is None:
            # During an upgrade another node may have it, so no cache may keep this answer.
            raise HTTPException(404, headers={"cache-control": "no-store"})
        return asset.answer(request)

    async def serve_manifest(request: Request) -> Response:
        return manifest.answer(request)

    async def serve_page(request: Request) -> Response:
        path = request.path_params["path"]
        if path.partition("/")[0] in ("api", "ws"):
            raise HTTPException(404)
        # The prefix is still there if the link was in capitals.
        path = clean_path(f"/{path}").removeprefix(root_path.lower()).removeprefix("/")
        headline = next(text for form, text in HEADLINES.items() if re.fullmatch(form, path, re.S))
        # A preview's picture needs a whole address.
        asked = f"{request.scope['scheme']}://{request.headers.get('host', '')[:260]}"
        origin = "{}://{}".format(*urlsplit(public_url)) if public_url else asked
        return page(origin, headline).answer(request, 200 if PAGES.fullmatch(path) else 404)

    return [
        Route("/assets/{path:path}", serve_asset),
        Route("/manifest.webmanifest", serve_manifest),
        Route("/{path:path}", serve_page),
    ]


def _read(folder: Path) -> dict[str, bytes]:
    """The files to serve, by name. The sheets in styles/ become one, in order of name."""
    files = {
        name: without_comments(name, path.read_bytes())
        for path in folder.rglob("*")
        if path.suffix in TYPES
        for name in [path.relative_to(folder).as_posix()]
    }
    sheets = [files.pop(name) for name in sorted(files) if name.startswith("styles/")]
    return files | {"styles/all.css": b"\n".join(sheets)}


def _fingerprint(sources: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, body in sorted(sources.items()):
        digest.update(f"{name}\0{len(body)}\0".encode() + body)
    return digest.hexdigest()[:12]


def _imported(sources: dict[str, bytes], entry: str) -> list[str]:
    """Every module that `entry` needs before it can run."""
    found = [entry]
    for name in found:
        for target in _STATIC_IMPORT.findall(sources[name].decode()):
            module = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            if module not in found:
                found.append(module)
    return found


def _template(folder: Path, sources: dict[str, bytes], root_path: str, base: str) -> Template:
    """The page, with all filled in but what depends on the request."""
    assets = html.escape(base)
    # Naming the modules up front saves a round trip for each level of imports.
    preloads = "\n".join(
        f'<link rel="modulepreload" href="{assets}/{name}">'
        for name in _imported(sources, "main.js")
    )
    template = Template((folder / "index.html").read_text(encoding="utf-8"))
    fixed = {"assets": assets, "preloads": preloads, "description": DESCRIPTION}
    return Template(template.safe_substitute(fixed, root=html.escape(root_path)))


def _manifest(root_path: str, base: str) -> bytes:
    icons = [
        {
            "src": f"{base}/art/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Twenty-One",
        "short_name": "Twenty-One",
        "description": "Blackjack for points and play chips, alone or with friends.",
        "id": f"{root_path}/",
        "start_url": f"{root_path}/",
        "scope": f"{root_path}/",
        "display": "standalone",
        "background_color": "#0c4a34",
        "theme_color": "#0c4a34",
        "icons": icons,
    }
    return json.dumps(manifest).encode()
