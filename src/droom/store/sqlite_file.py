"""Opening a SQLite file: claiming it, checking whose it is, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

import apsw

from droom.store.base import StoreError, check_schema_is_known

APPLICATION_ID = int.from_bytes(b"Drum")
PAGE_BYTES = 4096

# The schema's version is the number of scripts that have run. Only ever add to this list.
MIGRATIONS = (
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        saved_ms INTEGER NOT NULL,
        head BLOB NOT NULL,
        body BLOB NOT NULL
    );
    CREATE TABLE sheets (
        code TEXT NOT NULL,
        version INTEGER NOT NULL,
        position INTEGER NOT NULL,
        sheet TEXT NOT NULL,
        entry BLOB NOT NULL,
        PRIMARY KEY (code, version, position)
    );
    CREATE INDEX sheets_by_id ON sheets (code, sheet);
    CREATE TABLE log (
        code TEXT NOT NULL,
        version INTEGER NOT NULL,
        entry BLOB NOT NULL,
        PRIMARY KEY (code, version)
    );
    """,
    """
    -- Rebuilt, since a column after the body could be read only by walking through the body.
    ALTER TABLE rooms RENAME TO old_rooms;
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        saved_ms INTEGER NOT NULL,
        lasting INTEGER NOT NULL DEFAULT 0,
        head BLOB NOT NULL,
        body BLOB NOT NULL
    );
    INSERT INTO rooms SELECT code, version, saved_ms, 0, head, body FROM old_rooms;
    DROP TABLE old_rooms;
    """,
)

# Queries run on the event loop, so a locked file must fail fast.
_BUSY_MS = 50


@contextmanager
def as_store_error() -> Iterator[None]:
    try:
        yield
    except apsw.Error as error:
        raise StoreError(str(error)) from error


def open_connection(path: Path, busy_ms: int = _BUSY_MS) -> apsw.Connection:
    """Through apsw, which brings its own SQLite.

    Before 3.51.3, which many systems lack, a checkpoint beside a writer could lose its commits.
    """
    database = apsw.Connection(str(path))
    database.set_busy_timeout(busy_ms)
    # On macOS a plain fsync stops at the drive's cache, where a power cut can reorder writes.
    database.execute("PRAGMA fullfsync = ON")
    return database


def claim(path: Path) -> apsw.Connection:
    """Keep other servers off the file until the returned connection closes or its process dies.

    The lock is on a second file, so that a backup can still read the first.
    """
    if path.is_dir():
        raise StoreError("it is a folder, not a file")
    if path.exists():
        # Checked first, so that no lock file is left beside a file that is not ours.
        with closing(open_connection(path)) as database:
            schema_version(database)
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = apsw.Connection(f"{path}-lock")
    try:
        lock.pragma("journal_mode", "OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except apsw.Error as error:
        lock.close()
        if isinstance(error, apsw.BusyError):
            raise StoreError(
                "another Droom process is using it; several processes need PostgreSQL"
            ) from None
        raise
    return lock


def open_or_create(path: Path) -> BinaryIO:
    """Close it after every connection: closing any handle drops the process's locks on a file."""
    if not path.exists():
        # The file holds every hand and deck, so only its owner may read it.
        path.touch(mode=0o600)
    return path.open("r+b")


def connect(path: Path) -> apsw.Connection:
    database = open_connection(path)
    try:
        version = schema_version(database)
        database.pragma("journal_mode", "WAL")
        database.pragma("synchronous", "NORMAL")
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            database.execute(
                f"BEGIN IMMEDIATE; {script} PRAGMA application_id = {APPLICATION_ID};"
                f" PRAGMA user_version = {number}; COMMIT;"
            )
    except BaseException:
        database.close()
        raise
    return database


def schema_version(database: apsw.Connection) -> int:
    """The version of a Droom file, or 0 for an empty one. Any other is refused, untouched."""
    owner, version = database.pragma("application_id"), database.pragma("user_version")
    is_used = owner or version or database.execute("SELECT 1 FROM sqlite_master").get
    if is_used and owner != APPLICATION_ID:
        raise StoreError("it belongs to another program")
    check_schema_is_known(version, len(MIGRATIONS))
    return int(version)
