"""Opening a room: a new one with its owner in it, or one that was stored."""

import secrets
from functools import partial

from droom.protocol.http import NewRoom
from droom.rooms.model import lobby, membership
from droom.rooms.model.adoption import finish_migrating
from droom.rooms.model.job import Job
from droom.rooms.model.room import Room
from droom.rooms.model.state import Counters, State, encode
from droom.store import Stored


def open_room(asked: NewRoom, token: str, pace: float, store_ms: int, calendar_ms: int) -> Room:
    """Nothing is stored until all of it has worked, so no room is ever half made."""
    state = State(
        secrets.token_bytes(32), asked.game, asked.language, family_safe=asked.family_safe
    )
    room = Room("", Stored(0, encode(Counters()), encode(state), [], [], [], calendar_ms), pace)

    def arrange(room: Room) -> None:
        membership.add_person(room, asked.name, token).out = asked.watch
        lobby.configure(room, asked.game, asked.options)
        membership.add_bots(room, asked.bots)

    Job(arrange).run(room, store_ms)
    if asked.start:
        Job(partial(lobby.start, hold=True)).run(room, store_ms)
    return room


def reopen(code: str, stored: Stored, pace: float, earlier: Room | None = None) -> Room:
    room = Room(code, stored, pace, earlier)
    if room.is_upgraded:
        room.change(finish_migrating, room.store_ms)
    return room
