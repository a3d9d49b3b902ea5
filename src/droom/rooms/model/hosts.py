"""Who owns a room, and who acts as its host while the owner is away."""

from droom.engine import Refused
from droom.protocol.updates import Deputy
from droom.rooms.model.room import Room
from droom.rooms.model.state import Member


def require_host(room: Room, member: Member) -> None:
    if member.id != room.state.host:
        raise Refused("not_host", "Only the host can do that.")


def require_owner(room: Room, member: Member) -> None:
    require_host(room, member)
    if member.id != room.state.owner:
        raise not_owner()


def not_owner() -> Refused:
    return Refused("not_owner", "Only the room's owner can do that.")


def reviews_game(room: Room) -> bool:
    """Whether the host sees what the players type and draw first, and so cannot play."""
    return room.state.family_safe and room.game.user_content == "reviewed"


def hand_over(room: Room, heir: Member) -> None:
    if heir.bot or heir.no_device:
        raise Refused("bot_cannot_host", "Only a person with a device can be host.")
    if reviews_game(room) and room.phase == "playing" and heir.id in room.seat_of:
        raise Refused("game_in_progress", "That has to wait until the game is over.")
    if heir.id != room.state.owner:
        _give_room(room, heir)


def _give_room(room: Room, heir: Member | None) -> None:
    room.state.owner = room.state.host = heir.id if heir else None
    room.state.owner_key = None
    if heir:
        heir.claims = None


def deputy(room: Room) -> Member | None:
    """Who may act for a host who is away: someone here who has played in this room."""
    host = room.members.get(room.state.host or 0)
    if host is None or host.connection or room.state.family_safe:
        return None
    able = (member for member in room.state.members if member.connection and member.has_played)
    return min(able, key=lambda member: member.id not in room.seat_of, default=None)


def appoint_deputy(room: Room) -> None:
    if member := deputy(room):
        state = room.state
        state.host = member.id
        state.deputy = Deputy(member.id, state.deputy.spell + 1 if state.deputy else 1)


def settle(room: Room) -> None:
    state = room.state
    people = {m.id: m for m in state.members if m.is_person and not m.no_device}
    if state.owner not in people:
        if state.family_safe:
            # No pupil may inherit a class. The owner's link still opens it.
            state.owner = None
        else:
            heirs = (member for member in people.values() if member.claims is None)
            _give_room(room, min(heirs, key=_right_to_inherit, default=None))
    owner = people.get(state.owner or 0)
    if state.host not in people or (owner and owner.connection):
        state.host = state.owner


def _right_to_inherit(member: Member) -> tuple[bool, bool]:
    return member.connection is None, not member.has_played
