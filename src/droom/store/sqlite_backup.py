"""Copying a SQLite store while its server runs."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

from droom.store.base import StoreError
from droom.store.sqlite_file import PATIENT_MS, as_store_error, open_connection, schema_version


def back_up(source: Path, target: Path) -> int:
    """Write the store as of one instant to a new file, and return how many rooms it holds."""
    if not source.is_file():
        raise StoreError(f"{source} does not exist")
    if target.exists():
        raise StoreError(f"{target} exists already")
    if not target.parent.is_dir():
        raise StoreError(f"the folder {target.parent} does not exist")
    # The copy gets its name only when it is whole.
    with as_store_error(), tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch) / target.name
        draft.touch(mode=0o600)
        rooms = _copy(source, draft)
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.rename(target)
    return rooms


def _copy(source: Path, draft: Path) -> int:
    with closing(open_connection(source, PATIENT_MS)) as live:
        if not schema_version(live):
            raise StoreError(f"{source} is empty")
        live.execute("VACUUM INTO ?", (str(draft),))
    with closing(open_connection(draft)) as copy:
        return int(copy.execute("SELECT count(*) FROM rooms").get)
