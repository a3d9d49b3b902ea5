"""The addresses that friends use, and their QR codes."""

from functools import lru_cache
from ipaddress import ip_address
from itertools import groupby
from urllib.parse import urlsplit

import ifaddr
import segno

from droom.engine import Refused
from droom.protocol.http import Qr
from droom.server.settings import Settings

_LONGEST_HOME = 300
_QUIET_ZONE = 2
_EVERY_INTERFACE = (None, "", "0.0.0.0", "::")
# Containers, virtual machines and VPNs have addresses that a phone on the Wi-Fi cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "vethernet")


def local_url(settings: Settings) -> str:
    host = "localhost" if settings.host in _EVERY_INTERFACE else str(settings.host)
    return _url(host, settings.port)


def lan_urls(settings: Settings) -> list[str]:
    """Where other devices can reach the server, the likeliest first."""
    if settings.host not in _EVERY_INTERFACE:
        return [] if _is_loopback(settings.host) else [local_url(settings)]
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not _is_loopback(ip.ip) and not ip.ip.startswith("169.254.")
    ]
    return [_url(address, settings.port) for *_, address in sorted(found)]


def home_for_friends(settings: Settings, seen_as: str) -> str:
    """The home page as the caller sees it, unless that is an address only they can use."""
    if settings.public_url:
        return settings.public_url
    try:
        home = read_home(seen_as)
    except ValueError as error:
        raise Refused("bad_request", f"`home` {error}.") from None
    if _is_loopback(urlsplit(home).hostname):
        return next(iter(lan_urls(settings)), home)
    return home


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


def _is_loopback(host: str | None) -> bool:
    try:
        return ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"
