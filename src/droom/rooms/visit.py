"""One socket's stay in a room, from its hello until it closes."""

import asyncio
from functools import partial

from droom.engine import Refused
from droom.protocol.commands import AnyCommand, Approve, Hello
from droom.rooms import commands, presence
from droom.rooms.guest import Guest
from droom.rooms.job import Job
from droom.rooms.live import LiveRoom
from droom.rooms.room import Room

_MOST_UNANSWERED = 32


class Visit:
    def __init__(self, live: LiveRoom, guest: Guest) -> None:
        self._live = live
        self._guest = guest
        self._unanswered = 0
        self._has_token = False
        self._is_over = False

    async def begin(self, hello: Hello) -> None:
        """Answer the hello with an update, or raise `Refused`."""
        live, guest, self._has_token = self._live, self._guest, hello.token is not None
        admitted: asyncio.Future[None] = asyncio.get_running_loop().create_future()

        def admit(room: Room) -> tuple[int | None, str | None]:
            member = live.presence.admit(room, guest, hello)
            return (member.id, member.token) if member else (None, None)

        def seat(identity: tuple[int | None, str | None]) -> None:
            guest.member, guest.token = identity
            if not self._is_over:
                guest.is_owed_update = True
                live.presence.guests[guest.link] = guest
                admitted.set_result(None)

        def turn_away(refusal: Refused) -> None:
            if not self._is_over:
                admitted.set_exception(refusal)

        live.presence.open_links.add(guest.link)
        live.submit(Job(admit, seat, turn_away))
        await asyncio.shield(admitted)

    def command(self, command: AnyCommand) -> None:
        if self._unanswered >= _MOST_UNANSWERED:
            raise Refused("rate_limited", "Too many commands at once. Wait for each answer.")
        self._unanswered += 1
        obey, refused = partial(self._obey, command), partial(self._refused, command)
        self._live.submit(Job(obey, self._accepted, refused))

    def close(self) -> None:
        self._is_over = True
        self._live.presence.open_links.discard(self._guest.link)
        self._live.presence.guests.pop(self._guest.link, None)
        if self._has_token:
            self._live.check_presence()

    def _obey(self, command: AnyCommand, room: Room) -> bool:
        """Returns whether the member has left. One who approves their own claim only changes id."""
        member = presence.member_of(room, self._guest)
        commands.obey(room, member, command)
        return member.gone and not isinstance(command, Approve)

    def _accepted(self, has_left: bool) -> None:
        self._unanswered -= 1
        self._guest.is_owed_update = True
        if has_left:
            self._live.presence.guests.pop(self._guest.link, None)
            self._guest.turn_away(Refused("left", "You have left the room."))

    def _refused(self, command: AnyCommand, refusal: Refused) -> None:
        self._unanswered -= 1
        self._guest.refuse(command.id, refusal)
