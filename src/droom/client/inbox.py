"""What the server has said, kept until the player gets to it."""

from collections import deque
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias, get_args

import msgspec
from msgspec.structs import replace

from droom.engine import Refused, Sheets
from droom.protocol.updates import Closed, Refusal, RoomInfo, SheetPart, Update

Message: TypeAlias = Update | SheetPart | Refusal | Closed

_KINDS = {kind.__struct_config__.tag: kind for kind in get_args(Message)}
# Each update is a whole view, so dropping the oldest loses only events.
_MOST_UNREAD = 10_000


class Received(NamedTuple):
    update: Update
    room: RoomInfo


def read_message(frame: str | bytes) -> Message | None:
    """None for a type that the client has no use for, which a newer server's may be."""
    try:
        fields = msgspec.json.decode(frame, type=dict[str, Any])
        kind = _KINDS.get(str(fields.get("type")))
        message: Message | None = kind and msgspec.convert(fields, kind, str_keys=True)
    except msgspec.DecodeError as error:
        raise Refused("bad_protocol", f"The server's message cannot be read: {error}.") from None
    return message


class Inbox:
    def __init__(self) -> None:
        self.unread: deque[Received] = deque(maxlen=_MOST_UNREAD)
        self.latest: Received | None = None
        self._sheets: dict[str, list[Any]] = {}
        self._parts: list[SheetPart] = []

    @property
    def ack(self) -> int:
        return self.latest.update.ack if self.latest else 0

    def add_part(self, part: SheetPart) -> None:
        """Hold it back until the update that names it, so that `sheets` does not forget it."""
        self._parts.append(part)

    def add_update(self, update: Update) -> None:
        for part in self._parts:
            self._sheets.setdefault(part.id, [])[part.start :] = part.entries
        self._parts.clear()
        room = update.room or (self.latest and self.latest.room)
        if not room:
            raise Refused("bad_protocol", "The server's first update does not describe the room.")
        self.latest = Received(update, room)
        self.unread.append(self.latest)

    def reread_latest(self) -> None:
        """Give a new reader something to start from, without telling its events twice."""
        if self.latest and not self.unread:
            self.unread.append(Received(replace(self.latest.update, events=[]), self.latest.room))

    def sheets(self, named: Iterable[str]) -> Sheets:
        """The sheets that the latest view names. The server sends the others again if need be."""
        self._sheets = {sheet: self._sheets.get(sheet, []) for sheet in named}
        sheets = Sheets()
        for sheet, entries in self._sheets.items():
            for entry in entries:
                sheets.append(sheet, entry)
        return sheets
