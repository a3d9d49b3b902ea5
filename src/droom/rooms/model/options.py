"""The host's choices for a game, as a room stores them: plain JSON, and only what was named."""

from contextlib import suppress
from typing import Any

import msgspec

from droom.engine import AnyGame, Options, Refused, read_options
from droom.rooms.model.state import encode


def as_json(options: Options) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.json.decode(encode(options))
    return plain


def check_choices(game: AnyGame, given: dict[str, Any]) -> dict[str, Any]:
    complete = as_json(read_options(game.options_type, given))
    return {name: complete[name] for name in given}


def salvage_choices(game: AnyGame, stored: dict[str, Any]) -> dict[str, Any]:
    """Leave out what the game no longer takes; of a list, only those entries."""
    with suppress(Refused):
        return check_choices(game, stored)
    kept: dict[str, Any] = {}
    for name, value in stored.items():
        try:
            kept = check_choices(game, kept | {name: value})
        except Refused:
            entries: list[Any] = []
            for entry in value if isinstance(value, list) else ():
                with suppress(Refused):
                    kept = check_choices(game, kept | {name: [*entries, entry]})
                    entries.append(entry)
    return kept
