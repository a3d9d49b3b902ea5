"""This computer's addresses, ranked by how likely it is that a phone in the room reaches them."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Matched against an interface's name; on Windows, against its driver's description as well.
_VIRTUAL = re.compile(
    r"^(br-|bridge\d|cni|cali|flannel|lx[cd]|incus|podman|veth|virbr|vmnet|vnic|vbox|feth|zt"
    r"|u?tun|tap|wg|ppp|ipsec|ham\d|gpd|cscotun|nordlynx|proton|waydroid|mpqemu)"
    r"|virtual|vmware|hyper-v|parallels|docker|loopback|bluetooth"
    r"|vpn|tunnel|tailscale|zerotier|wireguard|wintun|hamachi|anyconnect|pangp|warp",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_HOMES_AND_OFFICES = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def ranked_addresses() -> list[str]:
    """The default route would not do: a VPN takes it over, and a party's own router has none."""
    found = [
        (_doubts(f"{adapter.nice_name} {ip.nice_name}", address, ip.network_prefix), str(address))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((address := IPv4Address(ip.ip)).is_loopback or address.is_link_local)
    ]
    return list(dict.fromkeys(address for _, address in sorted(found)))


def _doubts(names: str, address: IPv4Address, prefix_bits: int) -> tuple[int, ...]:
    """The gravest first."""
    kinds = [address in network for network in _HOMES_AND_OFFICES]
    has_no_neighbours = prefix_bits > 30
    # A network's first address is its router's; if that is ours, the network is one we made.
    is_router = address.packed[-1] == 1
    return (
        bool(_VIRTUAL.search(names)) or has_no_neighbours,
        is_router,
        not any(kinds),
        not _WIRELESS.search(names),
        [*kinds, True].index(True),
    )
