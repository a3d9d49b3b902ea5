"""The addresses that friends use, and their QR codes."""

from functools import lru_cache
from ipaddress import ip_address
from itertools import groupby
from urllib.parse import urlsplit

import segno

from droom.engine import Refused
from droom.protocol.http import Qr
from droom.server.adapters import ranked_addresses
from droom.server.listening import EVERY_INTERFACE
from droom.server.settings import Settings

_LONGEST_HOME = 300
_QUIET_ZONE = 2
_LOCAL_NAMES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost", ".fritz.box")


def local_url(settings: Settings) -> str:
    host = "localhost" if settings.host in EVERY_INTERFACE else str(settings.host)
    return _url(host, settings.port)


def lan_urls(settings: Settings) -> list[str]:
    """Where other devices can reach the server, the likeliest first."""
    if settings.host not in EVERY_INTERFACE:
        return [] if _is_only_ours(settings.host) else [local_url(settings)]
    return [_url(address, settings.port) for address in ranked_addresses()]


def home_for_friends(settings: Settings, seen_as: str) -> str:
    """The home page as the caller sees it, unless that is an address only they can use."""
    if settings.public_url:
        return settings.public_url
    try:
        home = read_home(seen_as)
    except ValueError as error:
        raise Refused("bad_request", f"`home` {error}.") from None
    if leads_only_here(home):
        return next(iter(lan_urls(settings)), home)
    return home


def leads_only_here(url: str) -> bool:
    return _is_only_ours(urlsplit(url).hostname)


def is_local(url: str) -> bool:
    """Whether only those on the server's own network can follow this link."""
    host = urlsplit(url).hostname or ""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_NAMES)


def read_home(url: str) -> str:
    """A home page's URL, ending in a slash."""
    parts = urlsplit(url)
    fits = len(url.encode(errors="replace")) <= _LONGEST_HOME and url.isprintable()
    if parts.scheme not in ("http", "https") or not parts.hostname or not fits:
        raise ValueError("must be an address such as https://example.org/games/")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"


@lru_cache(maxsize=256)
def qr_code(url: str) -> Qr:
    rows = list(segno.make_qr(url).matrix_iter(border=_QUIET_ZONE))
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, modules in groupby(row):
            width = len(list(modules))
            if is_dark:
                runs.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return Qr(len(rows), "".join(runs))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _is_only_ours(host: str | None) -> bool:
    try:
        address = ip_address(host or "")
        return address.is_loopback or address.is_unspecified
    except ValueError:
        return host == "localhost"
