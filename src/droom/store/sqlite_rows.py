"""Changing a room's rows inside a SQLite transaction, for which every other room waits."""

from typing import Any

import apsw

from droom.store.base import ROW_BYTES, TRIMMED_AT_ONCE, Write

_DELETED_ROWS_AT_ONCE = 200
_DELETED_BYTES_AT_ONCE = 2**20


def create(database: apsw.Connection, first: Write, opener: str, now_ms: int) -> bool:
    database.execute(
        "INSERT OR IGNORE INTO rooms SELECT ?1, 0, 0, 0, ?2, 0, '', '' WHERE ?1 NOT IN deleting",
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
    freed_bytes = 0
    for position, (sheet, entry) in enumerate(change.sheets):
        if entry is None:
            freed_bytes += _delete(database, "sheets WHERE code = ? AND sheet = ?", code, sheet)
        else:
            row = (code, version, position, sheet, entry)
            database.execute("INSERT INTO sheets VALUES (?, ?, ?, ?, ?)", row)
    if change.log is not None:
        database.execute("INSERT INTO log VALUES (?, ?, ?)", (code, version, change.log))
    if change.log_from is not None:
        old = "min(?2, (SELECT min(version) FROM log WHERE code = ?1) + ?3)"
        bounds = (min(change.log_from, version), TRIMMED_AT_ONCE)
        freed_bytes += _delete(database, f"log WHERE code = ?1 AND version < {old}", code, *bounds)
    if freed_bytes:
        less = "UPDATE rooms SET entry_bytes = max(0, entry_bytes - ?) WHERE code = ?"
        database.execute(less, (freed_bytes, code))
    return True


def delete_room(database: apsw.Connection, code: str, version: int | None) -> bool:
    """Its code stays in `deleting` until `delete_some` has taken all its other rows."""
    room = "DELETE FROM rooms WHERE code = ? AND version = coalesce(?, version)"
    database.execute(room, (code, version))
    if is_deleted := bool(database.changes()):
        database.execute("INSERT INTO deleting VALUES (?)", (code,))
    return is_deleted


def delete_some(database: apsw.Connection, code: str) -> bool:
    """Returns whether any may be left."""
    freed_bytes = 0
    for table in ("sheets", "log"):
        rows = f"SELECT rowid FROM {table} WHERE code = ? LIMIT {_DELETED_ROWS_AT_ONCE}"
        found: list[Any] = database.execute(rows, (code,)).fetchall()
        for (row,) in found:
            freed_bytes += _delete(database, f"{table} WHERE rowid = ?", row)
            if freed_bytes > _DELETED_BYTES_AT_ONCE:
                return True
        if len(found) == _DELETED_ROWS_AT_ONCE:
            return True
    database.execute("DELETE FROM deleting WHERE code = ?", (code,))
    return False


def _delete(database: apsw.Connection, rows: str, *values: str | int) -> int:
    """Returns the bytes that they took."""
    deleted = database.execute(f"DELETE FROM {rows} RETURNING length(entry)", values)
    return sum(size + ROW_BYTES for (size,) in deleted)
