"""Opening a SQLite file: claiming it, checking whose it is, and bringing its schema up to date."""

import math
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import apsw

from droom.store.base import InUseError, StoreError, check_schema_is_known

APPLICATION_ID = int.from_bytes(b"Drum")
SCHEMA_VERSION = 3

# The body comes last, since a column after it could be read only by walking through it.
_SCHEMA = f"""
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {SCHEMA_VERSION};
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        saved_ms INTEGER NOT NULL,
        lasting INTEGER NOT NULL,
        opener TEXT NOT NULL,
        entry_bytes INTEGER NOT NULL,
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
    CREATE TABLE deleting (code TEXT, sheet TEXT, PRIMARY KEY (code, sheet)) WITHOUT ROWID;
"""

# From schema 1 or 2. Which rooms are lasting is found out before any expires.
# A row of the log that holds no history may hold what someone typed.
_MIGRATION = """
    INSERT INTO rooms SELECT code, version, saved_ms, 0, '', 0, head, body FROM old.rooms;
    INSERT INTO sheets SELECT * FROM old.sheets;
    INSERT INTO log SELECT * FROM old.log
    WHERE instr(entry, '"revealed":') OR instr(entry, '"part_frames":');
"""

# Queries run on the event loop, so a locked file must fail fast.
_BUSY_MS = 50
PATIENT_MS = 5000


@contextmanager
def as_store_error() -> Iterator[None]:
    try:
        yield
    except apsw.Error as error:
        raise StoreError(str(error)) from error
    except OSError as error:
        raise StoreError(f"{error.strerror}: {error.filename or 'its disk'}") from error


def open_connection(path: Path, busy_ms: int = _BUSY_MS) -> apsw.Connection:
    """Through apsw, which brings its own SQLite.

    Before 3.51.3, which many systems lack, a checkpoint beside a writer could lose its commits.
    """
    database = apsw.Connection(str(path))
    database.set_busy_timeout(busy_ms)
    # On macOS a plain fsync stops at the drive's cache, where a power cut can reorder writes.
    database.execute("PRAGMA fullfsync = ON; PRAGMA secure_delete = ON")
    return database


def browse(path: Path, sql: str, *values: str | int) -> list[Any]:
    """Query any release's file by a connection of its own, which neither claims nor upgrades it."""
    if not path.is_file():
        raise StoreError("it does not exist")
    with as_store_error(), closing(open_connection(path, PATIENT_MS)) as database:
        return database.execute(sql, values).fetchall() if schema_version(database) else []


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
            raise InUseError(
                "another Droom process is using it; several processes need PostgreSQL"
            ) from None
        raise
    return lock


def bring_up_to_date(path: Path) -> None:
    """A new file replaces it: so a failure changes nothing, and unused pages are left behind."""
    if not path.exists():
        # The file holds every hand and deck, so only its owner may read it.
        path.touch(mode=0o600)
    with closing(open_connection(path)) as old:
        if (version := schema_version(old)) == SCHEMA_VERSION:
            return
    if Path(f"{path}-wal").exists():
        raise StoreError("it cannot be upgraded while another program has it open")
    draft = Path(f"{path}-upgrade")
    draft.unlink(missing_ok=True)
    needed_mb = math.ceil(1.1 * path.stat().st_size / 2**20) + 1
    if (free_mb := shutil.disk_usage(path.parent).free // 2**20) < needed_mb:
        raise StoreError(
            f"bringing it up to date needs {needed_mb:,} MB of free space, and its disk has"
            f" {free_mb:,} MB; nothing has been changed"
        )
    try:
        draft.touch(mode=path.stat().st_mode)
        with closing(open_connection(draft)) as new:
            new.pragma("journal_mode", "OFF")
            new.execute("ATTACH ? AS old", (str(path),))
            new.execute(f"BEGIN; {_SCHEMA} {_MIGRATION if version else ''} COMMIT")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def schema_version(database: apsw.Connection) -> int:
    """The version of a Droom file, or 0 for an empty one. Any other is refused, untouched."""
    owner, version = database.pragma("application_id"), database.pragma("user_version")
    is_used = owner or version or database.execute("SELECT 1 FROM sqlite_master").get
    if is_used and owner != APPLICATION_ID:
        raise StoreError("it belongs to another program")
    check_schema_is_known(version, SCHEMA_VERSION)
    return int(version)
