"""Keeping a room's record of who is connected in step with the sockets that really are."""

from droom.engine import Refused
from droom.protocol.commands import Hello
from droom.rooms import limits, membership
from droom.rooms.guest import Guest
from droom.rooms.room import Room
from droom.rooms.state import Member
from droom.rooms.tokens import digest, watch_token
from droom.store import Store


class Presence:
    """This process's sockets in one room."""

    def __init__(self, store: Store) -> None:
        self.guests: dict[str, Guest] = {}
        """By link, those whose hello has been answered."""
        self.open_links: set[str] = set()
        """Those, and the ones still waiting for their answer."""
        self._store = store

    def admit(self, room: Room, guest: Guest, hello: Hello) -> Member | None:
        if hello.token is None:
            wanted = watch_token(room.body.key, room.body.lockings)
            if digest(hello.watch_token or "") != digest(wanted):
                membership.require_unlocked(room)
            if len(self.guests) >= limits.SOCKETS:
                raise Refused("too_many_watchers", "Too many screens are watching this room.")
            return None
        member = membership.authenticate(room, hello.token)
        membership.connect(room, member, guest.link)
        membership.settle(room)
        return member

    def is_attended(self, room: Room) -> bool:
        """Whether a seated person really is connected, here or through another process."""
        return any(self._is_live(room.members[member].link) for member in room.body.seats)

    def is_misrecorded(self, room: Room) -> bool:
        return bool(self._vanished(room) or self._overlooked(room))

    def reconcile(self, room: Room) -> None:
        for member in self._vanished(room):
            membership.disconnect(room, member)
        for guest in self._overlooked(room):
            membership.connect(room, member_of(room, guest), guest.link)
        membership.settle(room)

    def dismiss_outsiders(self, room: Room) -> None:
        """Close the sockets that no longer speak for their member, before they hear any more."""
        for guest in [guest for guest in self.guests.values() if guest.member is not None]:
            try:
                member_of(room, guest)
            except Refused as reason:
                del self.guests[guest.link]
                if any(m.token == guest.token and m.id != guest.member for m in room.body.members):
                    # Its claim to a seat was approved, so it comes back as that seat's member.
                    guest.socket.close(None)
                else:
                    guest.turn_away(reason)

    def _is_live(self, link: str | None) -> bool:
        node = link and link.partition(".")[0]
        return (
            link in self.open_links if node == self._store.node else node in self._store.live_nodes
        )

    def _vanished(self, room: Room) -> list[Member]:
        return [m for m in room.body.members if m.link and not self._is_live(m.link)]

    def _overlooked(self, room: Room) -> list[Guest]:
        """Another process takes this one's people for gone if it falls silent for a while."""
        away = {(m.id, m.token) for m in room.body.members if m.link is None}
        return [guest for guest in self.guests.values() if (guest.member, guest.token) in away]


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
