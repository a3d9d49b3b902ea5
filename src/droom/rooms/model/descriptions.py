"""How a room is described to the people in and outside it, field by field."""

from collections.abc import Iterable

from msgspec.structs import replace

from droom.engine import Game
from droom.protocol.http import Named, RoomSummary
from droom.protocol.updates import MemberInfo, Night, RoomInfo
from droom.rooms.model import keepsakes, ledger, membership, seating
from droom.rooms.model.room import Room
from droom.rooms.model.state import Member


def room_info(room: Room) -> RoomInfo:
    """What anyone may know, but for what only the game can say."""
    state = room.state
    uploads = {game_id: upload.count for game_id, upload in state.uploads.items()}
    fewest, most = room.game.seat_range(room.options)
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
        upload=uploads.get(state.game),
        preview=None,
        history=has_history(room),
        family_safe=state.family_safe,
        min_seats=fewest,
        max_seats=most,
        next_out=seating.next_out(room),
        uploads=uploads,
        night=_night(room),
        deputy=state.deputy,
    )


def add_games_advice(room: Room, info: RoomInfo) -> None:
    """The part that runs the game's own code, and so may fail."""
    if room.phase == "lobby":
        info.preview = room.game.preview(room.options, room.roster)
    info.offer, info.minutes = seating.offer(room), seating.minutes(room)


def sees_waiting_names(room: Room, viewer: int | None) -> bool:
    member = room.members.get(viewer or 0)
    return room.state.family_safe and bool(member and (member.alias or viewer == room.state.host))


def with_waiting_names(room: Room, info: RoomInfo, viewer: int | None) -> RoomInfo:
    """The host sees every name that is not allowed yet, and anyone else their own."""
    members = [
        replace(shown, name=member.name, alias=member.alias)
        if member.alias and viewer in (member.id, room.state.host)
        else shown
        for shown, member in zip(info.members, room.state.members, strict=True)
    ]
    return replace(info, members=members)


def _member_info(room: Room, member: Member) -> MemberInfo:
    return MemberInfo(
        id=member.id,
        name=member.public_name,
        seat=room.seat_of.get(member.id),
        host=member.id == room.state.host,
        connected=not member.gone and bool(member.connection or member.bot or member.no_device),
        bot=member.bot,
        stand_in=member.stand_in,
        gone=member.gone,
        claims=member.claims,
        owner=member.id == room.state.owner,
        out=member.out,
        no_device=member.no_device,
        removed=member.removed,
        handovers=member.handovers,
    )


def _night(room: Room) -> Night:
    number, records = room.state.night, ledger.read(room)
    if not records:
        return Night(number)
    counted = [record for record in records if record.night == number and not record.struck]
    is_on_show = counted and room.state.match and counted[-1].match == room.state.matches
    finishers = counted[-1].finishers if is_on_show else ()
    gained = {each.member: each.points for each in finishers if each.name and not each.bot}
    return Night(number, len(counted), ledger.table(room, number), gained, has_results=True)


def has_history(room: Room) -> bool:
    reveals = type(room.game).reveal is not Game.reveal
    return room.phase == "finished" and reveals and keepsakes.is_logged(room, room.state.log_start)


def summary(room: Room) -> RoomSummary:
    """For someone who has not joined. A locked room names nobody."""
    state = room.state
    shown = [] if state.locked else state.members
    seated = [member for member in shown if member.is_person and member.id in room.seat_of]
    return RoomSummary(
        code=room.code,
        game=state.game,
        phase=room.phase,
        locked=state.locked,
        host=next((member.public_name for member in shown if member.id == state.host), None),
        people=sum(member.is_person for member in state.members),
        seat_free=seating.free_seats(room) > 0,
        absent=_named(member for member in seated if membership.is_absent(room, member)),
        present=_named(member for member in seated if not membership.is_absent(room, member)),
        family_safe=state.family_safe,
        bot_gives_way=seating.bot_gives_way(room),
    )


def _named(members: Iterable[Member]) -> list[Named]:
    return [Named(member.id, member.public_name) for member in members]
