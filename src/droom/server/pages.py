"""The page, its files, and the health check."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from html import escape

from aiohttp import web

from droom.engine import Refused
from droom.server.assets import Asset, Assets, read_for_browser
from droom.server.callers import came_by_tunnel
from droom.server.catalogue import Catalogue, preferred_language
from droom.server.service import SERVICE
from droom.server.web_folders import SHELL, room_style_sheets

routes = web.RouteTableDef()

# Chat apps take the punctuation after a link to be a part of it.
_ROOM_ADDRESS = re.compile(r"\W*(?P<code>[A-Za-z]{4})(?:/+(?P<screen>(?ai:tv|results)))?[\W_]*")

# A room's address is a guest's first sight of Droom. A member has the room's files already.
_FIRST_MODULES = {
    "home": "web/home/home.js",
    "lost": "web/home/lost.js",
    "room": "web/home/join.js",
    "tv": "web/tv/tv.js",
    "results": "web/night/page.js",
    "operator": "web/operator/page.js",
}


def _inline(name: str) -> tuple[str, str]:
    """A script's element, and its hash for the policy. A browser hashes lines with no CR."""
    code = read_for_browser(SHELL / "arrival" / name).decode().replace("\r", "")
    return f"<script>{code}</script>", b64encode(sha256(code.encode()).digest()).decode()


_HEALING, _HEALING_HASH = _inline("healing.js")
_GATE, _GATE_HASH = _inline("gate.js")

_POLICY = (
    "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'self';"
    " form-action 'self'; frame-ancestors 'none'"
)
_PAGE_POLICY = f"{_POLICY}; script-src 'self' 'sha256-{_HEALING_HASH}' 'sha256-{_GATE_HASH}'"
_SECURITY_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


async def add_security_headers(_request: web.Request, response: web.StreamResponse) -> None:
    if not isinstance(response, web.WebSocketResponse):
        for name, value in _SECURITY_HEADERS.items():
            response.headers.setdefault(name, value)


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    await request.app[SERVICE].hub.store.ping()
    return web.Response(text="ok\n", headers={"Cache-Control": "no-store"})


@routes.get("/static/{hash}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    assets = request.app[SERVICE].assets
    asset = assets.files.get(request.match_info["name"])
    if asset is None:
        raise web.HTTPNotFound
    # A page from before an upgrade still gets a file, but must not keep it under the old hash.
    return asset.response(request, immutable=request.match_info["hash"] == assets.hash)


@routes.get("/manifest.webmanifest")
async def manifest(request: web.Request) -> web.Response:
    assets = request.app[SERVICE].assets
    return _filled(request, "web/manifest.webmanifest", {"static": assets.prefix})


@routes.get("/worker.js")
async def worker(request: web.Request) -> web.Response:
    """Here, since a service worker rules only what lies beneath its own address."""
    asset = request.app[SERVICE].assets.files["web/arrival/worker.js"]
    return asset.response(request, immutable=False)


@routes.get("/{path:(?!api/|static/).*}")
async def page(request: web.Request) -> web.Response:
    screen, code = read_address(request.match_info["path"])
    assets = request.app[SERVICE].assets
    language = preferred_language(request.headers.get("Accept-Language", ""), assets.catalogues)
    messages = assets.catalogues[language]
    is_held = came_by_tunnel(request, request.app[SERVICE].settings)
    values = {
        "before_files": _HEALING + '<template id="held">' * is_held,
        "after_files": f"</template>{_GATE}" * is_held,
        "base": "../" * (request.rel_url.raw_path.count("/") - 1) or "./",
        "screen": screen,
        "static": assets.prefix,
        "lang": language,
        "title": escape(await _title(request, messages, code if screen == "room" else "")),
        "description": escape(messages["app.description"]),
        "languages": escape(json.dumps(assets.languages)),
        "room_styles": _links("stylesheet", assets, room_style_sheets()),
        "modules": _preloads(assets, screen),
    }
    response = _filled(request, "web/index.html", values)
    response.set_status(404 if screen == "lost" else 200)
    response.headers["Content-Security-Policy"] = _PAGE_POLICY
    return response


def read_address(path: str) -> tuple[str, str]:
    """The screen that a path names, and its room's code."""
    if found := _ROOM_ADDRESS.fullmatch(path):
        return (found["screen"] or "room").lower(), found["code"].upper()
    return {"": "home", "operator": "operator"}.get(path, "lost"), ""


async def _title(request: web.Request, messages: Catalogue, code: str) -> str:
    """What a chat app shows for a room's link. The shared screen may be hiding its code."""
    title: str = messages["app.title"]
    if code:
        request.match_info["code"] = code  # Where the service, which limits guesses, looks for it.
        with suppress(Refused):
            live = await request.app[SERVICE].room(request)
            game = await live.run(lambda room: room.game.title)
            title = messages["preview.title"].replace("{game}", game).replace("{code}", live.code)
    return title


@cache
def _preloads(assets: Assets, screen: str) -> str:
    return _links(
        "modulepreload", assets, assets.with_imports("web/main.js", _FIRST_MODULES[screen])
    )


def _links(relation: str, assets: Assets, names: Iterable[str]) -> str:
    return "".join(f'<link rel="{relation}" href="{assets.prefix}/{name}">' for name in names)


def _filled(request: web.Request, name: str, values: dict[str, str]) -> web.Response:
    template = request.app[SERVICE].assets.files[name].data.decode()
    text = re.sub(r"\{\{(\w+)\}\}", lambda slot: values[slot[1]], template)
    return Asset(name, text.encode()).response(request, immutable=False)
