"""Who is in a room, who has a seat, and who is host."""

from droom.engine import Level, Refused
from droom.rooms import limits
from droom.rooms.model import play
from droom.rooms.model.names import bot_name, clean_name, unique_name
from droom.rooms.model.room import RETURN_MS, Room
from droom.rooms.model.state import Member
from droom.rooms.model.tokens import digest


def join(room: Room, name: str, token: str) -> Member:
    require_unlocked(room)
    member = _add(room, unique_name(clean_name(name), _names(room)))
    member.token = digest(token)
    return member


def add_bot(room: Room, level: Level) -> None:
    if len(room.state.seats) >= room.game.max_seats:
        raise Refused("table_full", f"All {room.game.max_seats} seats are taken.")
    _add(room, bot_name(_names(room))).bot = level


def _add(room: Room, name: str) -> Member:
    state = room.state
    if len(state.members) >= limits.MEMBERS:
        away = [
            m
            for m in state.members
            if not (m.connection or m.id in state.seats or m.id == state.host)
        ]
        if not away:
            message = f"This room is full: it holds {limits.MEMBERS} people."
            raise Refused("room_full", message, limit=limits.MEMBERS)
        _forget(room, away[0])
    state.members_ever += 1
    member = Member(state.members_ever, name, away_since_ms=room.now_ms)
    state.members.append(member)
    return member


def rename(room: Room, member: Member, name: str) -> None:
    others = (other.name for other in room.state.members if other is not member)
    member.name = unique_name(clean_name(name), others)


def remove(room: Room, member: Member) -> None:
    """`settle` forgets the member, as soon as no game has a seat for them."""
    member.gone = True
    member.token = member.old_token = member.ticket = member.stand_in = None
    disconnect(room, member)


def connect(room: Room, member: Member, connection: str) -> None:
    """The newest socket wins, and a person who is back takes over from their stand-in."""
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
    room.state.bots.pop(room.seat_of[member.id], None)


def find_member(room: Room, member_id: int) -> Member:
    member = room.members.get(member_id)
    if member is None or member.gone:
        raise Refused("no_such_member", "That person is no longer in the room.")
    return member


def authenticate(room: Room, token: str) -> Member:
    wanted = digest(token)
    for member in room.state.members:
        if member.token == wanted:
            return member
        if member.old_token == wanted:
            raise Refused("moved", "Your seat has moved to another device.")
    raise Refused("bad_token", "You are not a member of this room. Join it again.")


def require_host(room: Room, member: Member) -> None:
    if member.id != room.state.host:
        raise Refused("not_host", "Only the host can do that.")


def require_unlocked(room: Room) -> None:
    if room.state.locked:
        raise Refused("room_locked", "The host has locked this room.")


def set_locked(room: Room, locked: bool) -> None:
    if locked and not room.state.locked:
        room.state.lockings += 1
    room.state.locked = locked


def successor(room: Room) -> Member | None:
    """Who should be host after this one: someone who is here before someone who has a seat."""
    people = [m for m in room.state.members if m.is_person and m.id != room.state.host]
    return min(people, key=lambda m: (m.connection is None, m.id not in room.seat_of), default=None)


def host_is_missed(room: Room) -> bool:
    """Whether the host is away while someone else is here."""
    host = room.members.get(room.state.host or 0)
    return (
        host is not None
        and host.connection is None
        and any(m.connection for m in room.state.members)
    )


def replace_missed_host(room: Room) -> None:
    if host_is_missed(room) and (heir := successor(room)):
        room.state.host = heir.id


def settle(room: Room) -> None:
    """Draw the consequences of any change to members or settings, and tell the game."""
    state = room.state
    for member in list(state.members):
        if member.gone and (state.match is None or member.id not in state.seats):
            _forget(room, member)
    present = {member.id for member in state.members if not member.gone}
    for member in state.members:
        if member.claims not in present:
            member.claims = None
        if state.match is None:
            member.stand_in = None
    if state.host not in present:
        heir = successor(room)
        state.host = heir.id if heir else None
    if state.match is None:
        _make_way(room)
    if state.match is None or (room.game.seats_latecomers and room.phase == "playing"):
        waiting = [m.id for m in state.members if m.id not in state.seats and m.claims is None]
        state.seats += waiting[: max(0, room.game.max_seats - len(state.seats))]
    roster = room.roster
    room.index()
    if room.roster != roster:
        play.tell_roster(room)


def _make_way(room: Room) -> None:
    """At a smaller table than the last, bots go first and then the people who came last."""
    state = room.state
    bots = [member for member in state.members if member.bot]
    while len(state.seats) > room.game.max_seats:
        if bots:
            _forget(room, bots.pop())
        else:
            state.seats.remove(next(seated for seated in state.seats[::-1] if seated != state.host))


def _forget(room: Room, member: Member) -> None:
    room.state.members.remove(member)
    room.counters.acks.pop(member.id, None)
    if member.id in room.state.seats:
        room.state.seats.remove(member.id)


def _names(room: Room) -> list[str]:
    return [member.name for member in room.state.members]
