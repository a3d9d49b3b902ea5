"""Who is about to play, for the options that follow from that."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct


class Party(Struct, frozen=True):
    players: int = 0
    """How many want a seat, bots included."""
    family_safe: bool = False
    host_plays: bool = True
    language: str = "en"
    listed: Mapping[str, int] = {}
    """By game, how many items the host's list has."""
    choices: Mapping[str, Mapping[str, Any]] = {}
    """By game, the options that the host chose."""
