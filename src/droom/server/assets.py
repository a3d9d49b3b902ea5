"""The browser's files, read once and served from memory under a hash of their content."""

import gzip
import posixpath
import re
from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath

from aiohttp import web
from msgspec.json import encode

from droom.engine import AnyGame
from droom.server.catalogue import in_parts, merge_catalogues
from droom.server.web_folders import SHELL, web_folder

# A table of our own, since on Windows `mimetypes` believes whatever the registry says of `.js`.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_STATIC_IMPORT = re.compile(rb'^(?:import|export)\b[^";()]*?"(\.[^"]+\.js)";', re.MULTILINE)
# Template literals are matched only to be passed over.
_COMMENT_LINES = re.compile(
    rb"(`(?:[^`\\]|\\.)*+`)|^[ \t]*+(?://[^\n]*|/\*(?:[^*]++|\*(?!/))*+\*/[ \t\r]*$)",
    re.MULTILINE | re.DOTALL,
)
_CODE = (".js", ".css")
_FONT = "font_fredoka_one/files/FredokaOne-Regular.ttf"


class Asset:
    def __init__(self, name: str, data: bytes) -> None:
        self.data = data
        self._content_type = _CONTENT_TYPES[PurePosixPath(name).suffix]

    @cached_property
    def _compressed(self) -> bytes:
        return gzip.compress(self.data, mtime=0)

    def response(self, request: web.Request, *, immutable: bool) -> web.Response:
        headers = {
            "Content-Type": self._content_type,
            "Cache-Control": "public, max-age=31536000, immutable" if immutable else "no-cache",
            "Vary": "Accept-Encoding",
        }
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(
                body=self._compressed, headers=headers | {"Content-Encoding": "gzip"}
            )
        return web.Response(body=self.data, headers=headers)


class Assets:
    """The paths mirror the source tree, so the same relative imports work on disk and served."""

    def __init__(self, games: Iterable[AnyGame]) -> None:
        folders = {game.id: web_folder(game) for game in games}
        mounts = {SHELL: "web"}
        for game_id, folder in folders.items():
            mount = f"games/{folder.parent.name}/web"
            mounts.setdefault(
                folder, f"games/{game_id}-/web" if mount in mounts.values() else mount
            )
        self.catalogues = merge_catalogues(dict.fromkeys(folders.values()))
        files = {
            f"{mount}/{path.relative_to(folder).as_posix()}": read_for_browser(path)
            for folder, mount in mounts.items()
            for path in sorted(folder.rglob("*.*"))
            if path.suffix in _CONTENT_TYPES
        }
        self.languages = {code: each["language.name"] for code, each in self.catalogues.items()}
        for code, messages in self.catalogues.items():
            for part, said in in_parts(messages, folders).items():
                files[f"messages/{part}/{code}.json"] = encode(said)
        for game_id, folder in folders.items():
            files.setdefault(f"{mounts[folder]}/{game_id}.css", b"")  # A game may need no styles.
        font = distribution("font-fredoka-one").locate_file(_FONT)
        files["fonts/display.ttf"] = Path(str(font)).read_bytes()
        self.hash = _hash(files)
        files |= _packs(files)
        self.files = {name: Asset(name, data) for name, data in files.items()}
        self.prefix = f"static/{self.hash}"
        self._game_folders = {game_id: mounts[folder] for game_id, folder in folders.items()}

    def missing_files(self, game_id: str) -> list[str]:
        names = (f"{game_id}{suffix}" for suffix in (".js", ".svg"))
        return [name for name in names if f"{self._game_folders[game_id]}/{name}" not in self.files]

    def game_file(self, game_id: str, suffix: str) -> str:
        return f"{self.prefix}/{self._game_folders[game_id]}/{game_id}{suffix}"

    def with_imports(self, *entries: str) -> list[str]:
        """Modules and all that they need at once, so that a page can ask for them together."""
        found = list(entries)
        for name in found:
            for target in _STATIC_IMPORT.findall(self.files[name].data):
                path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target.decode()))
                if path in self.files and path not in found:
                    found.append(path)
        return found


def read_for_browser(path: Path) -> bytes:
    """Lines of comment are a fifth of the bytes. They are left blank, so line numbers hold.

    A pattern is no parser, so it gets only Droom's own files, each of which a test compares.
    """
    data = path.read_bytes()
    if path.suffix not in _CODE or not path.is_relative_to(SHELL.parent):
        return data
    return _COMMENT_LINES.sub(lambda found: found[1] or b"\n" * found[0].count(b"\n"), data)


def _packs(files: dict[str, bytes]) -> dict[str, bytes]:
    """Each folder's scripts and styles in one file for `arrival/worker.js`."""
    packs: dict[str, dict[str, str]] = {}
    for path, data in files.items():
        if path.endswith(_CODE):
            folder, name = posixpath.split(path)
            packs.setdefault(f"packs/{folder}.json", {})[name] = data.decode(errors="replace")
    return {path: encode(pack) for path, pack in packs.items()}


def _hash(files: dict[str, bytes]) -> str:
    digest = blake2b(digest_size=6)
    for name, data in files.items():
        digest.update(f"{name} {len(data)} ".encode() + data)
    return digest.hexdigest()
