"""The consequences of any change to a room's members or settings. Every job ends with this."""

from droom.rooms.model import hosts, membership, play, seating
from droom.rooms.model.room import Room


def settle(room: Room) -> None:
    roster = room.roster
    membership.forget_the_gone(room)
    staying = {member.id for member in room.state.members if not member.gone}
    for member in room.state.members:
        if member.claims not in staying:
            member.claims = None
    hosts.settle(room)
    room.index()
    seats = list(room.state.seats)
    seating.settle(room)
    if room.state.seats != seats:
        membership.forget_the_gone(room)
        room.index()
    if room.roster != roster:
        play.tell_roster(room)
