"""Copying a SQLite store while its server runs."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from droom.store.base import StoreError
from droom.store.sqlite_file import schema_version


def back_up(source: Path, target: Path) -> int:
    """Write the store as of one instant to a new file, and return how many rooms it holds."""
    if not source.is_file():
        raise StoreError(f"{source} does not exist")
    if target.exists():
        raise StoreError(f"{target} exists already")
    try:
        # The copy gets its name only when it is whole.
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch) / target.name
            draft.touch(mode=0o600)
            rooms = _copy(source, draft)
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.rename(target)
    except OSError as error:
        raise StoreError(f"{error.strerror}: {target.parent}") from error
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error
    return rooms


def _copy(source: Path, draft: Path) -> int:
    with closing(sqlite3.connect(source)) as live:
        if not schema_version(live):
            raise StoreError(f"{source} is empty")
        live.execute("VACUUM INTO ?", (str(draft),))
    with closing(sqlite3.connect(draft)) as copy:
        return int(copy.execute("SELECT count(*) FROM rooms").fetchone()[0])
