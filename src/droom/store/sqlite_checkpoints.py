"""Folding SQLite's write-ahead log into its file without holding up the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import apsw

from droom.store.sqlite_file import open_connection

EVERY_SECONDS = 1
_RESTART_PAGES = 10_000
_FEW_PAGES = 40
_MOST_PASSES = 6


async def checkpoint_forever(path: Path, writer: apsw.Connection) -> None:
    """Left to SQLite, every room would wait for the disk once in a few hundred moves."""
    writer.wal_autocheckpoint(10 * _RESTART_PAGES)
    loop = asyncio.get_running_loop()
    copied_changes = None
    # The thread is joined first, so that its connection is never closed under it.
    with (
        closing(open_connection(path)) as helper,
        ThreadPoolExecutor(1, thread_name_prefix="droom-checkpoint") as thread,
    ):
        while True:
            await asyncio.sleep(EVERY_SECONDS)
            if copied_changes == writer.total_changes():
                continue
            # A failure here is the disk's, and the next commit will report it.
            with suppress(apsw.Error):
                changes = writer.total_changes()
                if await loop.run_in_executor(thread, _catch_up, helper) > _RESTART_PAGES:
                    # The log starts over only if nothing is left in it when a write begins.
                    _checkpoint(writer)
                copied_changes = changes


def _catch_up(database: apsw.Connection) -> int:
    """Checkpoint; if the log is long, again until little has been added meanwhile."""
    pages = _checkpoint(database)
    for _ in range(_MOST_PASSES if pages > _RESTART_PAGES else 0):
        before, pages = pages, _checkpoint(database)
        if pages - before < _FEW_PAGES:
            break
    return pages


def _checkpoint(database: apsw.Connection) -> int:
    """Returns the length of the log, in pages."""
    return int(database.execute("PRAGMA wal_checkpoint(PASSIVE)").get[1])
