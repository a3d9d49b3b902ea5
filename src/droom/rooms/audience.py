"""The one way out: telling a room's sockets what has been stored."""

from collections.abc import Iterable
from typing import Any

from msgspec import UNSET, Raw

from droom.engine import Deadline, Viewer
from droom.engine.step import Told, events_for
from droom.protocol.updates import Phase, Reacted, SheetPart, Update
from droom.rooms import play
from droom.rooms.guest import Guest
from droom.rooms.portrait import room_info
from droom.rooms.room import News, Room
from droom.rooms.state import encode

_NO_VIEW = b"null"


class Audience:
    def __init__(self) -> None:
        self._room_info = b""
        self._phase: Phase | None = None

    def publish(
        self, room: Room, news: News, guests: Iterable[Guest], store_ms: int
    ) -> Exception | None:
        """Update each socket for which something has changed. Returns a game's error, if any."""
        edition = _Edition(room, news, store_ms)
        everyone = news.affected is None
        if news.rearranged or edition.phase != self._phase:
            self._room_info, self._phase = edition.room_info(), edition.phase
            everyone = True
        reactions = [encode(Reacted(*reaction)) for reaction in news.reactions]
        for guest in guests:
            seat = None if guest.member is None else room.seat_of.get(guest.member)
            if everyone or guest.is_owed_update or seat in (news.affected or ()):
                edition.send(guest, seat, self._room_info)
            for reaction in reactions:
                guest.socket.send(reaction)
        return edition.error


class _Edition:
    """One version of the room, as each viewer may see it."""

    def __init__(self, room: Room, news: News, store_ms: int) -> None:
        self._room = room
        self._match = match = room.body.match
        self._now_ms = room.game_time(store_ms)
        self._standings = match.standings() if match else None
        self._awaited = match.awaited() if match and not room.body.paused else ()
        self._told: list[Told] = [
            told for step in news.steps if step.match == room.body.matches for told in step.told
        ]
        self._views: dict[Viewer, tuple[bytes, list[str], Deadline | None]] = {}
        self.phase: Phase = "finished" if self._standings else "playing" if match else "lobby"
        self.error: Exception | None = None

    def room_info(self) -> bytes:
        info = room_info(self._room)
        if self._match is None:
            try:
                info.preview = self._room.game.preview(self._room.options, self._room.roster)
                return encode(info)
            except Exception as error:
                self.error, info.preview = error, None
        return encode(info)

    def send(self, guest: Guest, seat: Viewer, info: bytes) -> None:
        room = self._room
        view, sheets, deadline = self._views.get(seat) or self._look(seat)
        if sheets or guest.sheets:
            self._send_sheets(guest, sheets)
        ack = 0 if guest.member is None else room.head.acks.get(guest.member, 0)
        prompt, awaited = play.prompt(room, seat), seat in self._awaited
        events: list[Any] = events_for(seat, self._told) if guest.shown and self._match else []
        shown = (view, ack, prompt, awaited, deadline, room.head.ticking, self._standings)
        same_info = info == guest.room_info
        # An update with nothing new in it would tell of a secret move.
        if shown == guest.shown and same_info and not events and not guest.is_owed_update:
            return
        guest.shown, guest.room_info, guest.is_owed_update = shown, info, False
        update = Update(
            room.version,
            ack,
            self.phase,
            prompt,
            max(0, deadline.at_ms - self._now_ms) if deadline else None,
            Raw(view),
            events,
            self._standings,
            guest.member,
            seat,
            awaited,
            deadline.length_ms if deadline else None,
            room.head.ticking,
            UNSET if same_info else Raw(info),  # type: ignore[arg-type]
        )
        guest.socket.send(encode(update))

    def _look(self, seat: Viewer) -> tuple[bytes, list[str], Deadline | None]:
        room, match = self._room, self._match
        if match is None:
            return _NO_VIEW, [], None
        try:
            game, state = room.game, match.state
            view = game.view(state, seat)
            deadline = game.deadline_shown(state, room.roster, seat)
            seen = self._views[seat] = (encode(view), list(game.sheets(view)), deadline)
        except Exception as error:
            # The socket still hears of the room, so that its host can end the game.
            self.error = error
            return _NO_VIEW, [], None
        return seen

    def _send_sheets(self, guest: Guest, named: list[str]) -> None:
        had, guest.sheets = guest.sheets, {}
        for sheet in dict.fromkeys(named):
            entries = self._room.sheets.encoded(sheet)
            start = had.get(sheet, 0)
            guest.sheets[sheet] = len(entries)
            if len(entries) > start:
                part = SheetPart(sheet, start, [Raw(entry) for entry in entries[start:]])
                guest.socket.send_bulk(encode(part))
                guest.is_owed_update = True
