"""The consequences of any change to a room's members or settings. Every job ends with this."""

from droom.rooms.model import hosts, membership, play, seating
from droom.rooms.model.room import Room


def settle(room: Room) -> None:
    roster = room.roster
    hosts.settle(room)
    membership.forget(room)
    room.index()
    if seating.admit_latecomers(room):
        room.index()
    seating.note_attendance(room)
    if room.roster != roster:
        play.tell_roster(room)
