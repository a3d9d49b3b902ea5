"""Changing a room's rows inside a SQLite transaction, for which every other room waits.

So a sheet or a room that goes is only listed in `deleting`, and its rows go a few at a time.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import apsw

from droom.store.base import ROW_BYTES, TRIMMED_AT_ONCE, Write

_DELETED_ROWS_AT_ONCE = 200
_DELETED_BYTES_AT_ONCE = 2**20
_WHOLE_ROOM = ""
_COUNT_LESS = "UPDATE rooms SET entry_bytes = max(0, entry_bytes - ?2) WHERE code = ?1"


def create(database: apsw.Connection, first: Write, opener: str, now_ms: int) -> bool:
    database.execute(
        "INSERT OR IGNORE INTO rooms SELECT ?1, 0, 0, 0, ?2, 0, '', ''"
        " WHERE ?1 NOT IN (SELECT code FROM deleting)",
        (first.code, opener),
    )
    return write(database, first, now_ms)


def write(database: apsw.Connection, change: Write, now_ms: int) -> bool:
    code, version = change.code, change.version
    database.execute(
        "UPDATE rooms SET version = ?2, saved_ms = ?3, lasting = ?4, head = ?5,"
        " body = coalesce(?6, body), entry_bytes = entry_bytes + ?7"
        " WHERE code = ?1 AND version = ?2 - 1",
        (code, version, now_ms, change.lasting, change.counters, change.state, change.added_bytes),
    )
    if not database.changes():
        return False
    for position, (sheet, entry) in enumerate(change.sheets):
        if entry is None:
            _list_for_deleting(database, code, sheet)
        else:
            row = (code, version, position, sheet, entry)
            database.execute("INSERT INTO sheets VALUES (?, ?, ?, ?, ?)", row)
    if change.log is not None:
        database.execute("INSERT INTO log VALUES (?, ?, ?)", (code, version, change.log))
    if change.log_from is not None:
        old = "min(?2, (SELECT min(version) FROM log WHERE code = ?1) + ?3)"
        bounds = (min(change.log_from, version), TRIMMED_AT_ONCE)
        freed_bytes = _delete(database, f"log WHERE code = ?1 AND version < {old}", code, *bounds)
        database.execute(_COUNT_LESS, (code, freed_bytes))
    return True


def delete_room(database: apsw.Connection, code: str, version: int | None) -> bool:
    room = "DELETE FROM rooms WHERE code = ? AND version = coalesce(?, version)"
    database.execute(room, (code, version))
    if is_deleted := bool(database.changes()):
        _list_for_deleting(database, code, _WHOLE_ROOM)
    return is_deleted


def _list_for_deleting(database: apsw.Connection, code: str, sheet: str) -> None:
    database.execute("INSERT OR IGNORE INTO deleting VALUES (?, ?)", (code, sheet))


def delete_some(database: apsw.Connection) -> bool:
    """Returns whether any are left."""
    freed_bytes: Counter[str] = Counter()
    for count, (code, table, row) in enumerate(_listed_rows(database), start=1):
        freed_bytes[code] += _delete(database, f"{table} WHERE rowid = ?", row)
        if count == _DELETED_ROWS_AT_ONCE or freed_bytes.total() > _DELETED_BYTES_AT_ONCE:
            break
    database.executemany(_COUNT_LESS, freed_bytes.items())
    return bool(database.execute("SELECT 1 FROM deleting LIMIT 1").get)


def _listed_rows(database: apsw.Connection) -> Iterator[Any]:
    """A listing goes once all its rows have been taken. None is cut short before a step is."""
    sheets = "SELECT code, 'sheets', rowid FROM sheets WHERE code = :code"
    log = "SELECT code, 'log', rowid FROM log WHERE code = :code"
    limit = f"LIMIT {_DELETED_ROWS_AT_ONCE}"
    for code, sheet in database.execute(f"SELECT * FROM deleting {limit}").fetchall():
        rest = f"UNION ALL {log}" if sheet == _WHOLE_ROOM else "AND sheet = :sheet"
        named = {"code": code, "sheet": sheet}
        yield from database.execute(f"{sheets} {rest} {limit}", named).fetchall()
        database.execute("DELETE FROM deleting WHERE code = :code AND sheet = :sheet", named)


def _delete(database: apsw.Connection, rows: str, *values: str | int) -> int:
    """Returns the bytes that they took."""
    deleted = database.execute(f"DELETE FROM {rows} RETURNING length(entry)", values)
    return sum(size + ROW_BYTES for (size,) in deleted)
