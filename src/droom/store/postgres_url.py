"""Reading a `postgresql://` URL as libpq would, where asyncpg by itself would not.

asyncpg takes each parameter that it does not know for a setting of the server's, and sends it
only after the password.
"""

import os
import re
import ssl
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from droom.store.base import StoreError

_HOSTS = re.compile(r"((\[[^\]]+\]|[^:,\[\]]*)(:\d*)?(,|$))*")
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_DRIVERS_OWN = (
    *_FILES,
    *("sslmode", "sslpassword", "sslnegotiation", "gsslib"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
)
# The families of libpq's parameters that a server would not know, and those of other drivers.
_CLIENTS_OWN = ("ssl", "gss", "require", "channel_binding", "hostaddr", "pgbouncer", "oauth")
# With these values, a parameter asks for nothing that the driver does not do anyway.
_HARMLESS = {
    "channel_binding": ("prefer", "disable"),
    "gssencmode": ("prefer", "disable"),
    "sslsni": ("1",),
    "sslcompression": ("0",),
    "sslcertmode": ("allow",),
    "keepalives": ("0", "1"),
}
_ADVICE = {
    "channel_binding": "use sslmode=verify-full in its place, which also stops an impostor",
    "ssl": "use sslmode=verify-full in its place",
    "pgbouncer": "use the direct address, or that of a pooler in session mode",
}
# The driver cannot send probes, so the server is asked to send them from its end.
_PROBES = {
    "keepalives_idle": "tcp_keepalives_idle",
    "keepalives_interval": "tcp_keepalives_interval",
    "keepalives_count": "tcp_keepalives_count",
    "tcp_user_timeout": "tcp_user_timeout",
}
_VARIABLES = {
    "sslmode": "PGSSLMODE",
    "sslrootcert": "PGSSLROOTCERT",
    "channel_binding": "PGCHANNELBINDING",
    "gssencmode": "PGGSSENCMODE",
    "require_auth": "PGREQUIREAUTH",
    "requirepeer": "PGREQUIREPEER",
    "connect_timeout": "PGCONNECT_TIMEOUT",
}


class Target(NamedTuple):
    url: str
    """With only the parameters that asyncpg reads rightly."""
    connect_seconds: int | None
    settings: dict[str, str]
    """For the session, once it has begun."""


def read_url(url: str) -> Target:
    """Raises `StoreError`, naming the parameter, for one that cannot be honoured."""
    start, given = _split(url)
    given = {name: os.environ[v] for name, v in _VARIABLES.items() if os.environ.get(v)} | given
    given = {name: value for name, value in given.items() if value not in _HARMLESS.get(name, ())}
    for name in given:
        if name.startswith(_CLIENTS_OWN) and name not in _DRIVERS_OWN:
            advice = _ADVICE.get(name, "remove it if you can do without")
            raise StoreError(f"its driver cannot honour the parameter {name}; {advice}")
    _find_certificates(given)
    numbers = {
        name: _number(name, given.pop(name))
        for name in ("connect_timeout", *_PROBES)
        if name in given
    }
    connect_seconds = numbers.pop("connect_timeout", 0) or None
    settings = {_PROBES[name]: str(number) for name, number in numbers.items()}
    return Target(f"{start}?{urlencode(given)}", connect_seconds, settings)


def _split(url: str) -> tuple[str, dict[str, str]]:
    """No complaint may quote the URL, since any part of a malformed one may be its password."""
    malformed = StoreError("its URL is malformed; in a password, write / ? # as %2F %3F %23")
    try:
        parts = urlsplit(url)
        given = dict(parse_qsl(parts.query, strict_parsing=True))
    except ValueError:
        raise malformed from None
    login, at, hosts = parts.netloc.rpartition("@")
    if parts.fragment or "@" in parts.path or not _HOSTS.fullmatch(hosts):
        raise malformed
    return f"{parts.scheme}://{login.replace('@', '%40')}{at}{hosts}{parts.path}", given


def _find_certificates(given: dict[str, str]) -> None:
    usual_file = Path("~/.postgresql/root.crt").expanduser()
    if given.get("sslmode") == "verify-full" and not usual_file.exists():
        given.setdefault("sslrootcert", "system")
    if given.get("sslrootcert") == "system":
        if given.setdefault("sslmode", "verify-full") != "verify-full":
            raise StoreError("sslrootcert=system needs sslmode=verify-full")
        if (systems := ssl.get_default_verify_paths().cafile) is None:
            raise StoreError("this system has no file of certificates; name one as sslrootcert")
        given["sslrootcert"] = systems
    if "sslrootcert" in given:
        # In the default mode, the driver would check nothing against it.
        given.setdefault("sslmode", "require")
    for name in _FILES:
        if name in given and not Path(given[name]).is_file():
            raise StoreError(f"the file {given[name]}, given as {name}, does not exist")


def _number(name: str, value: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", value):
        raise StoreError(f"the parameter {name} must be a whole number")
    return int(value)
