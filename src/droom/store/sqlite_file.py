"""Opening a SQLite file: claiming it, checking whose it is, and bringing its schema up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

from droom.store.base import StoreError, check_schema_is_known

APPLICATION_ID = int.from_bytes(b"Drum")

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
_BUSY_SECONDS = 0.05


def claim(path: Path) -> sqlite3.Connection:
    """Keep other servers off the file until the returned connection closes or its process dies.

    The lock is on a second file, so that a backup can still read the first.
    """
    if path.is_dir():
        raise StoreError("it is a folder, not a file")
    if path.exists():
        # Checked first, so that no lock file is left beside a file that is not ours.
        with closing(sqlite3.connect(path)) as database:
            schema_version(database)
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = sqlite3.connect(f"{path}-lock", timeout=0, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreError(
                "another Droom process is using it; several processes need PostgreSQL"
            ) from None
        raise
    return lock


def connect(path: Path) -> sqlite3.Connection:
    if not path.exists():
        # The file holds every hand and deck, so only its owner may read it.
        path.touch(mode=0o600)
    database = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
    try:
        version = schema_version(database)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            database.executescript(
                f"BEGIN IMMEDIATE; {script} PRAGMA application_id = {APPLICATION_ID};"
                f" PRAGMA user_version = {number}; COMMIT;"
            )
    except BaseException:
        database.close()
        raise
    return database


def schema_version(database: sqlite3.Connection) -> int:
    """The version of a Droom file, or 0 for an empty one. Any other is refused, untouched."""
    (owner,) = database.execute("PRAGMA application_id").fetchone()
    (version,) = database.execute("PRAGMA user_version").fetchone()
    is_used = owner or version or database.execute("SELECT 1 FROM sqlite_master").fetchone()
    if is_used and owner != APPLICATION_ID:
        raise StoreError("it belongs to another program")
    check_schema_is_known(version, len(MIGRATIONS))
    return int(version)
