"""Choosing what to play, and starting and ending it."""

from collections.abc import Sequence
from typing import Any

import msgspec

from droom.engine import Refused, find_game
from droom.rooms import membership, play
from droom.rooms.room import Room, complete_options
from droom.rooms.state import Upload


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
    body = room.body
    if game_id is not None and game_id != body.game:
        room.game = find_game(game_id)
        body.game, body.options = game_id, {}
        set_upload(room, game_id, None)
    body.options = complete_options(room.game, body.options | options)


def set_upload(room: Room, game_id: str, items: Sequence[Any] | None) -> None:
    enter(room)
    body = room.body
    if body.upload is not None:
        room.sheets.drop(body.upload.sheet)
    body.upload = None
    if items is not None:
        body.upload = Upload(room.sheets.new_id(), len(items))
        room.sheets.append(body.upload.sheet, items)


def read_upload(room: Room, game_id: str) -> list[msgspec.Raw]:
    upload = room.body.upload
    return room.sheets.read(upload.sheet, list[msgspec.Raw])[0] if upload else []
