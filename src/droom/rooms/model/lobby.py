"""Choosing what to play, and starting and ending it."""

from collections.abc import Sequence
from typing import Any

import msgspec

from droom.engine import find_game
from droom.engine.runner import Runner
from droom.rooms import refusals
from droom.rooms.model import lessons, night, play, review, seating
from droom.rooms.model.members import Person
from droom.rooms.model.options import check_choices
from droom.rooms.model.room import Room
from droom.rooms.model.state import Upload


def enter(room: Room) -> None:
    """Go back to the lobby from a finished game; one that is still being played refuses."""
    if room.phase == "playing":
        raise refusals.game_in_progress()
    play.put_away(room)


def start(room: Room, *, hold: bool = False, lesson: bool = False) -> None:
    earlier = room.state.play.seats if room.state.play else []
    enter(room)
    review.require_fit(room)
    if lesson and lessons.is_due(room):
        lessons.begin(room)
        return
    if night.is_over(room):
        night.begin_new_night(room)
        room.index()
    play.start(room, seating.deal_in(room, earlier), hold=hold)


def say_ready(room: Room, person: Person) -> None:
    """It is no fault to be ready just after the host has said Go."""
    if room.state.lesson is not None and person.id not in room.state.lesson:
        room.state.lesson.append(person.id)
        start_after_lesson(room)


def start_after_lesson(room: Room) -> None:
    if lessons.is_over(room):
        start(room)


def finish(room: Room) -> None:
    play.require_playing(room)
    play.take_step(room, Runner.finish_now)
    if room.phase == "playing":
        play.put_away(room)


def configure(
    room: Room,
    game_id: str | None,
    options: dict[str, Any],
    *,
    choose: bool = True,
    once: bool = False,
) -> None:
    enter(room)
    state, game = room.state, find_game(room.state.game if game_id is None else game_id)
    if choose and game_id is not None:
        state.game, state.once = game.id, {}
    if game.id == state.game:
        passing = {name: value for name, value in options.items() if once or name in state.once}
        state.once = check_choices(game, state.once | passing)
        options = {name: value for name, value in options.items() if name not in passing}
    state.choices[game.id] = check_choices(game, state.choices.get(game.id, {}) | options)
    room.index()
    review.require_fit(room)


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
