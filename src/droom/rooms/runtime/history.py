"""A finished game, read back from the log without running its rules."""

import msgspec

from droom.engine import Refused
from droom.engine.step import events_for
from droom.protocol.http import Frame, History
from droom.rooms.model import membership
from droom.rooms.model.descriptions import has_history
from droom.rooms.model.room import Room
from droom.rooms.model.state import LogEntry
from droom.rooms.runtime.live import LiveRoom
from droom.store import Store

_PAGE_ROWS = 400


async def read_history(live: LiveRoom, store: Store, token: str | None, after: int) -> History:
    def check(room: Room) -> tuple[int, int]:
        if token is None:
            membership.require_unlocked(room)
        else:
            membership.authenticate(room, token)
        if not has_history(room):
            raise Refused("no_history", "There is a history only once a card game has finished.")
        return room.state.matches, room.version + 1

    # A rematch may begin while this reads; its steps have another number, and are left out.
    match, last_version = await live.run(check)
    rows = await store.read_log(live.code, after, last_version, _PAGE_ROWS)
    frames = [
        Frame(step.revealed, events_for(None, step.told))
        for _, entry in rows
        for step in msgspec.json.decode(entry, type=LogEntry).steps
        if step.match == match and step.revealed is not None
    ]
    return History(frames, rows[-1][0] if len(rows) == _PAGE_ROWS else None)
