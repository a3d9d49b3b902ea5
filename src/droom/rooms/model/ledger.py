"""The record of a room's finished games. It names people only by id."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Self

import msgspec
from msgspec import Struct

from droom.engine import Level, Sheets, TeamLabel
from droom.rooms.model.state import LogMark, encode


class Finisher(Struct, frozen=True, array_like=True, gc=False):
    """One seat of a finished game."""

    members: tuple[int, ...]
    place: int
    points: int
    missed: bool = False
    bot: tuple[str, Level] | None = None
    """Its name and level."""
    team: int | None = None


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
    teams: tuple[TeamLabel, ...] = ()


class Tally(Struct, gc=False):
    points: int = 0
    wins: int = 0
    games: int = 0


_RECORD = msgspec.json.Decoder(Record)


class Ledger:
    """The records of a sheet, and their sums. A change costs only the records that differ."""

    def __init__(self) -> None:
        self.records: Sequence[Record] = []
        self.people: Counter[int] = Counter()
        """In how many records each is."""
        self.shared_games = 0
        """Those of two people or more."""
        self._entries: Sequence[bytes] = []
        self._nights: dict[int, dict[int, Tally]] = defaultdict(lambda: defaultdict(Tally))

    def following(self, entries: Sequence[bytes]) -> Self:
        if (entries := list(entries)) != self._entries:
            earlier = dict(zip(self._entries, self.records, strict=True))
            self.records = [earlier.pop(e) if e in earlier else self._add(e) for e in entries]
            self._entries = entries
            for record in earlier.values():
                self._count(record, -1)
            self.people = +self.people
        return self

    def _add(self, entry: bytes) -> Record:
        self._count(record := _RECORD.decode(entry), 1)
        return record

    def _count(self, record: Record, sign: int) -> None:
        seats = [each for each in record.finishers if not each.bot]
        tallies = self._nights[record.night]
        people = [member for each in seats for member in each.members]
        (self.people.update if sign > 0 else self.people.subtract)(people)
        self.shared_games += sign * (len(people) > 1)
        for each in () if record.struck else seats:
            for member in () if each.missed else each.members:
                tally = tallies[member]
                tally.points += sign * each.points
                tally.wins += sign * (each.place == 1)
                tally.games += sign

    def find(self, match: int) -> Record | None:
        return next((record for record in reversed(self.records) if record.match == match), None)

    def counted(self, night: int) -> list[Record]:
        """The games of a night that are not struck out."""
        return [each for each in self.records if each.night == night and not each.struck]

    def tallies(self, night: int | None) -> Iterator[tuple[int, Tally]]:
        """Of one night, or of each, by the id under which a person played."""
        nights = self._nights.values() if night is None else [self._nights.get(night, {})]
        return (each for tallies in nights for each in tallies.items() if each[1].games)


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
