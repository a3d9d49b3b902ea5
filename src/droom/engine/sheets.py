"""Bulky data kept beside a game's state: drawings and uploaded lists."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec

from droom.engine.refusal import Refused

INK_BYTES = 128 * 2**20
"""What a room's sheets may weigh before it takes no new drawing."""


class SheetChange(NamedTuple):
    sheet: str
    entry: bytes | None
    """The JSON appended, or None when the sheet was dropped."""


class Sheets:
    """Append-only lists of JSON entries, by id.

    A state holds only the ids. An entry is stored without rewriting the state, and is sent once
    to each viewer for whom `Game.sheets` names its sheet. A sheet with no entries reads as empty.
    """

    def __init__(self, issued: int = 0) -> None:
        self.issued = issued
        self.total_bytes = 0
        self._entries: dict[str, list[bytes]] = {}
        self._changes: list[SheetChange] = []
        self._dropped: list[list[bytes]] = []

    def new_id(self) -> str:
        """An id that this room has never used."""
        self.issued += 1
        return f"s{self.issued}"

    def append(self, sheet: str, entry: object) -> None:
        self.apply(SheetChange(sheet, msgspec.json.encode(entry)))

    def require_space(self) -> None:
        """Call this before taking what a person draws, so that nothing else is ever refused."""
        if self.total_bytes >= INK_BYTES:
            raise Refused("room_data_full", "This room holds as much drawing as it can.")

    def drop(self, sheet: str) -> None:
        """Forget a sheet for good; its id must not be used again."""
        if sheet in self._entries:
            self.apply(SheetChange(sheet, None))

    def read(self, sheet: str, entry_type: Any) -> list[Any]:
        return [msgspec.json.decode(entry, type=entry_type) for entry in self.encoded(sheet)]

    def encoded(self, sheet: str) -> Sequence[bytes]:
        """The entries as JSON: the cheap way to count or weigh them."""
        return self._entries.get(sheet, ())

    def ids(self) -> list[str]:
        return list(self._entries)

    def load(self, entries: Iterable[tuple[str, bytes]]) -> None:
        """Append what is stored already."""
        for sheet, entry in entries:
            self._entries.setdefault(sheet, []).append(entry)
            self.total_bytes += len(entry)

    def apply(self, change: SheetChange) -> None:
        if change.entry is None:
            entries = self._entries.pop(change.sheet, [])
            self._dropped.append(entries)
            self.total_bytes -= sum(map(len, entries))
        else:
            self._entries.setdefault(change.sheet, []).append(change.entry)
            self.total_bytes += len(change.entry)
        self._changes.append(change)

    def keep(self) -> list[SheetChange]:
        """Make the changes since the last `keep` final, and return them."""
        changes, self._changes, self._dropped = self._changes, [], []
        return changes

    @property
    def changes(self) -> Sequence[SheetChange]:
        """Those since the last `keep`."""
        return self._changes

    def undo(self, to: int = 0) -> None:
        """Take back all but the first `to` changes since the last `keep`."""
        while len(self._changes) > to:
            sheet, entry = self._changes.pop()
            if entry is None:
                self._entries[sheet] = self._dropped.pop()
                self.total_bytes += sum(map(len, self._entries[sheet]))
            else:
                self.total_bytes -= len(self._entries[sheet].pop())
                if not self._entries[sheet]:
                    del self._entries[sheet]
