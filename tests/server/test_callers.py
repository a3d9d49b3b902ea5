from ipaddress import ip_network
from types import SimpleNamespace

import pytest
from multidict import CIMultiDict

from droom.engine import Refused
from droom.server.callers import address_of, check_origin
from droom.server.settings import Settings

DIRECT = Settings("")
PROXIED = Settings("", trusted_proxies=(ip_network("192.0.2.0/24"),))


def request(remote="192.0.2.1", host="droom:8000", **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return SimpleNamespace(remote=remote, host=host, headers=CIMultiDict(named))


@pytest.mark.parametrize(
    ("settings", "remote", "forwarded", "address"),
    [
        (DIRECT, "192.0.2.1", "203.0.113.9", "192.0.2.1"),
        (PROXIED, "198.51.100.7", "203.0.113.9", "198.51.100.7"),
        (PROXIED, "192.0.2.1", "made up, 203.0.113.9", "203.0.113.9"),
        (PROXIED, "192.0.2.1", "203.0.113.9, 192.0.2.2", "203.0.113.9"),
        (PROXIED, "192.0.2.1", "", "192.0.2.1"),
        (PROXIED, "192.0.2.1", "203.0.113.9:51234", "203.0.113.9"),
        (PROXIED, "192.0.2.1", "203.0.113.9:51234, 192.0.2.2:443", "203.0.113.9"),
        (PROXIED, "192.0.2.1", "[2001:db8::1234]:51234", "2001:db8::/64"),
        (PROXIED, "192.0.2.1", "[2001:db8::1234]", "2001:db8::/64"),
        (PROXIED, "192.0.2.1", "_hidden51234", "unknown"),
        (PROXIED, "::ffff:192.0.2.1", "203.0.113.9", "203.0.113.9"),
        (DIRECT, "2001:db8::1234", "", "2001:db8::/64"),
        (DIRECT, "::ffff:203.0.113.9", "", "203.0.113.9"),
    ],
)
def test_forwarded_addresses_count_only_from_a_trusted_proxy(settings, remote, forwarded, address):
    assert address_of(request(remote, X_Forwarded_For=forwarded), settings) == address


def test_behind_a_proxy_the_origin_is_the_forwarded_host_or_the_public_url():
    caller = request(Origin="https://example.org", X_Forwarded_Host="example.org")
    check_origin(caller, PROXIED)
    check_origin(caller, Settings("", public_url="https://example.org:443/games/"))
    with pytest.raises(Refused, match="--public-url"):
        check_origin(caller, DIRECT)
