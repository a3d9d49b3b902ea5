"""How a room is described to the people in and outside it, field by field."""

from droom.engine import Game
from droom.protocol.http import Named, RoomSummary
from droom.protocol.updates import MemberInfo, RoomInfo
from droom.rooms.model import devices
from droom.rooms.model.room import Room
from droom.rooms.model.state import Member


def room_info(room: Room) -> RoomInfo:
    """All but the game's own preview."""
    state = room.state
    return RoomInfo(
        code=room.code,
        game=state.game,
        options=state.options,
        members=[_member_info(room, member) for member in state.members],
        clocks=state.clocks,
        locked=state.locked,
        paused=state.paused,
        faulted=state.faulted,
        match=state.matches,
        upload=state.upload.count if state.upload else None,
        preview=None,
        history=has_history(room),
    )


def _member_info(room: Room, member: Member) -> MemberInfo:
    return MemberInfo(
        id=member.id,
        name=member.name,
        seat=room.seat_of.get(member.id),
        host=member.id == room.state.host,
        connected=not member.gone and bool(member.connection or member.bot),
        bot=member.bot,
        stand_in=member.stand_in,
        gone=member.gone,
        claims=member.claims,
        owner=member.id == room.state.host,
    )


def has_history(room: Room) -> bool:
    return room.phase == "finished" and type(room.game).reveal is not Game.reveal


def summary(room: Room) -> RoomSummary:
    """A locked room names nobody."""
    state = room.state
    named = [] if state.locked else state.members
    seating = state.match is None or room.game.seats_latecomers
    return RoomSummary(
        code=room.code,
        game=state.game,
        phase=room.phase,
        locked=state.locked,
        host=next((member.name for member in named if member.id == state.host), None),
        people=sum(member.is_person for member in state.members),
        seat_free=seating and len(state.seats) < room.game.max_seats,
        absent=[Named(m.id, m.name) for m in named if devices.is_absent(room, m)],
    )
