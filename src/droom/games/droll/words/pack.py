"""Reads a host's own list of themes."""

from droom.games.droll.words.theme import Theme


def read_pack(data: bytes) -> list[Theme]:
    """Return the themes of a pasted or uploaded list."""
    return [Theme(line.strip()) for line in data.decode().splitlines() if line.strip()]
