"""Choosing what to play, and starting and ending it."""

from collections.abc import Sequence
from typing import Any

import msgspec

from droom.engine import Refused, find_game
from droom.engine.runner import Runner
from droom.rooms.model import play, seating
from droom.rooms.model.options import complete_options, salvage_options
from droom.rooms.model.room import Room
from droom.rooms.model.settling import settle
from droom.rooms.model.state import Upload


def enter(room: Room) -> None:
    """Go back to the lobby from a finished game; one that is still being played refuses."""
    if room.phase == "playing":
        raise Refused("game_in_progress", "That has to wait until the game is over.")
    end(room)


def end(room: Room) -> None:
    if room.state.match is not None:
        play.put_away(room)
        settle(room)


def start(room: Room, *, rotate: bool = False, hold: bool = False) -> None:
    enter(room)
    if rotate:
        seating.rotate(room)
        settle(room)
    seating.note_start(room)
    room.state.holds_clock = hold
    play.start(room)


def finish(room: Room) -> None:
    play.require_playing(room)
    play.take_step(room, Runner.finish_now)
    if room.phase == "playing":
        end(room)


def configure(room: Room, game_id: str | None, options: dict[str, Any], restore: bool) -> None:
    enter(room)
    state, game = room.state, find_game(room.state.game if game_id is None else game_id)
    if game.id != state.game:
        state.other_options[state.game] = state.options
        earlier = state.other_options.pop(game.id, {})
        state.game, state.options = game.id, salvage_options(game, earlier) if restore else {}
        if not restore:
            set_upload(room, game.id, None)
    state.options = complete_options(game, state.options | options)


def set_upload(room: Room, game_id: str, items: Sequence[Any] | None) -> None:
    enter(room)
    uploads = room.state.uploads
    if game_id in uploads:
        room.sheets.drop(uploads.pop(game_id).sheet)
    if items is not None:
        uploads[game_id] = Upload(room.sheets.new_id(), len(items))
        room.sheets.append(uploads[game_id].sheet, items)


def read_upload(room: Room, game_id: str) -> list[msgspec.Raw]:
    upload = room.state.uploads.get(game_id)
    return room.sheets.read(upload.sheet, list[msgspec.Raw])[0] if upload else []
