"""The record of a room's finished games, and the tables that follow from it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import msgspec
from msgspec import Struct

from droom.engine import Level, Sheets, places_by
from droom.protocol.updates import Score
from droom.rooms.model import names
from droom.rooms.model.room import Room
from droom.rooms.model.state import LogMark, encode


class Finisher(Struct, frozen=True, array_like=True):
    member: int
    name: str
    """Empty for someone who was removed. While they are in the room, their name there counts."""
    bot: Level | None
    place: int
    points: int


class Record(Struct, frozen=True):
    match: int
    game: str
    night: int
    at_ms: int
    finishers: tuple[Finisher, ...]
    """By seat."""
    keepsakes: str
    """Their sheet, which is dropped once the game is no longer among the last few."""
    log_start: LogMark
    struck: bool = False


def read(room: Room) -> Sequence[Record]:
    return _decode(_entries(room))


def write(room: Room, records: Iterable[Record]) -> None:
    room.state.ledger = store_list(room.sheets, room.state.ledger, records)
    room.news.rearranged = True


def find(room: Room, match: int) -> Record | None:
    return next((record for record in reversed(read(room)) if record.match == match), None)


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


def people(room: Room) -> set[int]:
    return {each.member for record in read(room) for each in record.finishers if not each.bot}


def name_of(room: Room, member_id: int, recorded: str) -> str:
    if recorded and member_id in room.state.held_leavers:
        return names.alias(member_id, room.state.alias_language)
    member = room.members.get(member_id)
    return member.public_name if member else recorded


def table(room: Room, night: int | None) -> list[Score]:
    """One night's, or that of all. Most points leads, and then most wins."""
    return [
        msgspec.structs.replace(score, name=name_of(room, score.member, score.name))
        for score in _table(_entries(room), night)
    ]


def _entries(room: Room) -> tuple[bytes, ...]:
    return tuple(room.sheets.encoded(room.state.ledger or ""))


# Every change to a room describes it anew, and the ledger seldom changes.
@lru_cache(maxsize=64)
def _decode(entries: tuple[bytes, ...]) -> Sequence[Record]:
    return [msgspec.json.decode(entry, type=Record) for entry in entries]


@lru_cache(maxsize=64)
def _table(entries: tuple[bytes, ...], night: int | None) -> Sequence[Score]:
    scores: dict[int, Score] = {}
    for record in _decode(entries):
        if not record.struck and night in (None, record.night):
            for each in (each for each in record.finishers if each.name and not each.bot):
                score = scores.setdefault(each.member, Score(each.member, each.name, 0, 0, 0, 0))
                score.points += each.points
                score.wins += each.place == 1
                score.games += 1
    ranked = sorted(scores.values(), key=lambda score: (-score.points, -score.wins, score.member))
    for score, place in zip(ranked, places_by([(s.points, s.wins) for s in ranked]), strict=True):
        score.place = place
    return ranked
