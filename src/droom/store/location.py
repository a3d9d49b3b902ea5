"""What the host gave as `--database`: whether it is a file, and how much of it may be printed."""

import re

_URL = re.compile(r"([\w+:.-]+://)(.*?)(\?\w+=.*)?", re.DOTALL)
# libpq's `host=... password=...`, .NET's `Host=...;Password=...`, and URLs that lack their `://`.
_NOT_A_PATH = re.compile(
    r"(^|[\s;])(host|hostaddr|server|dbname|user|password|service)\s*="
    r"|^postgres(ql)?:|^[^/\\]+:[^/\\]*@|://",
    re.IGNORECASE,
)


def is_path(database: str) -> bool:
    return not _NOT_A_PATH.search(database)


def shown(database: str) -> str:
    """A path as it is; of anything else, only what cannot be part of a password."""
    if is_path(database):
        return database
    url = _URL.fullmatch(database)
    if url is None:
        return "that was given"
    scheme, rest, query = url.groups("")
    # An `@` in the query may be in a password there, or may end a password that holds a `?`.
    return scheme + ("..." if "@" in query else re.split(r"[?&#;\s]", rest.rpartition("@")[2])[0])
