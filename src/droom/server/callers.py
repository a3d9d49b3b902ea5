"""Who is asking: their address, the page they came from, and their token."""

from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import web

from droom.engine import Refused
from droom.server.settings import Settings


def address_of(request: web.Request, settings: Settings) -> str:
    """What limits are counted by. One IPv6 household has a whole /64 to itself."""
    # Each proxy appends whom it heard from, so only the end of the list can be believed.
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    address = request.remote or ""
    while _is_trusted(address, settings) and forwarded and forwarded[-1].strip():
        address = forwarded.pop().strip()
    try:
        parsed = ip_address(address)
    except ValueError:
        return address[:64]
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address


def check_origin(request: web.Request, settings: Settings) -> None:
    """A page from elsewhere must not use its visitors to reach this server. Programs send none."""
    origin = request.headers.get("Origin")
    if origin is None:
        return
    ours = [request.host]
    if _is_trusted(request.remote or "", settings):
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


def _is_trusted(address: str, settings: Settings) -> bool:
    try:
        return any(ip_address(address) in proxies for proxies in settings.trusted_proxies)
    except ValueError:
        return False
