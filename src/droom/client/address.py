"""Where a room is, worked out from the link that people are given."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from droom.engine import Refused

_ROOM_PAGE = re.compile(r"(?P<home>.*?//.*?/)(?P<code>[A-Za-z]{4})(/tv)?/")


class Address(NamedTuple):
    home: str
    code: str

    @property
    def link(self) -> str:
        return self.home + self.code

    @property
    def api(self) -> str:
        return f"{self.home}api/rooms/{self.code}"


def read_url(url: str) -> str:
    """The URL without query or fragment, and ending in a slash."""
    try:
        parts = urlsplit(url.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"
    except ValueError:
        pass
    raise Refused("bad_link", f"{url!r} is not an address that starts with http:// or https://.")


def read_link(link: str) -> Address:
    found = _ROOM_PAGE.fullmatch(read_url(link))
    if found is None:
        raise Refused("bad_link", f"{link!r} does not end in a room's four-letter code.")
    return Address(found["home"], found["code"].upper())
