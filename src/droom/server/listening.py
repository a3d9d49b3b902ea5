"""The sockets that the server listens on."""

import errno
import socket
import sys
from contextlib import suppress

from droom.server import limits

EVERY_INTERFACE = (None, "", "0.0.0.0", "::")
_BOTH_FAMILIES = ("0.0.0.0", "::")
_NO_IPV6 = (errno.EAFNOSUPPORT, errno.EADDRNOTAVAIL)


def listen(host: str | None, port: int, spare_ports: int = 0) -> list[socket.socket]:
    for tried in range(port, port + spare_ports):
        with suppress(OSError):
            return _listen(host, tried)
    return _listen(host, port + spare_ports)


def _listen(host: str | None, port: int) -> list[socket.socket]:
    """One for each of the host's addresses, all on one port. `::` takes IPv4 too, as links do."""
    names = (host,) if host and host != "::" else _BOTH_FAMILIES
    found = [
        info for name in names for info in socket.getaddrinfo(name, 0, type=socket.SOCK_STREAM)
    ]
    sockets: list[socket.socket] = []
    for family, *_, (address, _, *scope) in sorted(set(found)):
        try:
            listener = socket.create_server((address, port, *scope), family=family)
        except OSError as error:
            if sockets and error.errno in _NO_IPV6:
                continue
            for listener in sockets:
                listener.close()
            raise
        sockets.append(listener)
        port = listener.getsockname()[1]
        if sys.platform == "linux":
            # Each connection inherits this, so an answer that is never read is not kept for ever.
            stalled_ms = 1000 * limits.STALLED_SECONDS
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, stalled_ms)
    return sockets
