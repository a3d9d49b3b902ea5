"""What the host chose on the command line, and what came of it."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network


@dataclass(frozen=True)
class Settings:
    database: str
    host: str | None = None
    """None listens on every interface."""
    port: int = 8000
    spare_ports: int = 0
    """How many of the next ports to try if that one is taken."""
    public_url: str | None = None
    """The home page as players reach it, ending in a slash. While it is shared, the tunnel's."""
    pace: float = 1.0
    rate_limits: bool = True
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    keep_days: float | None = None
    """For every room. None leaves it to the rooms: some are kept longer than others."""
    metrics: bool = False
    share: bool = False
    tunnel_end: tuple[str, int] | None = None
    """Where the requests of the tunnel arrive. The server fills this in."""
