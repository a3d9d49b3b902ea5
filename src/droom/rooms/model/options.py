"""A game's options as a room stores them: plain JSON, with every default filled in."""

from contextlib import suppress
from typing import Any

import msgspec

from droom.engine import AnyGame, Refused, read_options
from droom.rooms.model.state import encode


def complete_options(game: AnyGame, given: dict[str, Any]) -> dict[str, Any]:
    options = read_options(game.options_type, given)
    complete: dict[str, Any] = msgspec.json.decode(encode(options))
    return complete


def salvage_options(game: AnyGame, stored: dict[str, Any]) -> dict[str, Any]:
    """What the game no longer takes goes back to its default; of a list, only those entries."""
    with suppress(Refused):
        return complete_options(game, stored)
    kept = complete_options(game, {})
    for name, value in stored.items():
        try:
            kept = complete_options(game, kept | {name: value})
        except Refused:
            entries: list[Any] = []
            for entry in value if isinstance(value, list) else ():
                with suppress(Refused):
                    kept = complete_options(game, kept | {name: [*entries, entry]})
                    entries.append(entry)
    return kept
