"""Which of this computer's addresses goes into an invitation. No test here connects to one."""

from dataclasses import replace

import aiohttp
import ifaddr
import pytest

from droom.server import links
from droom.server.adapters import ranked_addresses
from droom.server.app import serving
from droom.server.settings import Settings

# As ifaddr lists them: the interface, or on Windows the driver and the connection's name.
# The last of each is the one that phones can reach.
COMPUTERS = {
    "Linux with Docker, libvirt and VirtualBox": [
        ("lo", "127.0.0.1/8"),
        ("docker0", "172.17.0.1/16"),
        ("br-5c1e0a7f9d21", "192.168.16.1/20"),
        ("virbr0", "192.168.122.1/24"),
        ("vboxnet0", "192.168.56.1/24"),
        ("wlp0s20f3", "10.0.0.23/24"),
    ],
    "Linux with Tailscale, ZeroTier and a VPN of its owner's naming": [
        ("tailscale0", "100.101.102.103/32"),
        ("ztks5u2k3x", "192.168.191.7/24"),
        ("office", "192.168.0.2/32"),
        ("enp3s0", "172.20.4.9/22"),
    ],
    "Linux on a university's public range": [
        ("lxdbr0", "10.20.30.1/24"),
        ("br0", "203.0.113.9/24"),
    ],
    "Linux wired to a printer": [("eth0", "192.168.0.5/24"), ("wlan0", "192.168.1.20/24")],
    "macOS with a virtual machine and Tailscale": [
        ("lo0", "127.0.0.1/8"),
        ("bridge100", "192.168.64.1/24"),
        ("bridge101", "10.37.129.2/24"),
        ("utun4", "100.64.100.6/32"),
        ("en5", "169.254.12.7/16"),
        ("en0", "192.168.178.42/24"),
    ],
    "macOS on a phone's hotspot": [("bridge100", "192.168.2.1/24"), ("en0", "172.20.10.2/28")],
    "Windows with VirtualBox, VMware and WSL": [
        ("Software Loopback Interface 1", "Loopback Pseudo-Interface 1", "127.0.0.1/8"),
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 3", "192.168.56.1/24"),
        (
            "VMware Virtual Ethernet Adapter for VMnet8",
            "VMware Network Adapter VMnet8",
            "192.168.17.1/24",
        ),
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "172.22.96.1/20"),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "LAN-Verbindung* 2", "192.168.137.1/24"),
        ("Intel(R) Wi-Fi 6E AX211 160MHz", "WLAN", "192.168.178.31/24"),
    ],
    "Windows with VPNs": [
        ("Tailscale Tunnel", "Tailscale", "100.88.1.2/32"),
        ("TAP-Windows Adapter V9", "Ethernet 2", "10.8.0.6/24"),
        ("Bluetooth Device (Personal Area Network)", "Bluetooth", "192.168.44.7/24"),
        ("Realtek PCIe GbE Family Controller", "Ethernet", "10.90.0.14/24"),
    ],
    "Windows whose own network goes through Hyper-V": [
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (Default Switch)", "192.168.48.1/20"),
        ("Hyper-V Virtual Ethernet Adapter #2", "vEthernet (External)", "192.168.86.20/24"),
    ],
}


def pretend(monkeypatch, listing):
    adapters = []
    for *names, network in listing:
        address, bits = network.split("/")
        ips = [
            ifaddr.IP(("fe80::1", 0, 1), 64, names[-1]),
            ifaddr.IP(address, int(bits), names[-1]),
        ]
        adapters.append(ifaddr.Adapter(names[0], names[0], ips))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize("computer", COMPUTERS)
def test_the_address_that_phones_reach_comes_first(monkeypatch, computer):
    pretend(monkeypatch, COMPUTERS[computer])
    assert ranked_addresses()[0] == COMPUTERS[computer][-1][-1].partition("/")[0]


def test_a_server_that_only_this_computer_reaches_hands_out_its_own_address():
    private = Settings("", host="127.0.0.1")
    assert links.home_for_friends(private, "http://localhost:8000/") == "http://localhost:8000/"


@pytest.mark.parametrize(
    ("host", "is_local"),
    [
        *[(host, True) for host in ("192.168.1.2", "100.88.1.2", "[fd00::2]", "den", "den.local")],
        *[(host, False) for host in ("example.org", "a-b.trycloudflare.com")],
    ],
)
def test_a_link_knows_whether_it_works_only_on_this_network(host, is_local):
    assert links.is_local(f"http://{host}:8000/") is is_local


async def test_the_host_may_choose_another_address_and_a_guest_sees_none(monkeypatch, tmp_path):
    pretend(monkeypatch, COMPUTERS["macOS on a phone's hotspot"])
    async with (
        serving(Settings(str(tmp_path / "rooms"), host="127.0.0.1", port=0)) as service,
        aiohttp.ClientSession(f"http://127.0.0.1:{service.settings.port}") as http,
    ):
        service.settings = replace(service.settings, host=None, port=80)
        room = await (await http.post("/api/rooms", json={"name": "Ann", "game": "drumbl"})).json()
        code, likely, other = room["code"], "http://172.20.10.2:80/", "http://192.168.2.1:80/"

        async def invitation(**details):
            link = await (await http.get(f"/api/rooms/{code}/invite", **details)).json()
            return link["url"], link["others"], link["local"]

        assert await invitation() == (likely + code, [other], True)
        assert await invitation(params={"home": other}) == (other + code, [likely], True)
        guest = {"X-Forwarded-For": "203.0.113.9", "Host": "example.org"}
        assert await invitation(headers=guest) == (f"http://example.org/{code}", [], False)
