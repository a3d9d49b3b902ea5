"""Work that waits for its turn at a room."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from droom.engine import Refused
from droom.rooms import refusals
from droom.rooms.model import hosts, lessons, membership, night, pairs, play, seating
from droom.rooms.model.room import Room


class Job(Struct):
    change: Callable[[Room], Any]
    """Runs again on the newer room whenever another process has written first."""
    done: Callable[[Any], None] | None = None
    """Gets the result once it is stored, just before the sockets are updated."""
    refused: Callable[[Refused], None] | None = None
    """With nobody to refuse, as for a deadline, a refusal or an error pauses the room."""
    only_plays: bool = False
    """It touches no member or setting, so that the room need not settle. This only saves work."""

    def run(self, room: Room, store_ms: int) -> Any:
        """Make the change and draw its consequences, or raise and leave the room as it was."""
        if self.only_plays:
            return room.change(self.change, store_ms)
        before = room.encoded_state
        result = room.change(self._change_and_settle, store_ms)
        room.changes.rearranged |= room.encoded_state != before
        return result

    def attempt(self, room: Room, store_ms: int) -> Any:
        """As `run`, but a refusal is returned, and an error of the game's becomes one."""
        try:
            return self.run(room, store_ms)
        except Exception as error:
            if isinstance(error, Refused) and self.refused:
                return error
            play.log_fault(room.code, error)
            if self.refused is None:
                Job(play.fault).run(room, store_ms)
            return refusals.server_error()

    def _change_and_settle(self, room: Room) -> Any:
        rulings = room.state.rulings
        result = self.change(room)
        _settle(room, rulings)
        return result


def _settle(room: Room, rulings_before: int) -> None:
    """Draw the consequences of any change to the members, the settings or the works."""
    roster = room.roster
    hosts.settle(room)
    membership.notice_long_absences(room)
    membership.forget(room)
    pairs.settle(room)
    night.settle(room)
    room.index()
    lessons.settle(room)
    if seating.admit_latecomers(room):
        room.index()
    seating.note_attendance(room)
    if has_ruled := room.state.rulings != rulings_before:
        room.changes.affected = None
    if has_ruled or room.roster != roster:
        play.tell_roster(room)
