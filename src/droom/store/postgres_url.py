"""What a `postgresql://` URL asks for, read so that no complaint can quote its password."""

import os
import re
import ssl
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from droom.store.base import StoreError

_MALFORMED = "its URL is malformed; in a password, write / @ % as %2F %40 %25"


def read_url(url: str) -> dict[str, Any]:
    try:
        given: dict[str, Any] = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError) as error:
        unknown = re.search(r'query parameter: "(\w+)"', str(error))
        if unknown and "@" not in url.partition("?")[2]:
            raise StoreError(f"PostgreSQL has no parameter {unknown[1]} for a URL") from None
        raise StoreError(_MALFORMED) from None
    # These are where the rest of a password that was not escaped ends up.
    host, port, name = (given.get(part, "") for part in ("host", "port", "dbname"))
    if re.search("[@&#]", host + name) or not re.fullmatch("[0-9,]*", port):
        raise StoreError(_MALFORMED)
    # The OpenSSL that comes with the driver does not know where this system keeps certificates.
    has_own = "PGSSLROOTCERT" in os.environ or Path("~/.postgresql/root.crt").expanduser().exists()
    usual = "system" if given.get("sslmode") == "verify-full" and not has_own else None
    roots = given.get("sslrootcert", usual)
    if roots == "system" and given.setdefault("sslmode", "verify-full") == "verify-full":
        given["sslrootcert"] = ssl.get_default_verify_paths().cafile or roots
    if roots and "PGSSLMODE" not in os.environ:
        # In the default mode, a server that fails the check would be used without TLS.
        given.setdefault("sslmode", "require")
    return given
