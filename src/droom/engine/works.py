"""What people type and draw. It is stored once, and a game holds only a mark for it.

Marks are replaced on the way out, for each reader. So holding, blanking and erasing reach every
view, event, sheet and history, with no code in any game.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self, TypeAlias, TypeVar, cast

import msgspec

from droom.engine.roster import Roster
from droom.engine.sheets import SheetChange, Sheets

T = TypeVar("T")

Kind: TypeAlias = Literal["text", "drawing", "draft"]

# A noncharacter, which `clean_text` takes out of all that people type.
_SIGN = "\ufdd0"
_ENCODED_SIGN = _SIGN.encode()
# The look-behind comes second, so that the search can skip to a literal start.
_MARK = re.compile(rb'"%b(?<!\\"...)(s\d+\.[a-z]+\.\d+\.[01](?:\.\d+)+)"' % _ENCODED_SIGN)


class Work(NamedTuple):
    """A work's sheet has its content, and a second entry once the host has passed it.

    All else is in the sheet's id, so that finding someone's works reads none of them.
    """

    sheet: str
    kind: Kind
    match: int
    is_held: bool
    """Made in a family-safe room, so it needs a pass even once that is turned off."""
    authors: tuple[int, ...]

    @classmethod
    def of(cls, sheet: str) -> Self:
        _, kind, match, held, *authors = sheet.split(".")
        return cls(sheet, cast(Kind, kind), int(match), held == "1", tuple(map(int, authors)))

    @property
    def id(self) -> str:
        """Safe to show: it does not tell the author."""
        return self.sheet.partition(".")[0]

    @property
    def mark(self) -> str:
        return _SIGN + self.sheet

    def waits(self, sheets: Sheets, family_safe: bool) -> bool:
        is_checked = self.kind != "draft" and (self.is_held or family_safe)
        return is_checked and len(sheets.encoded(self.sheet)) == 1


def is_work(sheet: str) -> bool:
    return "." in sheet


def works_in(sheets: Sheets, having: str = ".") -> Iterator[Work]:
    """The newest first. A room may have 50,000, so only ids with that text in them are read."""
    return map(Work.of, [sheet for sheet in reversed(sheets.ids()) if having in sheet])


def works_of_match(sheets: Sheets, match: int) -> Iterator[Work]:
    return (work for work in works_in(sheets, f".{match}.") if work.match == match)


def has_marks(encoded: bytes) -> bool:
    return not encoded.isascii() and _ENCODED_SIGN in encoded


def marked_in(encoded: bytes) -> list[Work]:
    return [Work.of(sheet.decode()) for sheet in _MARK.findall(encoded)]


def erase_works(sheets: Sheets, member: int) -> None:
    last, inner = f".{member}", f".{member}."
    for sheet in [each for each in sheets.ids() if inner in each or each.endswith(last)]:
        if member in Work.of(sheet).authors:
            sheets.drop(sheet)


class Works(NamedTuple):
    """A game's side of it, as `step.works`."""

    sheets: Sheets
    roster: Roster
    match: int
    family_safe: bool

    def add(self, seat: int, kind: Kind, content: Any) -> str:
        """Store a seat's text or lines, and return the mark to put wherever they would stand.

        In a family-safe room the host is asked to pass it. A `draft` is text that is not handed
        in yet, which only its author ever sees.
        """
        work = self._new(seat, kind)
        # Someone may be removed before the game has taken in what they wrote.
        if not self.roster[seat].removed:
            self.sheets.append(work.sheet, content)
        return work.mark

    def new_sheet(self, seat: int) -> str:
        """The id of a sheet that is erased with its author. Name it in no other seat's view."""
        return self._new(seat, "draft").sheet

    def read(self, mark: str, content_type: Any = Any) -> Any:
        """The content, passed or not; None once it is blanked, erased or discarded."""
        entries = self.sheets.encoded(mark[1:])
        return msgspec.json.decode(entries[0], type=content_type) if entries else None

    def waits(self, mark: str) -> bool:
        """Whether the host has yet to pass or blank it. The game then gets `on_roster`."""
        return bool(mark) and Work.of(mark[1:]).waits(self.sheets, self.family_safe)

    def discard(self, mark: str) -> None:
        self.sheets.drop(mark[1:])

    def allow(self, marks: Iterable[str]) -> None:
        """Note the host's pass."""
        for mark in marks:
            if len(self.sheets.encoded(mark[1:])) == 1:
                self.sheets.append(mark[1:], True)

    def _new(self, seat: int, kind: Kind) -> Work:
        about = (kind, self.match, int(self.family_safe), *self.roster[seat].people)
        return Work.of(".".join(map(str, (self.sheets.new_id(), *about))))


class Contents(dict[bytes, tuple[bytes, tuple[Work, bytes] | None]]):
    """For each mark, what all see and what is withheld. It holds until the sheets change.

    A hundred views that differ in little else may each have the same hundred marks.
    """

    def __init__(self, sheets: Sheets, family_safe: bool) -> None:
        self._sheets, self._family_safe = sheets, family_safe

    def __missing__(self, sheet: bytes) -> tuple[bytes, tuple[Work, bytes] | None]:
        work = Work.of(sheet.decode())
        nothing = b"[]" if work.kind == "drawing" else b'""'
        self[sheet] = nothing, None
        for content in self._sheets.encoded(work.sheet)[:1]:
            is_withheld = work.kind == "draft" or work.waits(self._sheets, self._family_safe)
            self[sheet] = (nothing, (work, content)) if is_withheld else (content, None)
        return self[sheet]


class Filled:
    """Some JSON with its marks replaced, worked out once for all who are sent it."""

    def __init__(self, encoded: bytes, contents: Contents) -> None:
        self._parts = parts = _MARK.split(encoded)
        self._withheld: list[tuple[int, Work, bytes]] = []
        for at in range(1, len(parts), 2):
            parts[at], withheld = contents[parts[at]]
            if withheld:
                self._withheld.append((at, *withheld))

    @cached_property
    def _public(self) -> bytes:
        return b"".join(self._parts)

    def seen_by(self, member: int | None, is_host: bool) -> bytes:
        parts = self.parts_seen_by(member, is_host)
        return self._public if parts == self._parts else b"".join(parts)

    def parts_seen_by(self, member: int | None, is_host: bool) -> list[bytes]:
        """They share the room's own bytes, so a gallery can be sent without a copy."""
        parts = self._parts.copy()
        for at, work, content in self._withheld:
            if member in work.authors or (is_host and work.kind != "draft"):
                parts[at] = content
        return parts


class Reader(NamedTuple):
    """Someone to whom things are sent, with each mark replaced by what they may see of it."""

    sheets: Sheets
    family_safe: bool
    member: int | None = None
    is_host: bool = False

    def fill(self, encoded: bytes) -> bytes:
        return b"".join(self.parts(encoded)) if has_marks(encoded) else encoded

    def parts(self, encoded: bytes) -> list[bytes]:
        filled = Filled(encoded, Contents(self.sheets, self.family_safe))
        return filled.parts_seen_by(self.member, self.is_host)

    def read(self, value: T) -> T:
        """A view or an event, as a struct again."""
        encoded = msgspec.json.encode(value)
        filled = self.fill(encoded)
        return value if filled is encoded else msgspec.json.decode(filled, type=type(value))

    def read_sheets(self, named: Iterable[str]) -> Sheets:
        """A copy that holds nothing but these."""
        copy = Sheets()
        for sheet in dict.fromkeys(named):
            for entry in self.sheets.encoded(sheet):
                copy.apply(SheetChange(sheet, self.fill(entry)))
        return copy
