"""Choosing what to play, and starting and ending it."""

from collections.abc import Sequence
from typing import Any

import msgspec

from droom.engine import Refused, find_game
from droom.rooms.model import membership, play
from droom.rooms.model.room import Room, complete_options
from droom.rooms.model.state import Upload


def enter(room: Room) -> None:
    """Go back to the lobby from a finished game; one that is still being played refuses."""
    if room.phase == "playing":
        raise Refused("game_in_progress", "That has to wait until the game is over.")
    end(room)


def end(room: Room) -> None:
    play.put_away(room)
    membership.settle(room)


def start(room: Room) -> None:
    enter(room)
    play.start(room)


def configure(room: Room, game_id: str | None, options: dict[str, Any]) -> None:
    enter(room)
    state = room.state
    if game_id is not None and game_id != state.game:
        room.game = find_game(game_id)
        state.game, state.options = game_id, {}
        set_upload(room, game_id, None)
    state.options = complete_options(room.game, state.options | options)


def set_upload(room: Room, game_id: str, items: Sequence[Any] | None) -> None:
    enter(room)
    state = room.state
    if state.upload is not None:
        room.sheets.drop(state.upload.sheet)
    state.upload = None
    if items is not None:
        state.upload = Upload(room.sheets.new_id(), len(items))
        room.sheets.append(state.upload.sheet, items)


def read_upload(room: Room, game_id: str) -> list[msgspec.Raw]:
    upload = room.state.upload
    return room.sheets.read(upload.sheet, list[msgspec.Raw])[0] if upload else []
