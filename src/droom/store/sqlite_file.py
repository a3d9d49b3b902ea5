"""Opening a SQLite file: claiming it, checking whose it is, and bringing its schema up to date."""

import math
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import apsw

from droom.store.base import StoreError, check_schema_is_known
from droom.store.sqlite_schema import MIGRATIONS

APPLICATION_ID = int.from_bytes(b"Drum")
PAGE_BYTES = 4096

# Queries run on the event loop, so a locked file must fail fast.
_BUSY_MS = 50
_SPARE_BYTES = 2**20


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
    database.execute("PRAGMA fullfsync = ON; PRAGMA secure_delete = ON")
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


def bring_up_to_date(path: Path) -> None:
    """The work is done on a copy, so that a failure at any point leaves the file as it was."""
    if not path.exists():
        # The file holds every hand and deck, so only its owner may read it.
        path.touch(mode=0o600)
    draft = Path(f"{path}-upgrade")
    draft.unlink(missing_ok=True)
    try:
        with closing(open_connection(path)) as old:
            if (version := schema_version(old)) == len(MIGRATIONS):
                return
            _check_free_space(path, old.pragma("page_count") * old.pragma("page_size"))
            draft.touch(mode=0o600)
            old.execute("VACUUM INTO ?", (str(draft),))
        if Path(f"{path}-wal").exists():
            raise StoreError("it cannot be upgraded while another program has it open")
        with closing(open_connection(draft)) as new:
            new.pragma("journal_mode", "OFF")
            new.execute(
                f"BEGIN; {''.join(MIGRATIONS[version:])} PRAGMA application_id = {APPLICATION_ID};"
                f" PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
            )
        shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _check_free_space(path: Path, size_bytes: int) -> None:
    """The copy may hold a table twice, while that is rebuilt."""
    needed, free = 2 * size_bytes + _SPARE_BYTES, shutil.disk_usage(path.parent).free
    if free < needed:
        raise StoreError(
            f"bringing it up to date needs {math.ceil(needed / 2**20):,} MB of free space, and its"
            f" disk has {free // 2**20:,} MB; nothing has been changed"
        )


def schema_version(database: apsw.Connection) -> int:
    """The version of a Droom file, or 0 for an empty one. Any other is refused, untouched."""
    owner, version = database.pragma("application_id"), database.pragma("user_version")
    is_used = owner or version or database.execute("SELECT 1 FROM sqlite_master").get
    if is_used and owner != APPLICATION_ID:
        raise StoreError("it belongs to another program")
    check_schema_is_known(version, len(MIGRATIONS))
    return int(version)
