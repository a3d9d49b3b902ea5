"""How a room is described to the people in and outside it, field by field."""

from droom.engine import Game
from droom.protocol.http import Named, RoomSummary
from droom.protocol.updates import MemberInfo, RoomInfo
from droom.rooms import devices
from droom.rooms.room import Room
from droom.rooms.state import Member


def room_info(room: Room) -> RoomInfo:
    """All but the game's own preview."""
    body = room.body
    return RoomInfo(
        code=room.code,
        game=body.game,
        options=body.options,
        members=[_member_info(room, member) for member in body.members],
        clocks=body.clocks,
        locked=body.locked,
        paused=body.paused,
        faulted=body.faulted,
        match=body.matches,
        upload=body.upload.count if body.upload else None,
        preview=None,
        history=has_history(room),
    )


def _member_info(room: Room, member: Member) -> MemberInfo:
    return MemberInfo(
        id=member.id,
        name=member.name,
        seat=room.seat_of.get(member.id),
        host=member.id == room.body.host,
        connected=not member.gone and bool(member.link or member.bot),
        bot=member.bot,
        stand_in=member.stand_in,
        gone=member.gone,
        claims=member.claims,
        owner=member.id == room.body.host,
    )


def has_history(room: Room) -> bool:
    return room.phase == "finished" and type(room.game).reveal is not Game.reveal


def doorstep(room: Room) -> RoomSummary:
    """A locked room names nobody."""
    body = room.body
    named = [] if body.locked else body.members
    seating = body.match is None or room.game.seats_latecomers
    return RoomSummary(
        code=room.code,
        game=body.game,
        phase=room.phase,
        locked=body.locked,
        host=next((member.name for member in named if member.id == body.host), None),
        people=sum(member.is_person for member in body.members),
        seat_free=seating and len(body.seats) < room.game.max_seats,
        absent=[Named(m.id, m.name) for m in named if devices.is_absent(room, m)],
    )
