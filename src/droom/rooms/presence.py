"""Keeping a room's record of who is connected in step with the sockets that really are."""

from collections.abc import Collection, Iterable

from droom.engine import Refused
from droom.rooms import limits, membership
from droom.rooms.guest import Guest
from droom.rooms.room import Room
from droom.rooms.state import Member


def node_of(link: str) -> str:
    return link.partition(".")[0]


def admit(room: Room, guest: Guest, token: str | None, sockets: int) -> Member | None:
    if token is None:
        membership.require_unlocked(room)
        if sockets >= limits.SOCKETS:
            raise Refused("too_many_watchers", "Too many screens are watching this room.")
        return None
    member = membership.authenticate(room, token)
    membership.connect(room, member, guest.link)
    membership.settle(room)
    return member


def reconcile(
    room: Room, guests: Iterable[Guest], own_links: Collection[str], other_nodes: Collection[str]
) -> None:
    for member in room.body.members:
        link = member.link
        if link and link not in own_links and node_of(link) not in other_nodes:
            membership.disconnect(room, member)
    for guest in guests:
        if is_overlooked(room, guest):
            membership.connect(room, member_of(room, guest), guest.link)
    membership.settle(room)


def is_overlooked(room: Room, guest: Guest) -> bool:
    """Another process takes this one's people for gone if it falls silent for a while."""
    member = room.members.get(guest.member or 0)
    return member is not None and member.link is None and member.token == guest.token


def member_of(room: Room, guest: Guest) -> Member:
    """The member whom a socket still speaks for."""
    if guest.member is None:
        raise Refused("not_member", "Join the room to take part.")
    member = room.members.get(guest.member)
    if member is None or member.gone:
        raise Refused("removed", "The host has removed you from the room.")
    if member.token != guest.token:
        raise Refused("moved", "Your seat has moved to another device.")
    if member.link not in (None, guest.link):
        raise Refused("replaced", "You have opened this room somewhere else.")
    return member


def dismiss_outsiders(room: Room, guests: dict[str, Guest]) -> None:
    """Close the sockets that no longer speak for their member, before they are told any more."""
    for guest in [guest for guest in guests.values() if guest.member is not None]:
        try:
            member_of(room, guest)
        except Refused as reason:
            del guests[guest.link]
            if any(m.token == guest.token and m.id != guest.member for m in room.body.members):
                # Its claim to a seat was approved, so it comes back as that seat's member.
                guest.socket.close(None)
            else:
                guest.turn_away(reason)
