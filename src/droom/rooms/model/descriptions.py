"""How a room is described to the people in and outside it, field by field."""

from msgspec.structs import replace

from droom.engine import list_use
from droom.protocol.http import RoomSummary
from droom.protocol.updates import MemberInfo, Named, Night, RoomInfo
from droom.rooms.model import access, archive, hosts, lessons, night, play, review, seating
from droom.rooms.model.members import BotMember, Member, NoDevice, Person, Removed
from droom.rooms.model.options import as_json
from droom.rooms.model.room import Room


def room_info(room: Room) -> RoomInfo:
    """What anyone may know, but for what only the game can say."""
    state, line_up, present = room.state, room.line_up, room.state.play
    heir = hosts.heir(room)
    return RoomInfo(
        code=room.code,
        game=state.game,
        options=present.options
        if present and room.phase == "playing"
        else as_json(line_up.options),
        members=_members(room),
        clocks=state.clocks,
        locked=state.locked,
        paused=room.is_paused,
        faulted=play.is_faulted(room),
        match=state.matches,
        preview=None,
        history=_has_history(room),
        family_safe=state.family_safe,
        min_seats=line_up.fewest,
        max_seats=line_up.most,
        next_out=[
            each.id for seat in line_up.left_out for each in seat if isinstance(each, Person)
        ],
        away=[each.id for each in line_up.away],
        left=[Named(each.id, each.public_name) for each in state.people if each.gone and each.name],
        lesson=lessons.describe(room),
        uploads=dict(line_up.party.listed),
        night=_night(room),
        deputy=state.deputy,
        heir=heir.id if heir else None,
        host_reviews=hosts.reviews(room),
        revision=state.rulings,
        scored=present is None or room.phase == "playing" or night.counts(room, present),
    )


def add_games_advice(room: Room, info: RoomInfo) -> None:
    """The part that runs the game's own code, and so may fail."""
    game, line_up = room.game, room.line_up
    seats = max(line_up.fewest, len(line_up.seats))
    if room.phase == "lobby":
        info.preview = game.lobby.preview(line_up.options, room.next_roster(), line_up.party)
        if game.holder:
            info.lists = game.holder.lists(line_up.options, line_up.party)
        elif game.lists:
            info.lists = {game.id: list_use(game, line_up.options, seats)}
    minutes = game.estimate_minutes(line_up.options, seats)
    info.offer, info.minutes = seating.in_teams(room), max(1, round(minutes))


def owners_info(room: Room, info: RoomInfo) -> RoomInfo | None:
    """With all that waits, if anything does."""
    if not (waiting := review.waiting(room)):
        return None
    own = with_own_names(room, info)
    members = [own.get(each.id, each) for each in info.members]
    return replace(info, members=members, review=waiting)


def with_own_names(room: Room, info: RoomInfo) -> dict[int, MemberInfo]:
    """By member, how those whose name waits for the host see themselves."""
    held = {p.id: p.name.text for p in room.state.people if p.name and p.name.given and not p.gone}
    return {m.id: replace(m, name=held[m.id], alias=m.name) for m in info.members if m.id in held}


def _members(room: Room) -> list[MemberInfo]:
    next_seats = room.line_up.seat_of
    seats = room.seat_of if room.state.play else next_seats
    return [
        _member_info(room, member, seats.get(member.id), member.id in next_seats)
        for member in room.state.members
        if member.id in seats or (isinstance(member, Person) and not member.gone)
    ]


def _member_info(room: Room, member: Member, seat: int | None, plays_next: bool) -> MemberInfo:
    state = room.state
    info = MemberInfo(
        id=member.id,
        name=member.public_name,
        seat=seat,
        host=member.id == state.host,
        connected=not member.gone,
        bot=member.level if isinstance(member, BotMember) else None,
        stand_in=state.play.seats[seat].stand_in if state.play and seat is not None else None,
        gone=member.gone,
        claims=None,
        owner=member.id == state.owner,
        playing_next=plays_next and room.phase != "playing",
    )
    if isinstance(member, Person):
        info.no_device = isinstance(member.where, NoDevice)
        info.connected = info.no_device or member.connection is not None
        info.removed = isinstance(member.where, Removed)
        info.claims, info.out, info.handovers = member.claims, member.out, member.handovers
        info.partner = member.partner
        if info.owner:
            info.new_devices = sum(d.trusted_from_ms > room.calendar_ms for d in member.devices)
        if member.name is None and member.claims:
            info.name = room.people[member.claims].public_name
    return info


def _night(room: Room) -> Night:
    number, counted = room.state.night, room.ledger.counted(room.state.night)
    is_on_show = counted and room.state.play and counted[-1].match == room.state.matches
    gained = {
        person.id: each.points
        for each in (counted[-1].finishers if is_on_show else ())
        for person in map(room.people.get, each.members)
        if person and person.name and not each.missed
    }
    at_ms = next((record.at_ms for record in room.ledger.records if record.night == number), None)
    table, has_results = night.table(room, number), bool(room.ledger.records)
    return Night(number, len(counted), table, gained, has_results, at_ms, night.is_over(room))


def _has_history(room: Room) -> bool:
    record = room.ledger.find(room.state.matches) if room.phase == "finished" else None
    if record is None or not archive.is_logged(room, record.log_start):
        return False
    return room.game.reveal(play.play_of(room).match.state) is not None


def summary(room: Room) -> RoomSummary:
    """For someone who has not joined. A room that is locked or not in use names nobody."""
    state, in_use = room.state, access.is_in_use(room)
    shown = (
        [person for person in state.people if person.name] if in_use and not state.locked else []
    )
    return RoomSummary(
        code=room.code,
        game=state.game,
        phase=room.phase,
        locked=state.locked,
        host=next((person.public_name for person in shown if person.id == state.host), None),
        people=sum(person.belongs for person in state.people) if in_use else 0,
        seat_free=in_use and seating.seat_free(room),
        absent=[Named(person.id, person.public_name) for person in shown if not person.connection],
        present=[Named(person.id, person.public_name) for person in shown if person.connection],
        family_safe=state.family_safe,
        in_use=in_use,
    )
