"""People and bots joining a room, being named, connecting, and leaving it."""

from droom.engine import Level, Refused
from droom.rooms import limits
from droom.rooms.model import hosts, keepsakes, names, night, play, seating
from droom.rooms.model.room import RETURN_MS, Room
from droom.rooms.model.state import Member
from droom.rooms.model.tokens import digest


def join(room: Room, name: str, token: str, *, watch: bool = False) -> Member:
    require_unlocked(room)
    member = add_person(room, name)
    member.token, member.out = digest(token), watch
    if room.state.family_safe:
        hold_name(room, member)
    return member


def add_person(room: Room, name: str) -> Member:
    typed = names.clean_name(name)
    member = _add(room)
    _set_name(room, member, typed)
    if room.phase == "playing" and not seating.free_seats(room):
        member.sat_out = 1
    return member


def add_bot(room: Room, level: Level) -> None:
    if len(room.state.seats) >= (most := seating.most_seats(room)):
        raise Refused("table_full", f"All {most} seats are taken.")
    bot = _add(room)
    bot.name, bot.bot = names.bot_name(_names_besides(room, bot)), level


def _add(room: Room) -> Member:
    state = room.state
    staying = [member for member in state.members if not member.gone]
    if len(staying) >= limits.MEMBERS:
        needed = {*state.seats, state.host, state.owner}
        away = [m for m in staying if not (m.connection or m.no_device or m.id in needed)]
        if not away:
            message = f"This room is full: it holds {limits.MEMBERS} people."
            raise Refused("room_full", message, limit=limits.MEMBERS)
        leave(room, away[0])
    state.members_ever += 1
    member = Member(state.members_ever, "", away_since_ms=room.now_ms)
    state.members.append(member)
    return member


def rename(room: Room, member: Member, name: str, *, by_host: bool) -> None:
    before = member.name
    _set_name(room, member, names.clean_name(name))
    if by_host:
        member.alias = None
    elif room.state.family_safe and member.name != before:
        hold_name(room, member)


def hold_name(room: Room, member: Member) -> None:
    given = names.alias(member.id, room.state.alias_language)
    member.alias = names.unique_name(given, _names_besides(room, member))


def _set_name(room: Room, member: Member, wanted: str) -> None:
    member.name = names.unique_name(wanted, _names_besides(room, member))
    member.wanted_name = None if member.name == wanted else wanted


def _names_besides(room: Room, member: Member) -> list[str]:
    others = (other for other in room.state.members if other is not member)
    return [name for other in others for name in (other.name, other.alias) if name]


def leave(room: Room, member: Member) -> None:
    """For good. The member is forgotten as soon as no game has a seat for them."""
    member.gone = True
    member.token = member.old_token = member.ticket = member.stand_in = member.claims = None
    disconnect(room, member)


def remove(room: Room, member_id: int) -> None:
    """The host sends someone away, with all they typed and drew. They may have left already."""
    member = room.members.get(member_id)
    if member_id == room.state.owner != room.state.host:
        raise hosts.not_owner()
    if member and not member.gone:
        leave(room, member)
        if member.bot or member_id == room.state.host:
            return
    if member and not member.removed:
        member.name, member.wanted_name, member.alias, member.removed = "", None, None, True
        for other in room.state.members:
            if other.claims == member_id and not other.stays_if_refused:
                # They joined under a copy of that name.
                _set_name(room, other, names.alias(other.id, room.state.alias_language))
        # First, since a finished game shares its sheets with what the results keep of it.
        _erase_from_game(room, member)
        night.erase_member(room, member_id)
    elif not (member or night.erase_member(room, member_id)):
        raise _no_such_member()


def _erase_from_game(room: Room, member: Member) -> None:
    if room.runner and (seat := room.seat_of.get(member.id)) is not None:
        play.take_step(room, lambda runner, step: runner.erase_content(seat, step))
        if room.phase == "playing" and room.state.keepsakes:
            room.state.keepsakes = keepsakes.erase_seat(room, room.state.keepsakes, seat)


def forget_the_gone(room: Room) -> None:
    state = room.state
    seated = set(state.seats) if state.match else set()
    if gone := [member for member in state.members if member.gone and member.id not in seated]:
        for member in gone:
            state.members.remove(member)
            room.counters.acks.pop(member.id, None)
            night.set_recorded_name(room, member.id, member.public_name)
        for member in state.members:
            if member.wanted_name and not member.gone:
                _set_name(room, member, member.wanted_name)
        staying = {member.id for member in state.members}
        state.seats = [member for member in state.seats if member in staying]


def connect(room: Room, member: Member, connection: str) -> None:
    """The newest connection wins. A person who is back needs no stand-in, and no new device."""
    if member.connection is None:
        for other in room.state.members:
            if other.claims == member.id:
                other.claims = None
    member.connection, member.expected_back = connection, False
    if member.stand_in:
        set_stand_in(room, member, None)


def disconnect(room: Room, member: Member) -> None:
    member.connection, member.away_since_ms = None, room.now_ms
    member.expected_back = not member.gone and member.id in room.seat_of


def notice_absences(room: Room) -> None:
    """Tell the game of those who dropped and have not come straight back."""
    for member in room.state.members:
        if member.away_since_ms + RETURN_MS <= room.now_ms:
            member.expected_back = False


def set_stand_in(room: Room, member: Member, level: Level | None) -> None:
    member.stand_in, member.away_since_ms, member.expected_back = level, room.now_ms, False
    if member.id in room.seat_of:
        room.state.bots.pop(room.seat_of[member.id], None)


def is_absent(room: Room, member: Member) -> bool:
    has_device = member.is_person and not member.no_device
    return has_device and member.connection is None and member.id in room.seat_of


def find_member(room: Room, member_id: int) -> Member:
    member = room.members.get(member_id)
    if member is None or member.gone:
        raise _no_such_member()
    return member


def _no_such_member() -> Refused:
    return Refused("no_such_member", "That person is no longer in the room.")


def authenticate(room: Room, token: str) -> Member:
    wanted = digest(token)
    for member in room.state.members:
        if member.token == wanted:
            return member
    if any(member.old_token == wanted for member in room.state.members):
        raise Refused("moved", "Your seat has moved to another device.")
    raise Refused("bad_token", "You are not a member of this room. Join it again.")


def require_unlocked(room: Room) -> None:
    if room.state.locked:
        raise Refused("room_locked", "The host has locked this room.")


def set_locked(room: Room, locked: bool) -> None:
    if locked and not room.state.locked:
        room.state.lockings += 1
    room.state.locked = locked
