"""The record of a room's finished games. It names people only by id."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import msgspec
from msgspec import Struct

from droom.engine import Level, Sheets
from droom.rooms.model.state import LogMark, encode


class Finisher(Struct, frozen=True, array_like=True, gc=False):
    """One seat of a finished game."""

    members: tuple[int, ...]
    place: int
    points: int
    missed: bool = False
    bot: tuple[str, Level] | None = None
    """Its name and level."""


class Record(Struct, frozen=True):
    match: int
    game: str
    night: int
    at_ms: int
    finishers: tuple[Finisher, ...]
    """By seat."""
    archive: str
    """Its sheet, which is dropped once the game is no longer among the last few."""
    log_start: LogMark
    struck: bool = False

    @property
    def people(self) -> list[int]:
        return [member for each in self.finishers if not each.bot for member in each.members]


class Tally(Struct, gc=False):
    points: int = 0
    wins: int = 0
    games: int = 0


class Ledger:
    """As of one change to its sheet, with what follows from it worked out once."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.records = records
        self._tallies: dict[int | None, dict[int, Tally]] = {}

    def find(self, match: int) -> Record | None:
        return next((record for record in reversed(self.records) if record.match == match), None)

    @cached_property
    def people(self) -> set[int]:
        return {member for record in self.records for member in record.people}

    @cached_property
    def had_company(self) -> bool:
        return any(len(record.people) > 1 for record in self.records)

    def counted(self, night: int | None) -> list[Record]:
        """The games of one night, or of all, that are not struck out."""
        return [each for each in self.records if night in (None, each.night) and not each.struck]

    def tallies(self, night: int | None) -> dict[int, Tally]:
        """By the id under which each person played."""
        if night not in self._tallies:
            tallies = self._tallies[night] = {}
            for each in (each for record in self.counted(night) for each in record.finishers):
                for member in () if each.bot or each.missed else each.members:
                    tally = tallies.setdefault(member, Tally())
                    tally.points += each.points
                    tally.wins += each.place == 1
                    tally.games += 1
        return self._tallies[night]


def store_list(sheets: Sheets, sheet: str | None, items: Iterable[object]) -> str:
    """Make a sheet hold these items. It can only grow, so any other change gives a new one."""
    entries = [encode(item) for item in items]
    held = sheets.encoded(sheet) if sheet else ()
    if sheet is None or entries[: len(held)] != list(held):
        if sheet is not None:
            sheets.drop(sheet)
        sheet, held = sheets.new_id(), ()
    for entry in entries[len(held) :]:
        sheets.append(sheet, msgspec.Raw(entry))
    return sheet
