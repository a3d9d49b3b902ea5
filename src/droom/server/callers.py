"""Who is asking: their address, the page they came from, and their token."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import web

from droom.engine import Refused
from droom.server.settings import Settings

_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")


def address_of(request: web.Request, settings: Settings) -> str:
    """What limits are counted by. One IPv6 household has a whole /64 to itself."""
    # Each proxy appends whom it heard from, so only the end of the list can be believed.
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    address = _read_address(request.remote or "")
    if came_by_tunnel(request, settings):
        address = _read_address(request.headers.get("CF-Connecting-IP", forwarded[-1]))
    else:
        while _is_trusted(address, settings) and forwarded and forwarded[-1].strip():
            address = _read_address(forwarded.pop())
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False))
    return str(address or "unknown")


def came_by_tunnel(request: web.Request, settings: Settings) -> bool:
    """The tunnel has a port to itself, since any program on this machine calls from loopback."""
    return bool(settings.tunnel_end and request.get_extra_info("sockname") == settings.tunnel_end)


def is_on_this_machine(request: web.Request) -> bool:
    address = _read_address(request.remote or "")
    if address is None or "X-Forwarded-For" in request.headers:
        return False
    return address.is_loopback or request.remote == request.get_extra_info("sockname", [""])[0]


def check_origin(request: web.Request, settings: Settings) -> None:
    """A page from elsewhere must not use its visitors to reach this server. Programs send none."""
    origin = request.headers.get("Origin")
    if origin is None:
        return
    ours = [request.host]
    if _is_trusted(_read_address(request.remote or ""), settings):
        ours += request.headers.getall("X-Forwarded-Host", ())
    if settings.public_url:
        ours.append(urlsplit(settings.public_url).netloc)
    if _site(origin.partition("://")[2]) not in map(_site, ours):
        raise Refused(
            "bad_origin",
            "This page's address is not the server's."
            " Behind a proxy, pass on the Host header or set --public-url.",
        )


def bearer_token(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _site(host: str) -> str:
    return host.strip().lower().removesuffix(":80").removesuffix(":443")


def _read_address(text: str) -> IPv4Address | IPv6Address | None:
    """Some balancers add the caller's port, which differs from one request to the next."""
    with_port = _WITH_PORT.fullmatch(text := text.strip())
    try:
        address = ip_address((with_port[1] or with_port[2] or "") if with_port else text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_trusted(address: IPv4Address | IPv6Address | None, settings: Settings) -> bool:
    return address is not None and any(address in each for each in settings.trusted_proxies)
